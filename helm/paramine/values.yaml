# docs/deploying.md explains what must be set, and ci/ has whole examples.

image:
  # Where you pushed the image from docker/Dockerfile.
  repository: paramine
  # Default: the chart's appVersion.
  tag: ""
  pullPolicy: IfNotPresent
  pullSecrets: []

kafka:
  # Required.
  bootstrapServers: ""
  topicPrefix: paramine
  # A Secret whose key client.properties holds the client's TLS and SASL settings. Its other keys,
  # such as a truststore, are files in /etc/paramine/kafka.
  existingSecret: ""

# For checkpoints, savepoints, generations and high availability. Set one of uri and existingClaim.
storage:
  # Such as s3://bucket/paramine. Give each release its own.
  uri: ""
  # A ReadWriteMany claim.
  existingClaim: ""
  # A Secret whose keys become Flink's environment variables, such as AWS_SECRET_ACCESS_KEY.
  existingSecret: ""

# The mining options. Each file is a URI, or a path within packs.existingClaim.
mining:
  profile: default
  threshold: null
  minScore: null
  taxonomy: ""
  vectors: ""
  aligner: ""
  overrides: ""

packs:
  # Mounted read-only in Flink's pods and the explorer.
  existingClaim: ""

job:
  parallelism: 2
  # running, or suspended.
  state: running
  # savepoint, last-state, or stateless for one upgrade that rebuilds.
  upgradeMode: savepoint
  # Another number starts the job again, as after a change to a Secret or a pack's file.
  restartNonce: null
  # Output is committed once in this time.
  checkpointInterval: 5s
  # A savepoint for the first start, or for each change of savepointRedeployNonce.
  initialSavepointPath: ""
  savepointRedeployNonce: null

highAvailability:
  enabled: true

jobManager:
  # More than one are standbys.
  replicas: 1
  cpu: 0.5
  memory: 1536m

taskManager:
  slots: 2
  cpu: 2
  memory: 5g

# Further Flink options, such as s3.endpoint. No secret belongs here.
flinkConfiguration: {}

metrics:
  enabled: true
  port: 9249

serviceAccount:
  # With the role that the JobManager needs. Otherwise name one that has it.
  create: true
  name: ""
  annotations: {}

# By name. One that follows its inputs is a Deployment. Any other is a Job, which runs again only
# if its inputs or args change: it would replace newer revisions, and bring deleted articles back.
feeders: {}
#  news:
#    inputs: [https://news.example/rss.xml]
#    follow: true
#    args: [--full-text]
#    # Mounted read-only at /input.
#    inputClaim: ""
#    # Where --follow remembers what it sent. Without one, a new pod sends everything again.
#    stateClaim: ""
#    # Instead of kafka.existingSecret.
#    kafkaSecret: ""

# For each feeder.
feederHeap: 512m
feederResources:
  requests: {cpu: 100m, memory: 512Mi}
  limits: {memory: 1Gi}

explorer:
  enabled: false
  # Required: a Secret whose key `token` holds what the API asks for.
  tokenSecret: ""
  # The names by which it is reached, besides those of its Service.
  allowedHosts: []
  # For the ratings and overrides of review. Without one, they go with the pod.
  existingClaim: ""
  # Instead of kafka.existingSecret.
  kafkaSecret: ""
  heap: 2g
  resources:
    requests: {cpu: 250m, memory: 2Gi}
    limits: {memory: 3Gi}

# For all pods.
podSecurityContext:
  runAsNonRoot: true
  runAsUser: 9999
  runAsGroup: 9999
  fsGroup: 9999
  fsGroupChangePolicy: OnRootMismatch
  seccompProfile: {type: RuntimeDefault}
securityContext:
  allowPrivilegeEscalation: false
  capabilities: {drop: [ALL]}
podAnnotations: {}
nodeSelector: {}
tolerations: []
affinity: {}
