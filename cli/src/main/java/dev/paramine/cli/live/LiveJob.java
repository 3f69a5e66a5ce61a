package dev.paramine.cli.live;

import dev.paramine.cli.embedded.EmbeddedFlink;
import dev.paramine.cli.embedded.Interruption;
import dev.paramine.core.mining.MiningOptions;
import dev.paramine.job.kafka.Connection;
import dev.paramine.job.live.LiveGraph;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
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

  private final EmbeddedFlink flink;
  private final Consumer<String> log;
  private final JobID id;
  private long reportedFailure;

  /** Submits the job. */
  public LiveJob(
      Connection connection,
      MiningOptions options,
      int parallelism,
      DataFolder.State state,
      Path scratch,
      Consumer<String> log)
      throws Exception {
    this.log = log;
    Configuration settings =
        LiveGraph.configuration()
            .set(CheckpointingOptions.CHECKPOINTS_DIRECTORY, "file:" + state.checkpoints())
            .set(CheckpointingOptions.CREATE_CHECKPOINT_SUB_DIR, false);
    flink = new EmbeddedFlink(parallelism, scratch, settings);
    try {
      LiveGraph.build(flink.environment(), connection, options, state.generations().toString());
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

  /** Waits until every stage runs, which a completed checkpoint shows, or the user asks to stop. */
  public void awaitReady(Interruption interruption) throws Exception {
    while (!interruption.isRequested()) {
      CompletableFuture<String> checkpoint = flink.cluster().triggerCheckpoint(id);
      interruption.await(checkpoint);
      if (checkpoint.isDone() && !checkpoint.isCompletedExceptionally()) {
        return;
      }
      check();
      interruption.pause(RETRY);
    }
  }

  /** Reports a failure that the job is recovering from, and throws one that has ended it. */
  public void check() throws Exception {
    AccessExecutionGraph graph = flink.cluster().getExecutionGraph(id).get();
    ErrorInfo failure = graph.getFailureInfo();
    String cause =
        failure == null
            ? ""
            : KafkaCluster.rootMessage(
                failure.getException().deserializeError(getClass().getClassLoader()));
    if (graph.getState().isGloballyTerminalState()) {
      throw new IOException(
          "the job has ended: "
              + cause
              + " (if its state is damaged, remove the `state` folder under --data to have it rebuilt)");
    }
    if (failure != null && failure.getTimestamp() != reportedFailure) {
      reportedFailure = failure.getTimestamp();
      log.accept("Restarting from the last checkpoint after a failure: " + cause);
    }
  }

  /** Takes a last checkpoint, and a second, whose barrier waits behind the first one's commit. */
  public void finish() {
    try {
      flink
          .cluster()
          .triggerCheckpoint(id)
          .thenCompose(first -> flink.cluster().triggerCheckpoint(id))
          .get(LAST_CHECKPOINT.toSeconds(), TimeUnit.SECONDS);
    } catch (ExecutionException | TimeoutException e) {
      log.accept(
          "There was no time for a last checkpoint; the next start carries on from the one before.");
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  @Override
  public void close() {
    flink.close();
  }
}
