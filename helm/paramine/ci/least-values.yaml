# The least that must be set.
kafka:
  bootstrapServers: kafka:9092
storage:
  uri: s3://my-bucket/paramine
