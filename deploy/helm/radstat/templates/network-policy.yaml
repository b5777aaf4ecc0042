{{- if .Values.networkPolicy.enabled }}
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  {{- include "radstat.metadata" . | nindent 2 }}
spec:
  podSelector:
    matchLabels:
      {{- include "radstat.selector" . | nindent 6 }}
  policyTypes: [Ingress, Egress]
  {{- /* A rule whose `from` is empty would let everyone in, so it is left out. */}}
  {{- $callers := concat (.Values.networkPolicy.callers | default list) (.Values.networkPolicy.ingressControllers | default list) }}
  {{- if or $callers .Values.networkPolicy.scrapers }}
  ingress:
    {{- with $callers }}
    - from: {{ toJson . }}
      ports:
        {{- range include "radstat.callPorts" $ | fromYaml }}
        - port: {{ . }}
        {{- end }}
    {{- end }}
    {{- with .Values.networkPolicy.scrapers }}
    - from: {{ toJson . }}
      ports:
        - port: 9464
    {{- end }}
  {{- end }}
  {{- with .Values.networkPolicy.egress }}
  egress:
    - to:
        - namespaceSelector: {}
      ports:
        - { port: 53, protocol: UDP }
        - { port: 53, protocol: TCP }
    {{- toYaml . | nindent 4 }}
  {{- end }}
{{- end }}
