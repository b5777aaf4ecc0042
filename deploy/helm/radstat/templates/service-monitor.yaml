{{- with .Values.metrics.serviceMonitor }}
{{- if .enabled }}
{{- if not $.Values.metrics.enabled }}
{{- fail "Set metrics.enabled for the ServiceMonitor." }}
{{- end }}
{{- if and $.Values.networkPolicy.enabled (not $.Values.networkPolicy.scrapers) }}
{{- fail "Set networkPolicy.scrapers, or Prometheus cannot reach the pods." }}
{{- end }}
{{- $hasCertificate := and $.Values.clientCaSecret (or .tlsConfig.cert .tlsConfig.certFile) }}
{{- $hasToken := and $.Values.oidc.issuer (or .authorization .oauth2) }}
{{- if and (or $.Values.clientCaSecret $.Values.oidc.issuer) (not (or $hasCertificate $hasToken)) }}
{{- fail "Metrics need a caller's credentials: set tlsConfig.cert, authorization or oauth2 in metrics.serviceMonitor." }}
{{- end }}
{{- /* A Service of its own, so that a load balancer for the calls does not offer the metrics. */}}
apiVersion: v1
kind: Service
metadata:
  name: {{ include "radstat.name" $ | trunc 55 | trimSuffix "-" }}-metrics
  labels:
    {{- include "radstat.selector" $ | nindent 4 }}
    app.kubernetes.io/component: metrics
spec:
  clusterIP: None
  publishNotReadyAddresses: true # A pod that is not serving has the most to tell.
  selector:
    {{- include "radstat.selector" $ | nindent 4 }}
  ports:
    - { name: metrics, port: 9464, targetPort: metrics, appProtocol: {{ include "radstat.scheme" $ }} }
---
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata:
  {{- include "radstat.metadata" $ | nindent 2 }}
    {{- with .labels }}
    {{- toYaml . | nindent 4 }}
    {{- end }}
spec:
  selector:
    matchLabels:
      {{- include "radstat.selector" $ | nindent 6 }}
      app.kubernetes.io/component: metrics
  endpoints:
    - port: metrics
      scheme: {{ include "radstat.scheme" $ }}
      {{- range $name, $value := pick . "interval" "tlsConfig" "authorization" "oauth2" }}
      {{- with $value }}
      {{ $name }}: {{ toJson . }}
      {{- end }}
      {{- end }}
{{- end }}
{{- end }}
