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
  # A list of files.
  meanings: []
  builtInMeanings: true
  # Also pairs headlines about the same event, on one more topic.
  events: false

packs:
  # Mounted read-only in Flink's pods and the explorer. User 9999 must be able to read it.
  existingClaim: ""

job:
  parallelism: 2
  # running, or suspended.
  state: running
  # The operator's mode. From a savepoint or last-state, a job with other code, options or packs
  # mines again by itself.
  upgradeMode: savepoint
  # Let go of articles that the result rests on but that neither the state nor the topic has, and of
  # those from an earlier articles topic.
  forgetMissing: false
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
  disk: 1Gi

taskManager:
  slots: 2
  cpu: 2
  memory: 5g
  # The local disk that each requests, for its state and a cut of the vectors. See docs/figures.md.
  disk: 10Gi

# Further Flink options, such as s3.endpoint. No secret belongs here.
flinkConfiguration: {}

metrics:
  enabled: true
  port: 9249

# Who may reach Flink's pods, besides each other. Each is a list of a NetworkPolicy's peers.
networkPolicy:
  enabled: true
  # To the dashboard's port. Select its namespace too, if others can start pods with this label.
  operator:
    - namespaceSelector: {}
      podSelector:
        matchLabels: {app.kubernetes.io/name: flink-kubernetes-operator}
  # Also to the dashboard's port, such as an ingress controller. kubectl port-forward needs none.
  dashboard: []
  # To metrics.port.
  prometheus:
    - namespaceSelector: {}
      podSelector:
        matchLabels: {app.kubernetes.io/name: prometheus}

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
#    # Mounted read-only at /input. User 9999 must be able to read it.
#    inputClaim: ""
#    # Where it remembers what it sent. Default: one of `claims`.
#    stateClaim: ""
#    # Instead of kafka.existingSecret.
#    kafkaSecret: ""

# For each feeder.
feederHeap: 512m
feederResources:
  requests: {cpu: 100m, memory: 512Mi, ephemeral-storage: 256Mi}
  limits: {memory: 1Gi}

explorer:
  enabled: false
  # Required: a Secret whose key `token` holds what the API asks for.
  tokenSecret: ""
  # The names by which it is reached, besides those of its Service.
  allowedHosts: []
  # For the ratings and overrides of review. Default: one of `claims`.
  existingClaim: ""
  # Instead of kafka.existingSecret.
  kafkaSecret: ""
  heap: 2g
  resources:
    requests: {cpu: 250m, memory: 2Gi, ephemeral-storage: 2Gi}
    limits: {memory: 3Gi}

# Made for each feeder and the explorer, unless you name your own. They outlast the release.
claims:
  size: 1Gi
  # Default: the cluster's.
  storageClass: ""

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
