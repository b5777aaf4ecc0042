# Sourced by the checks of the clients. Sets $scratch, a folder that is removed on exit, and
# $RADSTAT_TEST_SERVER, starting the `radstat` on PATH unless that is set already.
scratch=$(mktemp -d)
server=
trap '[ -z "$server" ] || { kill "$server"; wait "$server"; } || true
  grep -sv "^listening on " "$scratch/server.log" >&2 || true; rm -rf "$scratch"' EXIT

if [ -z "${RADSTAT_TEST_SERVER:-}" ]; then
  : > "$scratch/server.log"
  radstat serve --listen 127.0.0.1:0 --workers 2 > /dev/null 2>> "$scratch/server.log" &
  server=$!
  until RADSTAT_TEST_SERVER=$(sed -n 's/^listening on //p' "$scratch/server.log" | grep .); do
    kill -0 "$server" || exit 1
    sleep 0.1
  done
  export RADSTAT_TEST_SERVER
fi
