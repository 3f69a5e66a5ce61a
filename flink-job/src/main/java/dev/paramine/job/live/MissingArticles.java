package dev.paramine.job.live;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.paramine.core.statements.templates.Count;
import dev.paramine.job.kafka.Connection;
import dev.paramine.job.kafka.StatusRecords;
import dev.paramine.job.kafka.TopicReader;
import dev.paramine.schemas.Rejection;
import dev.paramine.schemas.Rejections;
import dev.paramine.schemas.Status;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** How users learn of the articles that keep a job from publishing. */
public final class MissingArticles {
  private static final String PLACE = "missing article ";
  private static final int NAMED = 10;
  private static final Duration PATIENCE = Duration.ofMinutes(1);

  private MissingArticles() {}

  /** Stands on the rejected topic for as long as the article is missing. */
  static Rejection notice(String id) {
    return Rejections.of(
        PLACE + id, "the result rests on it, but neither the topic nor the job's state has it", id);
  }

  /** The ids of the articles that have a sentence in the published result. */
  public static Set<String> withSentences(Connection connection) {
    return new Published.InTopics(connection).withSentences();
  }

  /** Those that have a headline there, if the job's last status says that it mines events. */
  public static Set<String> withHeadlines(Connection connection) {
    return StatusRecords.latest(connection).filter(status -> status.options().events()).isPresent()
        ? new Published.InTopics(connection).withHeadlines()
        : Set.of();
  }

  /** What an {@link Status#INCOMPLETE} status means, with the first few ids, and what to do. */
  public static String describe(Connection connection, Status status) {
    Map<String, String> places = new HashMap<>();
    String rejected = connection.topics().rejected();
    try (TopicReader reader = new TopicReader(connection, List.of(rejected))) {
      reader.readTo(
          reader.committedEnds(),
          PATIENCE,
          () -> {},
          record ->
              places.compute(
                  new String(Objects.requireNonNullElse(record.key(), new byte[0]), UTF_8),
                  (key, before) ->
                      StatusRecords.read(record, Rejection.class)
                          .map(Rejection::where)
                          .filter(where -> where.startsWith(PLACE))
                          .orElse(null)));
    }
    long count = status.count(Count.MISSING.key());
    return "the published result rests on "
        + (count == 1 ? "an article" : count + " articles")
        + " that "
        + connection.topics().articles()
        + " no longer has ("
        + String.join(
            ", ",
            places.values().stream()
                .map(where -> where.substring(PLACE.length()))
                .sorted()
                .limit(NAMED)
                .toList())
        + (count > NAMED ? ", and more in " + rejected : "")
        + "), so the job leaves it as it is; feed or delete what is missing, or start the job with --forget-missing";
  }
}
