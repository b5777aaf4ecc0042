# One server that takes client certificates. Put server.pem, server.key and ca.pem in deploy/tls/,
# readable by user 10001, and run: docker compose --file deploy/compose.yaml up --build
services:
  radstat:
    image: radstat:0.1.0
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    ports:
      - "50051:50051"
      - "8443:8443" # The page, and HTTP.
    environment:
      RADSTAT_HTTP_LISTEN: 0.0.0.0:8443
      RADSTAT_TLS_CERT: /etc/radstat/server.pem
      RADSTAT_TLS_KEY: /etc/radstat/server.key
      RADSTAT_CLIENT_CA: /etc/radstat/ca.pem
    volumes:
      # The folder and not each file, so that the container sees a file that is replaced.
      - ./tls:/etc/radstat:ro
    read_only: true
    tmpfs:
      - /tmp:size=16m # The fork server's socket.
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    cpus: 2
    mem_limit: 16g
    memswap_limit: 16g # Equal, so that no table is swapped to disk.
    init: true
    stop_grace_period: 31m
    restart: unless-stopped
