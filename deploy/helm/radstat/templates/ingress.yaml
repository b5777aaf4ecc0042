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
{{- $routes := list (dict "host" $host "port" 50051 "protocol" "GRPC") }}
{{- if .Values.http.enabled }}
{{- $page := (required "Set http.url." .Values.http.url | urlParse).hostname }}
{{- if eq $page $host }}
{{- fail "An Ingress has one protocol, so http.url needs another host than ingress.host." }}
{{- end }}
{{- $routes = append $routes (dict "host" $page "port" 8443 "protocol" "HTTP") }}
{{- end }}
{{- $seconds := include "radstat.secondsToStop" . }}
{{- range $routes }}
{{- $isPage := eq .protocol "HTTP" }}
{{- $protocol := ternary .protocol (print .protocol "S") (empty $.Values.tlsSecret) }}
{{- $nginx := dict "backend-protocol" $protocol "proxy-body-size" "0" "proxy-read-timeout" $seconds "proxy-send-timeout" $seconds }}
{{- if $isPage }}
{{- /* Buffering would put tables on the controller's disk. A sign-in's cookies need the room. */}}
{{- $nginx = merge $nginx (dict "proxy-request-buffering" "off" "proxy-buffering" "off" "proxy-buffer-size" "32k") }}
{{- end }}
{{- if $passthrough }}
{{- $nginx = dict "ssl-passthrough" "true" "backend-protocol" $protocol }}
{{- end }}
{{- $annotations := deepCopy $.Values.ingress.annotations }}
{{- range $name, $value := $nginx }}
{{- $annotations = merge $annotations (dict (print "nginx.ingress.kubernetes.io/" $name) $value) }}
{{- end }}
{{- $metadata := include "radstat.metadata" $ | fromYaml }}
{{- if $isPage }}
{{- $_ := set $metadata "name" (print $metadata.name "-page") }}
{{- $_ := set $metadata.labels "app.kubernetes.io/component" "page" }}
{{- end }}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  {{- toYaml $metadata | nindent 2 }}
  annotations: {{ toJson $annotations }}
spec:
  {{- with $.Values.ingress.className }}
  ingressClassName: {{ quote . }}
  {{- end }}
  tls:
    - hosts: [{{ quote .host }}]
      secretName: {{ $.Values.ingress.tlsSecret | default $.Values.tlsSecret | required "Set ingress.tlsSecret." | quote }}
  rules:
    - host: {{ quote .host }}
      http:
        paths:
          - path: /
            pathType: Prefix
            backend:
              service:
                name: {{ include "radstat.name" $ }}
                port: { number: {{ .port }} }
{{- end }}
{{- end }}
