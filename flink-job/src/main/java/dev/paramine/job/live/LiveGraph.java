package dev.paramine.job.live;

import dev.paramine.core.store.state.Change;
import dev.paramine.job.MiningGraph;
import dev.paramine.job.MiningOperator;
import dev.paramine.job.kafka.Connection;
import dev.paramine.job.live.LiveMessages.Delivery;
import dev.paramine.job.live.LiveMessages.Entry;
import dev.paramine.job.live.LiveMessages.Inbound;
import dev.paramine.job.live.LiveMessages.LedgerInput;
import dev.paramine.job.live.LiveMessages.Outbound;
import dev.paramine.schemas.Article;
import dev.paramine.schemas.Topics;
import java.time.Duration;
import java.util.Properties;
import java.util.Set;
import org.apache.flink.api.common.RuntimeExecutionMode;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.configuration.CheckpointingOptions;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.configuration.ExecutionOptions;
import org.apache.flink.configuration.ExternalizedCheckpointRetention;
import org.apache.flink.configuration.RestartStrategyOptions;
import org.apache.flink.configuration.StateRecoveryOptions;
import org.apache.flink.connector.base.DeliveryGuarantee;
import org.apache.flink.connector.kafka.sink.KafkaSink;
import org.apache.flink.connector.kafka.sink.TransactionNamingStrategy;
import org.apache.flink.core.execution.CheckpointingMode;
import org.apache.flink.state.rocksdb.RocksDBConfigurableOptions;
import org.apache.flink.state.rocksdb.RocksDBOptions;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.datastream.SingleOutputStreamOperator;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.kafka.clients.producer.ProducerConfig;

/** The mining graph with Kafka's topics as its source and sink. */
public final class LiveGraph {
  /** The most bytes in an output record's value: under Kafka's default limit of about 1 MiB. */
  public static final int LARGEST_RECORD = 900_000;

  /** The uids whose state outlives a change of {@link Provenance}, and so is a stored format. */
  private static final Set<String> LASTING = Set.of("read-topics", "keep");

  private LiveGraph() {}

  /** What the live job is wrong without, besides {@link MiningGraph#configuration}. */
  public static Configuration requirements() {
    return new Configuration()
        .set(ExecutionOptions.RUNTIME_MODE, RuntimeExecutionMode.STREAMING)
        .set(CheckpointingOptions.CHECKPOINTING_CONSISTENCY_MODE, CheckpointingMode.EXACTLY_ONCE)
        // The state of another provenance belongs to no operator.
        .set(StateRecoveryOptions.SAVEPOINT_IGNORE_UNCLAIMED_STATE, true)
        // Batches and watermarks rely on barriers that overtake nothing.
        .set(CheckpointingOptions.ENABLE_UNALIGNED, false);
  }

  /** Those, and settings that suit it. */
  public static Configuration configuration() {
    return requirements()
        // Output is committed with each checkpoint, so these two set the latency.
        .set(CheckpointingOptions.CHECKPOINTING_INTERVAL, Duration.ofMillis(500))
        .set(CheckpointingOptions.MIN_PAUSE_BETWEEN_CHECKPOINTS, Duration.ofMillis(50))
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

  /** Adds the live job to an empty environment. */
  public static void build(StreamExecutionEnvironment environment, LiveSetup setup) {
    Connection connection = setup.connection();
    SingleOutputStreamOperator<Delivery> control =
        environment
            .fromSource(
                new InboundSource(setup),
                WatermarkStrategy.noWatermarks(),
                "read",
                TypeInformation.of(Inbound.class))
            .uid("read-topics")
            .forceNonParallel()
            .transform(
                "control",
                TypeInformation.of(Delivery.class),
                new ControlOperator(
                    setup.survey().forRequests(setup.topics()), new Published.InTopics(connection)))
            .uid("control")
            .forceNonParallel();
    SingleOutputStreamOperator<Article> kept =
        control
            .keyBy(Delivery::id)
            .transform("keep", TypeInformation.of(Article.class), new KeepOperator(setup))
            .uid("keep");
    MiningGraph mined = MiningGraph.mine(kept, setup.options(), setup.generations());
    write(setup, control, kept, mined, publish(connection, control, kept, mined));
    environment.getTransformations().stream()
        .flatMap(last -> last.getTransitivePredecessors().stream())
        .distinct()
        .filter(stage -> stage.getUid() != null && !LASTING.contains(stage.getUid()))
        .forEach(stage -> stage.setUid(stage.getUid() + "-" + setup.provenance().identity()));
  }

  private static SingleOutputStreamOperator<Outbound> publish(
      Connection connection,
      SingleOutputStreamOperator<?> control,
      SingleOutputStreamOperator<?> kept,
      MiningGraph mined) {
    Topics topics = connection.topics();
    DataStream<Entry> observed =
        control
            .getSideOutput(ControlOperator.AUDITS)
            .flatMap(new AuditFunction(connection))
            .name("audit")
            .uid("audit")
            .forceNonParallel();
    DataStream<Entry> entries =
        mined.events() == null
            ? observed
            : observed.union(encode("events", mined.events(), topics, topics.events()));
    return entries
        .union(
            encode("sentences", mined.sentences(), topics, topics.sentences()),
            encode("templates", mined.templates(), topics, topics.templates()),
            encode("pairs", mined.pairs(), topics, topics.pairs()),
            encode("phrases", mined.phrases(), topics, topics.phrases()),
            map(
                "encode-rejections",
                control.getSideOutput(ControlOperator.REJECTIONS),
                Entry.class,
                rejection -> EncodeFunction.rejection(topics, rejection)),
            kept.getSideOutput(KeepOperator.REJECTIONS))
        .keyBy(entry -> entry.record().slot())
        .transform("publish", TypeInformation.of(Outbound.class), new PublishOperator())
        .uid("publish");
  }

  private static void write(
      LiveSetup setup,
      SingleOutputStreamOperator<?> control,
      SingleOutputStreamOperator<?> kept,
      MiningGraph mined,
      SingleOutputStreamOperator<Outbound> published) {

    map(
            "ledger-records",
            published,
            LedgerInput.class,
            record -> new LedgerInput(null, record, null, null, null))
        .union(
            map(
                "ledger-tallies",
                mined.tallies().stream()
                    .reduce(
                        published
                            .getSideOutput(MiningOperator.TALLIES)
                            .union(kept.getSideOutput(MiningOperator.TALLIES)),
                        DataStream::union),
                LedgerInput.class,
                tally -> new LedgerInput(null, null, tally, null, null)),
            map(
                "ledger-notices",
                kept.getSideOutput(KeepOperator.MISSING),
                LedgerInput.class,
                notice -> new LedgerInput(notice, null, null, null, null)),
            map(
                "ledger-generations",
                mined.generations(),
                LedgerInput.class,
                generation -> new LedgerInput(null, null, null, generation, null)),
            map(
                "ledger-signals",
                control.getSideOutput(ControlOperator.SIGNALS),
                LedgerInput.class,
                signal -> new LedgerInput(null, null, null, null, signal)))
        .transform("ledger", TypeInformation.of(Outbound.class), new LedgerOperator(setup))
        .uid("ledger")
        .forceNonParallel()
        .sinkTo(new ResumableSink<>(sink(setup)))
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

  private static KafkaSink<Outbound> sink(LiveSetup setup) {
    Connection connection = setup.connection();
    Properties producer = connection.producer();
    producer.putIfAbsent(ProducerConfig.BATCH_SIZE_CONFIG, "262144");
    producer.putIfAbsent(ProducerConfig.RETRY_BACKOFF_MS_CONFIG, "20");
    producer.setProperty(ProducerConfig.MAX_REQUEST_SIZE_CONFIG, String.valueOf(1 << 20));
    return KafkaSink.<Outbound>builder()
        .setKafkaProducerConfig(producer)
        .setRecordSerializer(new OutboundSchema(connection.topics(), setup.survey()))
        .setDeliveryGuarantee(DeliveryGuarantee.EXACTLY_ONCE)
        .setTransactionalIdPrefix(connection.topics().job())
        // The default would leave a new id on the broker with every checkpoint, for a week.
        .setTransactionNamingStrategy(TransactionNamingStrategy.POOLING)
        .build();
  }
}
