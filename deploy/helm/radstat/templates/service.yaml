apiVersion: v1
kind: Service
metadata:
  {{- include "radstat.metadata" . | nindent 2 }}
spec:
  type: {{ .Values.service.type }}
  selector:
    {{- include "radstat.selector" . | nindent 4 }}
  ports:
    {{- range $name, $port := include "radstat.callPorts" . | fromYaml }}
    - name: {{ $name }}
      port: {{ $port }}
      targetPort: {{ $name }}
      appProtocol: {{ ternary "kubernetes.io/h2c" (include "radstat.scheme" $) (eq $name "grpc") }}
    {{- end }}
