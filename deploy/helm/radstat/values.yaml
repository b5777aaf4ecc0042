image:
  repository: "" # Where you pushed the image of deploy/Dockerfile.
  tag: "" # The chart's appVersion if empty.
  pullSecrets: []

# A kubernetes.io/tls Secret. Renewing it needs no restart.
tlsSecret: ""

# How callers are identified: give one or both. With both, certificates use the port 50053.
clientCaSecret: "" # A Secret whose ca.crt holds the callers' authorities.
oidc:
  issuer: "" # Its keys are discovered, which needs networkPolicy.egress to reach it.
  audience: ""
  jwksUrl: "" # In place of discovery. Or else, with no egress:
  jwksSecret: "" # A Secret with jwks.json.
  clientId: "" # Turns on the page's sign-in, which needs http.url and networkPolicy.egress.
  clientSecret: "" # A Secret with client-secret, unless the client is public.

# The page, and every RPC over HTTP, on the port 8443. With `ingress`, the host of `url` gets a
# second Ingress. Its controller needs room for a sign-in's cookies (large-client-header-buffers:
# "4 32k" in the ConfigMap of ingress-nginx).
http:
  enabled: false
  url: "" # As users see it, such as https://stats.example.org.

# Instead of all that, where a mesh or proxy does both and nothing else can reach the pods.
proxyProvidesTlsAndAuth: false

# Any other setting of docs/server.md, such as `max_rows: 2000000` or `allowed_groups: [stats]`.
settings:
  drain_seconds: 5 # Time for the Service to stop sending calls.

# Other variables, as in a Pod's `env`: OTEL_ settings, or SSL_CERT_FILE.
extraEnv: []
# As in a Pod: for the file that SSL_CERT_FILE names, say, or for Dask's certificates.
extraVolumes: []
extraVolumeMounts: []

replicas: 2 # The fewest, under autoscaling.
autoscaling:
  enabled: true
  maxReplicas: 6
  cpuUtilization: 70
disruptionBudget:
  maxUnavailable: 1

# The server starts a worker for each CPU of the limit. docs/operations.md explains the memory.
resources:
  requests: { cpu: "2", memory: 4Gi }
  limits: { cpu: "2", memory: 16Gi }
terminationGracePeriodSeconds: 0 # At 0 it is max_run_seconds, drain_seconds and a minute.

metrics:
  enabled: true
  serviceMonitor: # For the Prometheus Operator. It needs networkPolicy.scrapers.
    enabled: false
    labels: {}
    interval: 30s
    # As in a ServiceMonitor's endpoint. Prometheus needs a caller's credentials, and under TLS a
    # tlsConfig with the server's `ca` and `serverName`.
    tlsConfig: {}
    authorization: {}
    oauth2: {}

# The annotations for ingress-nginx are set; give another controller's own. With tokens the
# controller ends TLS, and belongs in settings.trusted_proxies. With certificates alone it must pass
# TLS through (--enable-ssl-passthrough). It needs networkPolicy.ingressControllers, and room for
# 8 KiB of trailers (grpc-buffer-size-kb: "16" in the ConfigMap of ingress-nginx).
ingress:
  enabled: false
  className: ""
  host: ""
  tlsSecret: "" # The server's own if empty.
  annotations: {}
  authenticates: false # Says that the controller does, where the server does not.

# Lists of NetworkPolicy peers and rules. What is not listed is denied.
networkPolicy:
  enabled: true
  callers: # By default, labelled pods of the same namespace.
    - podSelector:
        matchLabels: { radstat-caller: "true" }
  ingressControllers: []
  scrapers: []
  egress: [] # DNS is allowed as soon as there is any rule here.

service:
  type: ClusterIP
podAnnotations: {}
nodeSelector: {}
tolerations: []
