{{- define "paramine.storage" -}}
{{ default "file:///var/lib/paramine/state" .Values.storage.uri | trimSuffix "/" }}
{{- end }}

{{/* The Flink options that other values decide. */}}
{{- define "paramine.ownFlinkConfiguration" -}}
{{- $storage := include "paramine.storage" . -}}
taskmanager.numberOfTaskSlots: {{ .Values.taskManager.slots | quote }}
execution.checkpointing.interval: {{ .Values.job.checkpointInterval }}
execution.checkpointing.dir: {{ printf "%s/checkpoints" $storage | quote }}
execution.checkpointing.savepoint-dir: {{ printf "%s/savepoints" $storage | quote }}
{{- if .Values.highAvailability.enabled }}
high-availability.type: kubernetes
high-availability.storageDir: {{ printf "%s/high-availability" $storage | quote }}
{{- end }}
{{- if .Values.metrics.enabled }}
metrics.reporter.prometheus.factory.class: org.apache.flink.metrics.prometheus.PrometheusReporterFactory
metrics.reporter.prometheus.port: {{ .Values.metrics.port | quote }}
{{- end }}
{{- end }}

{{/* Those that flinkConfiguration may overrule. */}}
{{- define "paramine.defaultFlinkConfiguration" -}}
taskmanager.memory.managed.fraction: "0.25"
# The mapped packs lie outside the heap.
taskmanager.memory.jvm-overhead.fraction: "0.15"
web.submit.enable: "false"
# As in the job, but here the operator can see it too.
execution.checkpointing.timeout: 2h
{{- end }}
