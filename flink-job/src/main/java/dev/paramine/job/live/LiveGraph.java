package dev.paramine.job.live;

import dev.paramine.core.mining.MiningOptions;
import dev.paramine.core.state.Change;
import dev.paramine.job.GenerationFolder;
import dev.paramine.job.MiningGraph;
import dev.paramine.job.MiningOperator;
import dev.paramine.job.kafka.Connection;
import dev.paramine.job.live.LiveMessages.Entry;
import dev.paramine.job.live.LiveMessages.Inbound;
import dev.paramine.job.live.LiveMessages.LedgerInput;
import dev.paramine.job.live.LiveMessages.Outbound;
import dev.paramine.schemas.Article;
import dev.paramine.schemas.Topics;
import java.time.Duration;
import java.util.List;
import java.util.Properties;
import org.apache.flink.api.common.RuntimeExecutionMode;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.configuration.CheckpointingOptions;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.configuration.ExecutionOptions;
import org.apache.flink.configuration.ExternalizedCheckpointRetention;
import org.apache.flink.configuration.RestartStrategyOptions;
import org.apache.flink.connector.base.DeliveryGuarantee;
import org.apache.flink.connector.kafka.sink.KafkaSink;
import org.apache.flink.connector.kafka.sink.TransactionNamingStrategy;
import org.apache.flink.connector.kafka.source.KafkaSource;
import org.apache.flink.connector.kafka.source.KafkaSourceOptions;
import org.apache.flink.connector.kafka.source.enumerator.initializer.OffsetsInitializer;
import org.apache.flink.core.execution.CheckpointingMode;
import org.apache.flink.state.rocksdb.RocksDBConfigurableOptions;
import org.apache.flink.state.rocksdb.RocksDBOptions;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.datastream.SingleOutputStreamOperator;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.kafka.clients.producer.ProducerConfig;

/** The mining graph with Kafka's topics as its source and sink. */
public final class LiveGraph {
  /** The layout of the job's state. Raising it takes a migration from the saved fixtures. */
  public static final int STATE_VERSION = 1;

  /** The most bytes in an output record's value: under Kafka's default limit of about 1 MiB. */
  public static final int LARGEST_RECORD = 900_000;

  /** The most that a broker allows by default; the connector would ask for an hour. */
  public static final Duration TRANSACTION_TIMEOUT = Duration.ofMinutes(15);

  private LiveGraph() {}

  /** What the live job is wrong without, besides {@link MiningGraph#configuration}. */
  public static Configuration requirements() {
    return new Configuration()
        .set(ExecutionOptions.RUNTIME_MODE, RuntimeExecutionMode.STREAMING)
        .set(CheckpointingOptions.CHECKPOINTING_CONSISTENCY_MODE, CheckpointingMode.EXACTLY_ONCE)
        // Batches and watermarks rely on barriers that overtake nothing.
        .set(CheckpointingOptions.ENABLE_UNALIGNED, false);
  }

  /** Those, and settings that suit it. */
  public static Configuration configuration() {
    return requirements()
        // Output is committed with each checkpoint, so these two set the latency.
        .set(CheckpointingOptions.CHECKPOINTING_INTERVAL, Duration.ofMillis(500))
        .set(CheckpointingOptions.MIN_PAUSE_BETWEEN_CHECKPOINTS, Duration.ofMillis(200))
        // A cut or an audit lies between two barriers, however large the corpus is.
        .set(CheckpointingOptions.CHECKPOINTING_TIMEOUT, Duration.ofHours(2))
        .set(CheckpointingOptions.INCREMENTAL_CHECKPOINTS, true)
        .set(RocksDBOptions.OPTIONS_FACTORY, SmallFlushes.class.getName())
        .set(RocksDBConfigurableOptions.USE_BLOOM_FILTER, true)
        .set(
            CheckpointingOptions.EXTERNALIZED_CHECKPOINT_RETENTION,
            ExternalizedCheckpointRetention.RETAIN_ON_CANCELLATION)
        .set(RestartStrategyOptions.RESTART_STRATEGY, "exponential-delay")
        .set(
            RestartStrategyOptions.RESTART_STRATEGY_EXPONENTIAL_DELAY_MAX_BACKOFF,
            Duration.ofSeconds(30));
  }

  /**
   * Adds the live job to an environment.
   *
   * @param topicIds those that the state goes with
   */
  public static void build(
      StreamExecutionEnvironment environment,
      Connection connection,
      List<String> topicIds,
      MiningOptions options,
      GenerationFolder generationFolder) {
    Topics topics = connection.topics();
    SingleOutputStreamOperator<Article> control =
        environment
            .fromSource(source(connection), WatermarkStrategy.noWatermarks(), "read")
            .uid("read")
            .forceNonParallel()
            .transform(
                "control",
                TypeInformation.of(Article.class),
                new ControlOperator(connection, Provenance.of(options, topicIds)))
            .uid("control")
            .forceNonParallel();
    MiningGraph mined = MiningGraph.mine(control, options, generationFolder);

    DataStream<Entry> observed =
        control
            .getSideOutput(ControlOperator.AUDITS)
            .flatMap(new AuditFunction(connection))
            .name("audit")
            .uid("audit")
            .forceNonParallel();
    SingleOutputStreamOperator<Outbound> published =
        observed
            .union(
                encode("sentences", mined.sentences(), topics, topics.sentences()),
                encode("templates", mined.templates(), topics, topics.templates()),
                encode("pairs", mined.pairs(), topics, topics.pairs()),
                encode("phrases", mined.phrases(), topics, topics.phrases()),
                map(
                    "encode-rejections",
                    control.getSideOutput(ControlOperator.REJECTIONS),
                    Entry.class,
                    rejection -> EncodeFunction.rejection(topics, rejection)))
            .keyBy(entry -> entry.record().slot())
            .transform("publish", TypeInformation.of(Outbound.class), new PublishOperator())
            .uid("publish");

    map(
            "ledger-records",
            published,
            LedgerInput.class,
            record -> new LedgerInput(record, null, null, null))
        .union(
            map(
                "ledger-tallies",
                mined.tallies().stream()
                    .reduce(published.getSideOutput(MiningOperator.TALLIES), DataStream::union),
                LedgerInput.class,
                tally -> new LedgerInput(null, tally, null, null)),
            map(
                "ledger-generations",
                mined.generations(),
                LedgerInput.class,
                generation -> new LedgerInput(null, null, generation, null)),
            map(
                "ledger-signals",
                control.getSideOutput(ControlOperator.SIGNALS),
                LedgerInput.class,
                signal -> new LedgerInput(null, null, null, signal)))
        .transform(
            "ledger", TypeInformation.of(Outbound.class), new LedgerOperator(topics, options))
        .uid("ledger")
        .forceNonParallel()
        .sinkTo(new ResumableSink<>(sink(connection)))
        .name("write")
        .uid("write")
        .setParallelism(1)
        .setMaxParallelism(1);
  }

  private static <T extends Record> DataStream<Entry> encode(
      String name, DataStream<Change<T>> changes, Topics topics, String topic) {
    return changes
        .flatMap(new EncodeFunction<>(topics, topic), TypeInformation.of(Entry.class))
        .name("encode-" + name)
        .uid("encode-" + name);
  }

  /** At its input's parallelism, so that records stay in order. */
  private static <I, O> DataStream<O> map(
      String name, DataStream<I> input, Class<O> type, MapFunction<I, O> function) {
    return input
        .map(function, TypeInformation.of(type))
        .name(name)
        .uid(name)
        .setParallelism(input.getParallelism());
  }

  private static KafkaSource<Inbound> source(Connection connection) {
    Topics topics = connection.topics();
    return KafkaSource.<Inbound>builder()
        .setProperties(connection.consumer())
        .setTopics(topics.articles(), topics.control(), topics.status())
        // Offsets come from checkpoints; the group's are only there for lag monitors.
        .setGroupId(topics.job())
        .setProperty(KafkaSourceOptions.COMMIT_OFFSETS_ON_CHECKPOINT.key(), "true")
        .setProperty(KafkaSourceOptions.PARTITION_DISCOVERY_INTERVAL_MS.key(), "60000")
        .setStartingOffsets(OffsetsInitializer.earliest())
        .setDeserializer(new InboundSchema(topics))
        .build();
  }

  private static KafkaSink<Outbound> sink(Connection connection) {
    Properties producer = connection.producer();
    producer.putIfAbsent(
        ProducerConfig.TRANSACTION_TIMEOUT_CONFIG, String.valueOf(TRANSACTION_TIMEOUT.toMillis()));
    producer.putIfAbsent(ProducerConfig.BATCH_SIZE_CONFIG, "262144");
    producer.putIfAbsent(ProducerConfig.RETRY_BACKOFF_MS_CONFIG, "20");
    producer.setProperty(ProducerConfig.MAX_REQUEST_SIZE_CONFIG, String.valueOf(1 << 20));
    return KafkaSink.<Outbound>builder()
        .setKafkaProducerConfig(producer)
        .setRecordSerializer(new OutboundSchema(connection.topics()))
        .setDeliveryGuarantee(DeliveryGuarantee.EXACTLY_ONCE)
        .setTransactionalIdPrefix(connection.topics().job())
        // The default would leave a new id on the broker with every checkpoint, for a week.
        .setTransactionNamingStrategy(TransactionNamingStrategy.POOLING)
        .build();
  }
}
