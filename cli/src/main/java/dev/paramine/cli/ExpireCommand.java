package dev.paramine.cli;

import dev.paramine.cli.terminal.Terminal;
import dev.paramine.job.kafka.ArticleRecords;
import dev.paramine.job.kafka.Connection;
import dev.paramine.job.kafka.TopicReader;
import dev.paramine.job.options.KafkaFlags;
import dev.paramine.producers.ArticlePublisher;
import dev.paramine.schemas.Article;
import dev.paramine.schemas.InvalidArticleException;
import dev.paramine.schemas.PublicationDates;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** {@code paramine expire}. */
@Command(
    name = "expire",
    description = "Deletes the articles published before a date. Undated ones stay.")
final class ExpireCommand implements Callable<Integer> {
  private static final Duration PATIENCE = Duration.ofMinutes(1);

  @Spec private CommandSpec command;

  @Option(
      names = "--before",
      required = true,
      paramLabel = "DATE",
      description = "An ISO 8601 date, or date and time; UTC unless it has an offset.")
  private String before;

  @Option(names = "--dry-run", description = "Only say how many would go.")
  private boolean dryRun;

  @Mixin private KafkaFlags kafka;

  /** The current articles by id. */
  private final Map<String, Stored> current = new TreeMap<>();

  private record Stored(int partition, Optional<Instant> published) {}

  @Override
  public Integer call() throws IOException {
    Instant limit =
        PublicationDates.toInstant(before)
            .orElseThrow(
                () ->
                    new ParameterException(
                        command.commandLine(),
                        "--before takes a date such as 2024-03-01, not \"" + before + "\""));
    Connection connection = kafka.reached();
    String topic = connection.topics().articles();
    try (TopicReader reader = new TopicReader(connection, List.of(topic))) {
      // The second pass takes the revisions that came during the first, which may save an article.
      for (int pass = 0; pass < 2; pass++) {
        reader.readTo(reader.committedEnds(), PATIENCE, () -> {}, this::take);
      }
    }
    int all = current.size();
    long undated = current.values().stream().filter(article -> article.published.isEmpty()).count();
    current.values().removeIf(article -> article.published.filter(limit::isAfter).isEmpty());
    RejectionLog rejections = new RejectionLog(command.commandLine().getErr());
    if (!dryRun) {
      try (ArticlePublisher publisher =
          new ArticlePublisher(connection.producer(), topic, rejections)) {
        for (Map.Entry<String, Stored> old : current.entrySet()) {
          publisher.delete(old.getKey(), old.getValue().partition);
        }
        publisher.flush();
      }
    }
    command
        .commandLine()
        .getOut()
        .println(
            Terminal.format(
                "%s %,d of %s; %,d without a date stay.",
                dryRun ? "Would delete" : "Deleted",
                current.size(),
                Terminal.count(all, "article"),
                undated));
    return ExitStatus.done(rejections.count());
  }

  private void take(ConsumerRecord<byte[], byte[]> record) {
    try {
      Article article = ArticleRecords.parse(record);
      Stored stored =
          new Stored(
              record.partition(),
              Optional.ofNullable(article.published()).flatMap(PublicationDates::toInstant));
      current.compute(article.id(), (id, old) -> article.deleted() ? null : stored);
    } catch (InvalidArticleException e) {
      // A rejected revision changes nothing, and the job has reported it.
    }
  }
}
