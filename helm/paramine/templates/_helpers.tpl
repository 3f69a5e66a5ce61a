{{- define "paramine.name" -}}
{{ ternary .Release.Name (printf "%s-paramine" .Release.Name) (contains "paramine" .Release.Name) }}
{{- end }}

{{- define "paramine.image" -}}
{{ printf "%s:%s" .Values.image.repository (default .Chart.AppVersion .Values.image.tag) | quote }}
{{- end }}

{{- define "paramine.serviceAccount" -}}
{{ default (include "paramine.name" .) .Values.serviceAccount.name | quote }}
{{- end }}

{{/* Takes the root context and a component's name. */}}
{{- define "paramine.selector" -}}
app.kubernetes.io/name: paramine
app.kubernetes.io/instance: {{ (first .).Release.Name | quote }}
app.kubernetes.io/component: {{ last . }}
{{- end }}

{{- define "paramine.labels" -}}
{{ include "paramine.selector" . }}
app.kubernetes.io/version: {{ (first .).Chart.AppVersion | quote }}
app.kubernetes.io/managed-by: {{ (first .).Release.Service }}
{{- end }}

{{/* Nothing for a path. */}}
{{- define "paramine.scheme" -}}
{{ regexFind "^[A-Za-z][A-Za-z0-9+.-]+:/" . }}
{{- end }}

{{- define "paramine.packLocation" -}}
{{ if include "paramine.scheme" . }}{{ . }}{{ else }}/packs/{{ trimPrefix "/" . }}{{ end }}
{{- end }}

{{/* Takes the root context and the name of a Secret, which may be empty. */}}
{{- define "paramine.kafkaArgs" -}}
- {{ printf "--bootstrap-servers=%s" (first .).Values.kafka.bootstrapServers | quote }}
- {{ printf "--topic-prefix=%s" (first .).Values.kafka.topicPrefix | quote }}
{{- if last . }}
- --kafka-config=/etc/paramine/kafka/client.properties
{{- end }}
{{- end }}
