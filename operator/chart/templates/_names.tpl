{{- define "postroom.name" -}}
{{ .Release.Name }}-operator
{{- end }}

{{- define "postroom.selector" -}}
app.kubernetes.io/name: postroom-operator
app.kubernetes.io/instance: {{ .Release.Name | quote }}
{{- end }}

{{- define "postroom.labels" -}}
{{ include "postroom.selector" . }}
app.kubernetes.io/version: {{ .Chart.AppVersion | quote }}
app.kubernetes.io/managed-by: {{ .Release.Service }}
{{- end }}

{{- define "postroom.subjects" -}}
subjects:
  - kind: ServiceAccount
    name: {{ include "postroom.name" . }}
    namespace: {{ .Release.Namespace | quote }}
{{- end }}
