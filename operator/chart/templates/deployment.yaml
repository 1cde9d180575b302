apiVersion: apps/v1
kind: Deployment
metadata:
  name: {{ include "postroom.name" . }}
  namespace: {{ .Release.Namespace | quote }}
  labels: {{- include "postroom.labels" . | nindent 4 }}
spec:
  replicas: {{ .Values.replicas }}
  selector:
    matchLabels: {{- include "postroom.selector" . | nindent 6 }}
  template:
    metadata:
      labels: {{- include "postroom.labels" . | nindent 8 }}
      annotations: {{ toJson .Values.podAnnotations }}
    spec:
      serviceAccountName: {{ include "postroom.name" . }}
      enableServiceLinks: false
      nodeSelector: {{ toJson .Values.nodeSelector }}
      tolerations: {{ toJson .Values.tolerations }}
      {{- with .Values.imagePullSecrets }}
      imagePullSecrets:
        {{- range . }}
        - name: {{ quote . }}
        {{- end }}
      {{- end }}
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      containers:
        - name: operator
          image: {{ required "Set image to the operator's image, built from operator/Containerfile." .Values.image | quote }}
          imagePullPolicy: {{ .Values.imagePullPolicy }}
          env:
            - name: OPERATOR_NAME
              value: {{ include "postroom.name" . }}
            - name: OPERATOR_NAMESPACE
              value: {{ .Release.Namespace | quote }}
            - name: AGENT_IMAGE
              value: {{ .Values.agent.image | quote }}
            - name: AGENT_IMAGE_PULL_SECRETS
              value: {{ join "," .Values.agent.imagePullSecrets | quote }}
            - name: AGENT_POD_SECURITY
              value: {{ .Values.agent.podSecurity }}
            - name: LEASE_SECONDS
              value: {{ .Values.leaseSeconds | quote }}
            - name: LOG_LEVEL
              value: {{ .Values.logLevel }}
            # Left alone, V8 grows its young generation to several times what the caches hold.
            - name: NODE_OPTIONS
              value: --max-semi-space-size=2
          ports:
            - name: http
              containerPort: 8080
          startupProbe:
            httpGet: {path: /readyz, port: http}
            periodSeconds: 1
            timeoutSeconds: 5
            failureThreshold: 300
          readinessProbe:
            httpGet: {path: /readyz, port: http}
            timeoutSeconds: 5
          livenessProbe:
            httpGet: {path: /healthz, port: http}
            timeoutSeconds: 5
          resources: {{ toJson .Values.resources }}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
