package dev.paramine.local.expiry;

import dev.paramine.job.kafka.Connection;
import dev.paramine.job.kafka.KafkaCluster;
import dev.paramine.job.kafka.Transactions;
import dev.paramine.job.live.MissingArticles;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.errors.AuthorizationException;
import org.apache.kafka.common.errors.TransactionalIdAuthorizationException;
import org.apache.kafka.common.errors.UnknownTopicOrPartitionException;

/**
 * Deletes the articles published before a moment. Kafka has no conditional write, so tombstones go
 * out in a transaction, which is committed only if no revision has slipped in before them. Neither
 * the job nor compaction heeds a tombstone that was never committed.
 */
public final class Expiry {
  /** What its transactional ids start with, after the job's prefix. */
  public static final String PURPOSE = "expire";

  private static final int BATCH = 5_000;

  private final Connection connection;
  private final KafkaCluster cluster;
  private final Instant limit;
  private final Runnable check;
  private final Instant began = Instant.now();

  /**
   * How many articles met which fate.
   *
   * @param articles all that were current
   * @param spared those that were due, but were revised meanwhile
   * @param cleared those that were deleted already, but had text left in some partition
   * @param unseen the ids that the result rests on, but whose date went with their record
   */
  public record Outcome(
      long articles, long undated, long deleted, long spared, long cleared, List<String> unseen) {}

  /**
   * Does nothing yet.
   *
   * @param check called now and then, and may throw to stop
   */
  public Expiry(Connection connection, KafkaCluster cluster, Instant limit, Runnable check) {
    this.connection = connection;
    this.cluster = cluster;
    this.limit = limit;
    this.check = check;
  }

  /** What {@link #run} would do. */
  public Outcome count() {
    Set<String> inResult = inResult();
    ArticleLog log = new ArticleLog(connection, cluster, check);
    List<Holding> due = due(log);
    return outcome(log, due, due, inResult);
  }

  /** Deletes them, and clears what is left of articles that were deleted before. */
  public Outcome run() throws IOException {
    Set<String> inResult = inResult();
    List<Holding> done = new ArrayList<>();
    // Opened first, since a transaction left by a killed run would hide the end of the topic.
    try (Transactions transactions = Transactions.open(connection, PURPOSE)) {
      ArticleLog log = new ArticleLog(connection, cluster, check);
      List<Holding> due = due(log);
      for (int from = 0; from < due.size(); from += BATCH) {
        done.addAll(
            delete(due.subList(from, Math.min(due.size(), from + BATCH)), log, transactions));
      }
      return outcome(log, due, done, inResult);
    } catch (TransactionalIdAuthorizationException e) {
      throw new IOException(
          "`expire` needs WRITE on the transactional ids that start with "
              + connection.topics().job()
              + "-"
              + PURPOSE,
          e);
    } catch (KafkaException e) {
      throw new IOException(
          "`expire` stopped on "
              + connection.topics().articles()
              + " with "
              + done.size()
              + " deleted, and can be run again: "
              + e.getMessage()
              + (e.getCause() == null ? "" : ": " + e.getCause().getMessage()),
          e);
    }
  }

  /** Asked before the articles are read, so that none of these is merely too new to be seen. */
  private Set<String> inResult() {
    Set<String> all = new HashSet<>(ifVisible(MissingArticles::withSentences));
    all.addAll(ifVisible(MissingArticles::withHeadlines));
    return all;
  }

  private Set<String> ifVisible(Function<Connection, Set<String>> articles) {
    try {
      return articles.apply(connection);
    } catch (AuthorizationException | UnknownTopicOrPartitionException noResultToSee) {
      return Set.of();
    }
  }

  private List<Holding> due(ArticleLog log) {
    return log.holdings().stream()
        .filter(
            holding ->
                holding.isDeleted()
                    ? holding.hasRemains()
                    : holding.published().filter(limit::isAfter).isPresent())
        .toList();
  }

  /** Returns those that nobody has revised, and that it has therefore deleted. */
  private List<Holding> delete(List<Holding> due, ArticleLog log, Transactions transactions) {
    List<Holding> batch = without(log.revisedSince(), due);
    while (!batch.isEmpty()) {
      check.run();
      transactions.begin(
          batch.stream()
              .flatMap(
                  holding -> holding.tombstones(connection.topics().articles(), began).stream())
              .toList());
      awaitReplicas(log);
      List<Holding> untouched = without(log.revisedSince(), batch);
      if (untouched.size() == batch.size()) {
        transactions.commit();
        break;
      }
      transactions.abort();
      batch = untouched;
    }
    return batch;
  }

  /**
   * A revision in another partition can be older than a tombstone, and yet be unreadable until the
   * replicas have it. They do once a later write there is acknowledged.
   */
  private void awaitReplicas(ArticleLog log) {
    if (log.partitions().size() > 1) {
      try (Transactions barrier = Transactions.open(connection, PURPOSE + "-barrier")) {
        barrier.touch(log.partitions());
      }
    }
  }

  private static List<Holding> without(Set<String> ids, List<Holding> holdings) {
    return holdings.stream().filter(holding -> !ids.contains(holding.id())).toList();
  }

  private static Outcome outcome(
      ArticleLog log, List<Holding> due, List<Holding> done, Set<String> inResult) {
    List<Holding> current = current(List.copyOf(log.holdings()));
    int deleted = current(done).size();
    return new Outcome(
        current.size(),
        current.stream().filter(holding -> holding.published().isEmpty()).count(),
        deleted,
        current(due).size() - deleted,
        done.size() - deleted,
        inResult.stream().filter(id -> !log.has(id)).sorted().toList());
  }

  private static List<Holding> current(List<Holding> holdings) {
    return holdings.stream().filter(holding -> !holding.isDeleted()).toList();
  }
}
