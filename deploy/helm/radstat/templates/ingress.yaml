{{- if .Values.ingress.enabled }}
{{- $host := required "Set ingress.host." .Values.ingress.host }}
{{- /* A caller's certificate reaches the server only if the controller leaves TLS alone. */}}
{{- $passthrough := and .Values.clientCaSecret (not .Values.oidc.issuer) }}
{{- if not (or .Values.clientCaSecret .Values.oidc.issuer .Values.ingress.authenticates) }}
{{- fail "The Ingress would let anyone in. Make it authenticate callers, and set ingress.authenticates." }}
{{- end }}
{{- if and .Values.networkPolicy.enabled (not .Values.networkPolicy.ingressControllers) }}
{{- fail "Set networkPolicy.ingressControllers, or the Ingress cannot reach the pods." }}
{{- end }}
{{- $seconds := include "radstat.secondsToStop" . }}
{{- $nginx := dict "backend-protocol" (ternary "GRPC" "GRPCS" (empty .Values.tlsSecret)) "proxy-body-size" "0" "proxy-read-timeout" $seconds "proxy-send-timeout" $seconds }}
{{- if $passthrough }}
{{- $nginx = dict "ssl-passthrough" "true" "backend-protocol" "GRPCS" }}
{{- end }}
{{- $annotations := deepCopy .Values.ingress.annotations }}
{{- range $name, $value := $nginx }}
{{- $annotations = merge $annotations (dict (print "nginx.ingress.kubernetes.io/" $name) $value) }}
{{- end }}
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  {{- include "radstat.metadata" . | nindent 2 }}
  annotations: {{ toJson $annotations }}
spec:
  {{- with .Values.ingress.className }}
  ingressClassName: {{ quote . }}
  {{- end }}
  tls:
    - hosts: [{{ quote $host }}]
      secretName: {{ .Values.ingress.tlsSecret | default .Values.tlsSecret | required "Set ingress.tlsSecret." | quote }}
  rules:
    - host: {{ quote $host }}
      http:
        paths:
          - path: /
            pathType: Prefix
            backend:
              service:
                name: {{ include "radstat.name" . }}
                port: { number: 50051 }
{{- end }}
