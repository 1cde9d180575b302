apiVersion: v1
kind: Service
metadata:
  name: {{ include "postroom.name" . }}
  namespace: {{ .Release.Namespace | quote }}
  labels: {{- include "postroom.labels" . | nindent 4 }}
spec:
  clusterIP: None
  selector: {{- include "postroom.selector" . | nindent 4 }}
  ports:
    - name: metrics
      port: 8080
      targetPort: http
