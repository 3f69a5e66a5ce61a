# Kafka, Flink, a feeder of the examples and the explorer, for one machine. See docs/deploying.md.
name: paramine

x-paramine: &paramine
  image: paramine:0.2.0
  pull_policy: never
  init: true
  restart: unless-stopped
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]

x-command: &command
  <<: *paramine
  # Flink's entry point would rewrite its configuration first.
  entrypoint: [paramine]
  working_dir: /var/lib/paramine/work
  read_only: true
  # Native libraries are unpacked here.
  tmpfs: ["/tmp:exec"]
  depends_on:
    jobmanager:
      condition: service_healthy

x-flink: &flink
  <<: *paramine
  volumes: ["state:/var/lib/paramine/state"]
  environment:
    FLINK_PROPERTIES: |
      jobmanager.rpc.address: jobmanager
      jobmanager.memory.process.size: 1g
      taskmanager.memory.process.size: 3g
      taskmanager.memory.managed.fraction: 0.2
      taskmanager.numberOfTaskSlots: 1
      parallelism.default: 2
      execution.checkpointing.dir: file:///var/lib/paramine/state/checkpoints
      execution.checkpointing.savepoint-dir: file:///var/lib/paramine/state/savepoints
      execution.checkpointing.interval: 1s
      web.submit.enable: false
      metrics.reporter.prometheus.factory.class: org.apache.flink.metrics.prometheus.PrometheusReporterFactory
      metrics.reporter.prometheus.port: 9249

services:
  kafka:
    image: apache/kafka:4.2.0
    restart: unless-stopped
    ports: ["127.0.0.1:9092:9092"]
    volumes: ["kafka:/var/lib/kafka/data"]
    environment:
      KAFKA_NODE_ID: 1
      KAFKA_PROCESS_ROLES: broker,controller
      KAFKA_LOG_DIRS: /var/lib/kafka/data
      KAFKA_LISTENERS: STACK://:19092,HOST://:9092,CONTROLLER://127.0.0.1:9093
      KAFKA_ADVERTISED_LISTENERS: STACK://kafka:19092,HOST://127.0.0.1:9092
      KAFKA_LISTENER_SECURITY_PROTOCOL_MAP: STACK:PLAINTEXT,HOST:PLAINTEXT,CONTROLLER:PLAINTEXT
      KAFKA_INTER_BROKER_LISTENER_NAME: STACK
      KAFKA_CONTROLLER_LISTENER_NAMES: CONTROLLER
      KAFKA_CONTROLLER_QUORUM_VOTERS: 1@127.0.0.1:9093
      KAFKA_AUTO_CREATE_TOPICS_ENABLE: "false"
      KAFKA_GROUP_INITIAL_REBALANCE_DELAY_MS: 0
      KAFKA_OFFSETS_TOPIC_REPLICATION_FACTOR: 1
      KAFKA_TRANSACTION_STATE_LOG_REPLICATION_FACTOR: 1
      KAFKA_TRANSACTION_STATE_LOG_MIN_ISR: 1
    healthcheck:
      test: [CMD, /opt/kafka/bin/kafka-cluster.sh, cluster-id, --bootstrap-server, "kafka:19092"]
      interval: 15s
      timeout: 15s
      start_period: 60s

  jobmanager:
    <<: *flink
    # The other services use the image that this one builds.
    build:
      context: ..
      dockerfile: docker/Dockerfile
    command:
      - standalone-job
      - --job-classname=dev.paramine.job.submit.ParamineJob
      - --bootstrap-servers=kafka:19092
      - --broker-wait=600
      - --generations=file:///var/lib/paramine/state/generations
    ports: ["127.0.0.1:8081:8081"]
    depends_on:
      kafka:
        condition: service_healthy
    healthcheck:
      # The job is submitted only once its topics are there.
      test: [CMD-SHELL, "wget -qO- http://127.0.0.1:8081/jobs | grep -q RUNNING"]
      interval: 10s
      timeout: 10s
      start_period: 180s

  taskmanager:
    <<: *flink
    command: [taskmanager]
    deploy:
      replicas: 2
    depends_on: [jobmanager]
    healthcheck:
      test: [CMD, wget, -qO, /dev/null, "http://127.0.0.1:9249/metrics"]
      interval: 15s
      timeout: 10s
      start_period: 120s

  feeder:
    <<: *command
    # It remembers what it sent, so that a new start brings back no article that was edited or deleted.
    command:
      - feed
      - /opt/paramine/examples/articles
      - --follow
      - --state=/var/lib/paramine/work
      - --rate=2
      - --bootstrap-servers=kafka:19092
    volumes: ["feeder:/var/lib/paramine/work"]

  explorer:
    <<: *command
    # It listens beyond the container's loopback, and so needs a token: yours, or one that it keeps.
    entrypoint: [bash, -euc]
    command:
      - |
        if [ -z "$$PARAMINE_TOKEN" ]; then
          [ -s token ] || (umask 077 && head -c 24 /dev/urandom | base64 >token)
          PARAMINE_TOKEN=$$(cat token)
        fi
        exec paramine serve --host 0.0.0.0 --bootstrap-servers kafka:19092
    environment:
      PARAMINE_TOKEN: ${PARAMINE_TOKEN:-}
    ports: ["127.0.0.1:8080:8080"]
    volumes: ["review:/var/lib/paramine/work"]
    healthcheck:
      test: [CMD, wget, -qO, /dev/null, "http://127.0.0.1:8080/health"]
      interval: 10s
      timeout: 10s
      start_period: 120s

volumes:
  kafka:
  state:
  feeder:
  review:
