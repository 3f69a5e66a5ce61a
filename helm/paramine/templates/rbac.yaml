{{- if .Values.serviceAccount.create }}
apiVersion: v1
kind: ServiceAccount
metadata:
  name: {{ include "paramine.serviceAccount" . }}
  labels: {{- include "paramine.labels" (list . "job") | nindent 4 }}
  {{- with .Values.serviceAccount.annotations }}
  annotations: {{- toYaml . | nindent 4 }}
  {{- end }}
---
# The JobManager starts its own TaskManagers, and keeps leadership in ConfigMaps.
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: {{ include "paramine.name" . }}
  labels: {{- include "paramine.labels" (list . "job") | nindent 4 }}
rules:
  - apiGroups: [""]
    resources: [pods, configmaps]
    verbs: [get, list, watch, create, update, patch, delete]
  - apiGroups: [apps]
    resources: [deployments, deployments/finalizers]
    resourceNames: [{{ include "paramine.name" . }}]
    verbs: [get, list, watch, update, patch, delete]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: {{ include "paramine.name" . }}
  labels: {{- include "paramine.labels" (list . "job") | nindent 4 }}
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: {{ include "paramine.name" . }}
subjects:
  - kind: ServiceAccount
    name: {{ include "paramine.serviceAccount" . }}
    namespace: {{ .Release.Namespace | quote }}
{{- end }}
