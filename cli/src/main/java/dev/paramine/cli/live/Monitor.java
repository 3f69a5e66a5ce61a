package dev.paramine.cli.live;

import dev.paramine.cli.terminal.Terminal;
import dev.paramine.core.templates.Count;
import dev.paramine.job.kafka.Connection;
import dev.paramine.job.kafka.StatusRecords;
import dev.paramine.job.kafka.TopicReader;
import dev.paramine.schemas.Status;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;

/** Tells the person who runs the job about generations, repairs and outages. */
public final class Monitor implements AutoCloseable {
  private static final Duration PING = Duration.ofSeconds(5);

  private final KafkaCluster cluster;
  private final TopicReader statuses;
  private final Consumer<String> log;
  private long pinged = System.nanoTime();
  private boolean reachable = true;

  /** Follows the status topic from its present end. */
  public Monitor(Connection connection, KafkaCluster cluster, Consumer<String> log) {
    this.cluster = cluster;
    this.log = log;
    statuses = new TopicReader(connection, List.of(connection.topics().status()));
    statuses.seek(statuses.committedEnds());
  }

  /** Reports what has happened, waiting a moment for it. */
  public void poll() {
    statuses.poll().forEach(record -> StatusRecords.parse(record).ifPresent(this::report));
    if (System.nanoTime() - pinged > PING.toNanos()) {
      ping();
      pinged = System.nanoTime();
    }
  }

  private void report(Status status) {
    String articles = Terminal.count(status.count(Count.ARTICLES.key()), "article");
    switch (status.kind()) {
      case Status.GENERATION ->
          log.accept("Typing with generation " + status.generation() + " of the vectors.");
      case Status.REPAIRING ->
          log.accept(
              "The topics miss a transaction of this job, or hold another job's; repairing them.");
      case Status.RECONCILED ->
          log.accept("The topics match the state, which holds " + articles + ".");
      default -> {}
    }
  }

  private void ping() {
    try {
      cluster.ping();
      if (!reachable) {
        log.accept("The broker is back.");
      }
      reachable = true;
    } catch (IOException e) {
      if (reachable) {
        log.accept("The broker does not answer; trying on until it does.");
      }
      reachable = false;
    }
  }

  @Override
  public void close() {
    statuses.close();
  }
}
