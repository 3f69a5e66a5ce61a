package dev.paramine.cli.live;

import dev.paramine.cli.embedded.EmbeddedFlink;
import dev.paramine.cli.embedded.Interruption;
import dev.paramine.job.GenerationFolder;
import dev.paramine.job.kafka.Connection;
import dev.paramine.job.live.LiveGraph;
import dev.paramine.job.options.MiningFlags;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Function;
import org.apache.flink.api.common.JobID;
import org.apache.flink.configuration.CheckpointingOptions;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.core.execution.RecoveryClaimMode;
import org.apache.flink.runtime.executiongraph.AccessExecutionGraph;
import org.apache.flink.runtime.executiongraph.ErrorInfo;
import org.apache.flink.runtime.jobgraph.SavepointRestoreSettings;

/** The live job on embedded Flink, carrying on from its folder's newest checkpoint. */
public final class LiveJob implements AutoCloseable {
  private static final Duration LAST_CHECKPOINT = Duration.ofSeconds(20);
  private static final Duration RETRY = Duration.ofMillis(250);

  private static final int STARTS = 3;

  private final EmbeddedFlink flink;
  private final Function<Throwable, String> describe;
  private final JobID id;
  private long reportedFailure;

  /** Submits the job; {@code describe} puts its failures into words. */
  public LiveJob(
      Connection connection,
      MiningFlags.Resolved mining,
      List<String> topicIds,
      DataFolder.State state,
      Path scratch,
      Function<Throwable, String> describe)
      throws Exception {
    this.describe = describe;
    Configuration settings =
        LiveGraph.configuration()
            .set(CheckpointingOptions.CHECKPOINTS_DIRECTORY, "file:" + state.checkpoints())
            .set(CheckpointingOptions.CREATE_CHECKPOINT_SUB_DIR, false);
    flink = new EmbeddedFlink(mining.parallelism(), scratch, settings);
    try {
      LiveGraph.build(
          flink.environment(),
          connection,
          topicIds,
          mining.options(),
          GenerationFolder.ownedAt(state.generations()));
      // Claiming the checkpoint lets the next one be incremental, and removes it when it is spent.
      id =
          flink.submit(
              state
                  .newest()
                  .map(
                      path ->
                          SavepointRestoreSettings.forPath(
                              "file:" + path, false, RecoveryClaimMode.CLAIM))
                  .orElse(SavepointRestoreSettings.none()));
    } catch (Exception e) {
      flink.close();
      throw e;
    }
  }

  /**
   * Waits until every stage runs, which a completed checkpoint shows, or the user asks to stop. The
   * broker has only just answered, so a job that fails again and again here will not recover.
   */
  public void awaitReady(Interruption interruption) throws Exception {
    int failures = 0;
    while (!interruption.isRequested()) {
      CompletableFuture<String> checkpoint = flink.cluster().triggerCheckpoint(id);
      interruption.await(checkpoint);
      if (checkpoint.isDone() && !checkpoint.isCompletedExceptionally()) {
        return;
      }
      Optional<String> failure = newFailure();
      if (failure.isPresent() && ++failures == STARTS) {
        throw cannotRun(failure.get());
      }
      interruption.pause(RETRY);
    }
  }

  /** A failure that the job is recovering from, once. One that has ended the job is thrown. */
  public Optional<String> newFailure() throws Exception {
    AccessExecutionGraph graph = flink.cluster().getExecutionGraph(id).get();
    ErrorInfo failure = graph.getFailureInfo();
    String cause =
        failure == null
            ? "it was cancelled"
            : describe.apply(failure.getException().deserializeError(getClass().getClassLoader()));
    if (graph.getState().isGloballyTerminalState()) {
      throw cannotRun(cause);
    }
    if (failure == null || failure.getTimestamp() == reportedFailure) {
      return Optional.empty();
    }
    reportedFailure = failure.getTimestamp();
    return Optional.of(cause);
  }

  private static IOException cannotRun(String cause) {
    return new IOException(
        "the job cannot run: "
            + cause
            + " (if its state is damaged, remove the `state` folder under --data to have it rebuilt)");
  }

  /**
   * Takes a last checkpoint, and a second, whose barrier waits behind the first one's commit.
   * Returns whether that worked in time.
   */
  public boolean finish() throws InterruptedException {
    try {
      flink
          .cluster()
          .triggerCheckpoint(id)
          .thenCompose(first -> flink.cluster().triggerCheckpoint(id))
          .get(LAST_CHECKPOINT.toSeconds(), TimeUnit.SECONDS);
      return true;
    } catch (ExecutionException | TimeoutException e) {
      return false;
    }
  }

  @Override
  public void close() {
    flink.close();
  }
}
