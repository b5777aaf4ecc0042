{{- if .Values.autoscaling.enabled }}
{{- if gt (int .Values.replicas) (int .Values.autoscaling.maxReplicas) }}
{{- fail "Set autoscaling.maxReplicas to at least replicas." }}
{{- end }}
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  {{- include "radstat.metadata" . | nindent 2 }}
spec:
  scaleTargetRef:
    apiVersion: apps/v1
    kind: Deployment
    name: {{ include "radstat.name" . }}
  minReplicas: {{ .Values.replicas }}
  maxReplicas: {{ .Values.autoscaling.maxReplicas }}
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: { type: Utilization, averageUtilization: {{ .Values.autoscaling.cpuUtilization }} }
{{- end }}
