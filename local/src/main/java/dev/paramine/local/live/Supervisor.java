package dev.paramine.local.live;

import static java.util.Objects.requireNonNull;

import dev.paramine.core.store.packs.PackException;
import dev.paramine.job.kafka.Connection;
import dev.paramine.job.kafka.KafkaCluster;
import dev.paramine.job.kafka.TopicSurvey;
import dev.paramine.job.live.LiveSetup;
import dev.paramine.job.live.Provenance;
import dev.paramine.job.live.TopicReplacedException;
import dev.paramine.job.options.MiningFlags;
import dev.paramine.local.embedded.Interruption;
import dev.paramine.local.live.LiveJob.Failure;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;
import org.slf4j.LoggerFactory;

/**
 * Keeps the job of {@code run} going. It starts it again when a topic is made anew, and from
 * earlier state when the latest is damaged. It removes no state until the job that replaces it has
 * published its result and has a backup.
 */
public final class Supervisor {
  private static final Duration RETRY = Duration.ofMillis(250);
  private static final int STARTS = 3;

  private final DataFolder data;
  private final Orders orders;
  private final Voice voice;
  private final Interruption interruption;
  private final Set<Path> damaged = new HashSet<>();
  private boolean published;

  /** What the user has asked for. */
  public record Orders(Connection connection, MiningFlags.Resolved mining, boolean forgetMissing) {}

  /**
   * How it speaks to the user.
   *
   * @param describe puts a failure into words
   */
  public record Voice(
      Consumer<String> out, Consumer<String> log, Function<Throwable, String> describe) {}

  /** One start, with the folder for its checkpoints. */
  private record Start(StateFolder state, Optional<Path> from, Path folder) {}

  /** Starts nothing yet. */
  public Supervisor(DataFolder data, Orders orders, Voice voice, Interruption interruption) {
    this.data = data;
    this.orders = orders;
    this.voice = voice;
    this.interruption = interruption;
  }

  /** Returns when the user has asked to stop. */
  public void run() throws Exception {
    while (!interruption.isRequested()) {
      try (KafkaCluster cluster = new KafkaCluster(orders.connection())) {
        cluster.setup().prepareTopics(risk -> voice.log().accept("Warning: " + risk));
        startOnce(cluster);
      }
    }
  }

  private void startOnce(KafkaCluster cluster) throws Exception {
    TopicSurvey survey = TopicSurvey.of(cluster, orders.connection());
    StateFolder state = data.state(survey.home());
    LiveSetup setup =
        new LiveSetup(
            cluster.forJob(),
            survey,
            orders.mining().options(),
            Provenance.of(orders.mining().options(), survey),
            state.generations(),
            // The user spoke of what was missing then, not of a later loss.
            orders.forgetMissing() && !published);
    if (interruption.isRequested()) {
      return;
    }
    String identity = setup.provenance().identity();
    Optional<Path> from =
        state.restorePoints().stream().filter(point -> !damaged.contains(point)).findFirst();
    boolean changed =
        from.isPresent() ? state.isOfOther(from.get(), identity) : data.hasFirstFormatState();
    if (changed) {
      voice
          .log()
          .accept(
              "The options, packs, code or topics have changed: mining the articles again. Only the difference will be emitted.");
    }
    Start start = new Start(state, from, state.newStart(identity));
    if (!damaged.isEmpty()) {
      state.standIn(start.folder());
    }
    try (Monitor monitor = new Monitor(orders.connection(), cluster, voice.log());
        LiveJob job =
            new LiveJob(
                setup, orders.mining().parallelism(), from, start.folder(), data.scratch())) {
      if (awaitReady(job, start)) {
        voice
            .out()
            .accept(
                "ready: mining "
                    + orders.connection().topics().articles()
                    + " at "
                    + orders.connection().bootstrapServers()
                    + (from.isPresent() && !changed
                        ? ", carrying on from the last checkpoint"
                        : ""));
        follow(job, monitor, start);
      }
    }
  }

  /**
   * Returns whether every stage runs. The broker has only just answered, so a job that fails again
   * and again here will not recover.
   */
  private boolean awaitReady(LiveJob job, Start start) throws Exception {
    int failures = 0;
    while (!interruption.isRequested()) {
      CompletableFuture<String> checkpoint = job.checkpoint();
      interruption.await(checkpoint);
      if (checkpoint.isDone() && !checkpoint.isCompletedExceptionally()) {
        return true;
      }
      Optional<Failure> failure = job.newFailure();
      if (failure.isPresent()) {
        Throwable cause = failure.get().cause();
        boolean hopeless = ++failures == STARTS || failure.get().ended();
        if (needsNewStart(
            start, cause, Blame.showsDamage(cause) || (hopeless && Blame.mayBeDamage(cause)))) {
          return false;
        } else if (hopeless) {
          throw cannotRun(cause);
        }
      }
      interruption.pause(RETRY);
    }
    return false;
  }

  private void follow(LiveJob job, Monitor monitor, Start start) throws Exception {
    if (start.from().isPresent() && damaged.isEmpty()) {
      start.state().removeStartsBefore(requireNonNull(start.from().get().getParent()));
    }
    Backups backups = new Backups(start.state(), job, start.folder(), damaged);
    boolean tidy = false;
    while (!interruption.isRequested()) {
      DiskSpace.check(data.path());
      monitor.poll();
      Optional<Failure> failure = job.newFailure();
      if (failure.isPresent()) {
        Throwable cause = failure.get().cause();
        if (needsNewStart(start, cause, Blame.showsDamage(cause))) {
          return;
        } else if (failure.get().ended()) {
          throw cannotRun(cause);
        }
        voice
            .log()
            .accept(
                "Restarting from the last checkpoint after a failure: "
                    + voice.describe().apply(cause));
      }
      if (monitor.hasPublished()) {
        published = true;
        start.state().proven(start.folder());
        if (backups.poll() && !tidy) {
          start.state().removeStartsBefore(start.folder());
          data.removeFirstFormatState();
          tidy = true;
        }
      }
      interruption.pause(Duration.ofSeconds(1));
    }
    if (!job.finish()) {
      voice
          .log()
          .accept(
              "There was no time for a last checkpoint; the next start carries on from the one before.");
    }
  }

  private boolean needsNewStart(Start start, Throwable cause, boolean blameState)
      throws IOException {
    DiskSpace.check(data.path(), cause);
    if (Blame.has(cause, TopicReplacedException.class)) {
      return true;
    }
    Set<Path> suspect = new HashSet<>(start.state().checkpoints(start.folder()));
    start.from().ifPresent(suspect::add);
    if (!blameState || suspect.isEmpty()) {
      return false;
    }
    damaged.addAll(suspect);
    if (Blame.has(cause, PackException.class)) {
      start.state().removeGenerations();
    }
    LoggerFactory.getLogger(Supervisor.class).warn("The saved state cannot be used", cause);
    voice
        .log()
        .accept(
            start.from().orElse(start.folder())
                + ": this state cannot be used (PARAMINE_LOG=warn shows why); going back to an earlier one, or else to the articles topic.");
    return true;
  }

  private IOException cannotRun(Throwable cause) {
    return new IOException("the job cannot run: " + voice.describe().apply(cause), cause);
  }
}
