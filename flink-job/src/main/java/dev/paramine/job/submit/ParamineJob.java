package dev.paramine.job.submit;

import dev.paramine.job.GenerationFolder;
import dev.paramine.job.kafka.Connection;
import dev.paramine.job.kafka.KafkaCluster;
import dev.paramine.job.kafka.TopicSurvey;
import dev.paramine.job.live.LiveGraph;
import dev.paramine.job.live.LiveSetup;
import dev.paramine.job.live.Provenance;
import dev.paramine.job.options.ForgetFlag;
import dev.paramine.job.options.KafkaFlags;
import dev.paramine.job.options.MiningFlags;
import java.io.IOException;
import java.time.Duration;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.kafka.common.KafkaException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The live job on a Flink cluster. It fails by throwing, since its JVM may be the JobManager's. */
@Command(
    name = "flink run paramine-job.jar",
    description = "Mines the articles topic.",
    sortOptions = false)
public final class ParamineJob extends Submission {
  private static final Duration RETRY = Duration.ofSeconds(2);

  @Mixin private KafkaFlags kafka;
  @Mixin private MiningFlags mining;
  @Mixin private ForgetFlag forget;

  @Option(
      names = "--generations",
      paramLabel = "URI",
      description =
          "The folder for learnt vectors. Default: `generations` in the checkpoint folder.")
  private @Nullable String generations;

  @Option(
      names = "--broker-wait",
      paramLabel = "SECONDS",
      description =
          "How long to wait at the start for a broker that does not answer. Default: not at all.")
  private int brokerWait;

  private record Prepared(Connection connection, TopicSurvey survey) {}

  private ParamineJob() {}

  /** Prepares the topics and submits the job. */
  public static void main(String[] args) throws Exception {
    new ParamineJob().run(args);
  }

  @Override
  void submit(StreamExecutionEnvironment environment) throws Exception {
    MiningFlags.Resolved resolved = mining.resolveOnCluster(environment.getParallelism());
    GenerationFolder folder =
        ClusterSettings.generations(environment.getConfiguration(), generations);
    environment.configure(ClusterSettings.over(environment.getConfiguration()));
    environment.setParallelism(resolved.parallelism());
    Connection connection = kafka.connection().withEvents(resolved.options().events());
    Prepared topics = prepare(connection);
    LiveGraph.build(
        environment,
        new LiveSetup(
            topics.connection(),
            topics.survey(),
            resolved.options(),
            Provenance.of(resolved.options(), topics.survey()),
            // Jobs that share the folder must not delete each other's packs.
            folder.resolve(topics.survey().home()),
            forget.isSet()));
    environment.execute("Paramine " + connection.topics().prefix());
  }

  private Prepared prepare(Connection connection) throws IOException, InterruptedException {
    Logger log = LoggerFactory.getLogger(ParamineJob.class);
    long deadline = System.nanoTime() + Duration.ofSeconds(brokerWait).toNanos();
    while (true) {
      try (KafkaCluster cluster = new KafkaCluster(connection)) {
        cluster.setup().prepareTopics(log::warn);
        return new Prepared(cluster.forJob(), TopicSurvey.of(cluster, connection));
      } catch (IOException | KafkaException e) {
        if (!KafkaCluster.mayPass(e) || System.nanoTime() - deadline >= 0) {
          throw e;
        }
        log.warn("Waiting for Kafka: {}", e.getMessage());
        Thread.sleep(RETRY.toMillis());
      }
    }
  }
}
