package dev.paramine.cli;

import dev.paramine.cli.embedded.Interruption;
import dev.paramine.cli.terminal.Progress;
import dev.paramine.cli.terminal.Terminal;
import dev.paramine.job.kafka.Connection;
import dev.paramine.job.kafka.KafkaCluster;
import dev.paramine.job.kafka.TopicNeed;
import dev.paramine.job.options.KafkaFlags;
import dev.paramine.producers.ArticlePublisher;
import dev.paramine.producers.Intake;
import dev.paramine.producers.live.Follower;
import dev.paramine.producers.live.Network;
import dev.paramine.producers.live.Sink;
import dev.paramine.schemas.Article;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;
import picocli.CommandLine.Spec;

/** {@code paramine feed}. */
@Command(
    name = "feed",
    description = "Publishes articles, and succeeds once the broker has acknowledged them all.")
final class FeedCommand implements Callable<Integer> {
  @Spec private CommandSpec command;
  @ParentCommand private Paramine paramine;

  @Parameters(arity = "1..*", paramLabel = "INPUT", description = Input.DESCRIPTION)
  private List<String> inputs;

  @Option(
      names = "--rate",
      paramLabel = "N",
      description = "At most this many articles a second. Default: no limit.")
  private double rate = Double.POSITIVE_INFINITY;

  @Mixin private FollowFlags following;
  @Mixin private InputFlags reading;
  @Mixin private KafkaFlags kafka;

  /** Sends articles to the topic with the given id. */
  private interface Work {
    void run(Sink sink, String topicId) throws IOException;
  }

  @Override
  @SuppressWarnings("try") // The progress bar only has to be open.
  public Integer call() throws IOException {
    if (!(rate > 0)) {
      throw new ParameterException(command.commandLine(), "--rate must be above 0, not " + rate);
    }
    PrintWriter err = command.commandLine().getErr();
    Connection connection = kafka.connection();
    RejectionLog rejections = new RejectionLog(err);
    if (following.isOn()) {
      Intake intake = Input.intake(reading.options(), rejections, err);
      try (Network network = reading.network()) {
        Follower.check(inputs, network);
        publish(connection, rejections, (sink, topicId) -> follow(network, intake, sink, topicId));
      }
      return ExitStatus.done(0);
    }
    try (Input input = new Input(inputs, reading, rejections, err)) {
      publish(
          connection,
          rejections,
          (sink, topicId) -> {
            try (Progress progress = new Progress(err, input::progress)) {
              for (Article article = input.call(); article != null; article = input.call()) {
                sink.send(article, input.place());
              }
              sink.flush();
            }
          });
    }
    return ExitStatus.done(rejections.count());
  }

  private void publish(Connection connection, RejectionLog rejections, Work work)
      throws IOException {
    String topic = connection.topics().articles();
    String topicId;
    try (KafkaCluster cluster = new KafkaCluster(connection)) {
      // A broker that made the topic unasked would let the articles expire.
      cluster.create(TopicNeed.of(connection.topics()).get(0));
      topicId = cluster.topicId(topic);
    }
    try (ArticlePublisher publisher =
        new ArticlePublisher(connection.producer(), topic, rejections)) {
      work.run(new PacedSink(publisher, rate, paramine.interruption()), topic + " " + topicId);
      String fed = Terminal.count(publisher.acknowledged(), "article");
      command.commandLine().getOut().println("Fed " + fed + " to " + topic + rejections.summary());
    }
  }

  private void follow(Network network, Intake intake, Sink sink, String topicId)
      throws IOException {
    Interruption interruption = paramine.interruption().watch();
    CompletableFuture<Void> failure;
    try (Follower follower =
        new Follower(inputs, following.options(topicId), network, intake, sink)) {
      intake.notice("Following " + Terminal.count(inputs.size(), "input") + "; Ctrl-C stops");
      failure = follower.start();
      interruption.await(failure);
    }
    // Throws if the broker or the saved state failed, even while stopping.
    failure.getNow(null);
    Input.reportPassedOver(intake);
  }
}
