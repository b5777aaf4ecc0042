{{- $secrets := include "radstat.secrets" . | fromYaml -}}
apiVersion: apps/v1
kind: Deployment
metadata:
  {{- include "radstat.metadata" . | nindent 2 }}
spec:
  {{- if not .Values.autoscaling.enabled }}
  replicas: {{ .Values.replicas }}
  {{- end }}
  strategy:
    rollingUpdate: { maxUnavailable: 0, maxSurge: 1 }
  selector:
    matchLabels:
      {{- include "radstat.selector" . | nindent 6 }}
  template:
    metadata:
      labels:
        {{- include "radstat.selector" . | nindent 8 }}
      annotations: {{ toJson .Values.podAnnotations }}
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      terminationGracePeriodSeconds: {{ .Values.terminationGracePeriodSeconds | default (include "radstat.secondsToStop" .) | int64 }}
      imagePullSecrets: {{ toJson .Values.image.pullSecrets }}
      nodeSelector: {{ toJson .Values.nodeSelector }}
      tolerations: {{ toJson .Values.tolerations }}
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels:
              {{- include "radstat.selector" . | nindent 14 }}
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        runAsGroup: 10001
        fsGroup: 10001
        seccompProfile: { type: RuntimeDefault }
      containers:
        - name: radstat
          image: "{{ required "Set image.repository." .Values.image.repository }}:{{ .Values.image.tag | default .Chart.AppVersion }}"
          env:
            {{- range $name, $value := merge (include "radstat.settings" . | fromYaml) .Values.settings }}
            - name: RADSTAT_{{ upper $name }}
              value: {{ include "radstat.text" $value | quote }}
            {{- end }}
            {{- range .Values.extraEnv }}
            - {{ toJson . }}
            {{- end }}
          ports:
            {{- range $name, $port := include "radstat.callPorts" . | fromYaml }}
            - { name: {{ $name }}, containerPort: {{ $port }} }
            {{- end }}
            - { name: health, containerPort: 50052 }
            {{- if .Values.metrics.enabled }}
            - { name: metrics, containerPort: 9464 }
            {{- end }}
          # The kubelet's gRPC probe speaks only plaintext, so health has a port of its own.
          startupProbe:
            grpc: { port: 50052, service: liveness }
            periodSeconds: 2
            failureThreshold: 60
          readinessProbe:
            grpc: { port: 50052 }
            periodSeconds: 5
            timeoutSeconds: 3
          # Unlike readiness, this holds through faults that a restart would not mend.
          livenessProbe:
            grpc: { port: 50052, service: liveness }
            periodSeconds: 20
            timeoutSeconds: 10
          resources: {{ toJson .Values.resources }}
          securityContext:
            readOnlyRootFilesystem: true
            allowPrivilegeEscalation: false
            capabilities: { drop: [ALL] }
          volumeMounts:
            - { name: tmp, mountPath: /tmp }
            {{- range $folder, $_ := $secrets }}
            - { name: {{ $folder }}, mountPath: /etc/radstat/{{ $folder }}, readOnly: true }
            {{- end }}
            {{- range .Values.extraVolumeMounts }}
            - {{ toJson . }}
            {{- end }}
      volumes:
        - name: tmp # The fork server's socket.
          emptyDir: { medium: Memory, sizeLimit: 16Mi }
        {{- range $folder, $secret := $secrets }}
        - name: {{ $folder }}
          secret: { secretName: {{ quote $secret }}, defaultMode: 288 } # 0440
        {{- end }}
        {{- range .Values.extraVolumes }}
        - {{ toJson . }}
        {{- end }}
