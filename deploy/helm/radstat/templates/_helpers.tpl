{{- define "radstat.name" -}}
{{ contains "radstat" .Release.Name | ternary .Release.Name (print .Release.Name "-radstat") | trunc 63 | trimSuffix "-" }}
{{- end }}

{{- define "radstat.selector" -}}
app.kubernetes.io/name: radstat
app.kubernetes.io/instance: {{ .Release.Name | quote }}
{{- end }}

{{- define "radstat.metadata" -}}
name: {{ include "radstat.name" . }}
labels:
  {{- include "radstat.selector" . | nindent 2 }}
  app.kubernetes.io/version: {{ .Chart.AppVersion | quote }}
  app.kubernetes.io/managed-by: {{ .Release.Service }}
{{- end }}

{{- define "radstat.scheme" -}}
{{ ternary "http" "https" (empty .Values.tlsSecret) }}
{{- end }}

{{/* The ports that take calls, by name. To a mesh, a name that starts with grpc means plaintext. */}}
{{- define "radstat.callPorts" -}}
{{ ternary "grpc" "https" (empty .Values.tlsSecret) }}: 50051
{{- if and .Values.clientCaSecret .Values.oidc.issuer }}
https-certs: 50053
{{- end }}
{{- if .Values.http.enabled }}
{{ include "radstat.scheme" . }}-page: 8443
{{- end }}
{{- end }}

{{/* The longest call, the notice before it, and a minute. 1800 is the server's own default. */}}
{{- define "radstat.secondsToStop" -}}
{{ add (.Values.settings.max_run_seconds | default 1800) (.Values.settings.drain_seconds | default 0) 60 }}
{{- end }}

{{/* The Secrets to mount, by their folder under /etc/radstat. */}}
{{- define "radstat.secrets" -}}
{{- range $folder, $secret := dict "tls" .Values.tlsSecret "callers" .Values.clientCaSecret "issuer" .Values.oidc.jwksSecret "sign-in" .Values.oidc.clientSecret }}
{{- with $secret }}
{{ $folder }}: {{ quote . }}
{{- end }}
{{- end }}
{{- end }}

{{/* The settings that follow from the values. */}}
{{- define "radstat.settings" -}}
listen: 0.0.0.0:50051
health_listen: 0.0.0.0:50052
{{- if .Values.metrics.enabled }}
metrics_listen: 0.0.0.0:9464
{{- end }}
{{- if .Values.http.enabled }}
http_listen: 0.0.0.0:8443
{{- if or .Values.http.url .Values.proxyProvidesTlsAndAuth .Values.oidc.clientId }}
http_url: {{ required "Set http.url." .Values.http.url | quote }}
{{- end }}
{{- end }}
{{- if .Values.oidc.clientId }}
{{- if not (and .Values.http.enabled .Values.oidc.issuer) }}
{{- fail "The sign-in needs http.enabled and oidc.issuer." }}
{{- else if and .Values.networkPolicy.enabled (not .Values.networkPolicy.egress) }}
{{- fail "The sign-in needs a rule in networkPolicy.egress that reaches the issuer." }}
{{- end }}
oidc_client_id: {{ quote .Values.oidc.clientId }}
{{- if .Values.oidc.clientSecret }}
oidc_client_secret_file: /etc/radstat/sign-in/client-secret
{{- end }}
{{- end }}
{{- if .Values.proxyProvidesTlsAndAuth }}
proxy_provides_tls_and_auth: true
{{- else if not (and .Values.tlsSecret (or .Values.clientCaSecret .Values.oidc.issuer)) }}
{{- fail "Set tlsSecret, and clientCaSecret or oidc; or else proxyProvidesTlsAndAuth." }}
{{- end }}
{{- if .Values.tlsSecret }}
tls_cert: /etc/radstat/tls/tls.crt
tls_key: /etc/radstat/tls/tls.key
{{- end }}
{{- if .Values.clientCaSecret }}
client_ca: /etc/radstat/callers/ca.crt
{{- end }}
{{- if .Values.oidc.issuer }}
oidc_issuer: {{ quote .Values.oidc.issuer }}
oidc_audience: {{ required "Set oidc.audience." .Values.oidc.audience | quote }}
{{- if .Values.oidc.jwksSecret }}
oidc_jwks: /etc/radstat/issuer/jwks.json
{{- else if and .Values.networkPolicy.enabled (not .Values.networkPolicy.egress) }}
{{- fail "Set oidc.jwksSecret, or a rule in networkPolicy.egress that reaches the issuer." }}
{{- else if .Values.oidc.jwksUrl }}
oidc_jwks: {{ quote .Values.oidc.jwksUrl }}
{{- end }}
{{- if .Values.clientCaSecret }}
certificate_listen: 0.0.0.0:50053
{{- end }}
{{- end }}
{{- end }}

{{/* Helm reads every number as a float, and would print a million as 1e+06. */}}
{{- define "radstat.text" -}}
{{- if kindIs "float64" . }}{{ int64 . }}{{ else if kindIs "slice" . }}{{ toJson . }}{{ else }}{{ . }}{{ end }}
{{- end }}
