package dev.paramine.cli;

import dev.paramine.cli.embedded.EmbeddedBroker;
import dev.paramine.cli.embedded.Interruption;
import dev.paramine.cli.live.DataFolder;
import dev.paramine.cli.live.LiveJob;
import dev.paramine.cli.live.Monitor;
import dev.paramine.cli.terminal.Terminal;
import dev.paramine.core.mining.MiningCode;
import dev.paramine.core.mining.MiningOptions;
import dev.paramine.job.kafka.Connection;
import dev.paramine.job.kafka.KafkaCluster;
import dev.paramine.job.live.LiveGraph;
import dev.paramine.job.options.KafkaFlags;
import dev.paramine.job.options.MiningFlags;
import dev.paramine.schemas.Json;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParentCommand;
import picocli.CommandLine.Spec;

/** {@code paramine run}. */
@Command(
    name = "run",
    description = "Runs the live job, with a broker of its own unless you name one.")
final class RunCommand implements Callable<Integer> {
  private static final int DEFAULT_PORT = 9092;
  private static final int HIGHEST_PORT = 65_535;

  @Spec private CommandSpec command;
  @ParentCommand private Paramine paramine;

  @Option(
      names = "--data",
      required = true,
      paramLabel = "DIR",
      description =
          "For the job's state and its own broker's log. Started again on it, the job carries on.")
  private Path data;

  @Option(
      names = "--kafka-port",
      paramLabel = "N",
      description = "The port of its own broker, on loopback; 0 for any. Default: 9092.")
  private @Nullable Integer port;

  @Mixin private KafkaFlags kafka;
  @Mixin private MiningFlags mining;

  @Override
  public Integer call() throws Exception {
    MiningFlags.Resolved resolved = mining.resolve();
    Connection given = kafka.given();
    boolean embedded = given.bootstrapServers().isEmpty();
    if (port != null && (!embedded || port < 0 || port > HIGHEST_PORT)) {
      throw new ParameterException(
          command.commandLine(),
          embedded
              ? "--kafka-port must be from 0 to " + HIGHEST_PORT
              : "--kafka-port is for its own broker, and cannot go with another's address");
    }
    Interruption interruption = paramine.interruption().watch();
    try (DataFolder folder = new DataFolder(data);
        EmbeddedBroker broker =
            embedded
                ? new EmbeddedBroker(folder.kafka(), port == null ? DEFAULT_PORT : port, Map.of())
                : null) {
      while (!interruption.isRequested()) {
        run(broker == null ? given : given.at(broker.address()), resolved, folder, interruption);
      }
    }
    log("Stopped. Run it again on " + data + " to carry on.");
    return ExitStatus.DONE;
  }

  /** Runs the job until the user stops it, or until its topics are replaced under it. */
  private void run(
      Connection connection,
      MiningFlags.Resolved resolved,
      DataFolder folder,
      Interruption interruption)
      throws Exception {
    try (KafkaCluster cluster = new KafkaCluster(connection)) {
      cluster.prepareTopics(risk -> log("Warning: " + risk));
      List<String> topicIds = cluster.topicIds();
      Connection timed = cluster.forJob();
      if (interruption.isRequested()) {
        return;
      }
      DataFolder.State state = state(folder, topicIds, resolved.options());
      try (Monitor monitor = new Monitor(connection, cluster, topicIds, this::log);
          LiveJob job =
              new LiveJob(timed, resolved, topicIds, state, folder.scratch(), Failures::describe)) {
        job.awaitReady(interruption);
        if (interruption.isRequested()) {
          return;
        }
        command
            .commandLine()
            .getOut()
            .println(
                "ready: mining "
                    + connection.topics().articles()
                    + " at "
                    + connection.bootstrapServers()
                    + (state.newest().isPresent() ? ", carrying on from the last checkpoint" : ""));
        while (!interruption.isRequested() && !monitor.topicsReplaced()) {
          monitor.poll();
          job.newFailure()
              .ifPresent(
                  cause -> log("Restarting from the last checkpoint after a failure: " + cause));
          interruption.pause(Duration.ofSeconds(1));
        }
        if (!monitor.topicsReplaced() && !job.finish()) {
          log(
              "There was no time for a last checkpoint; the next start carries on from the one before.");
        }
      }
    }
  }

  private DataFolder.State state(DataFolder folder, List<String> topicIds, MiningOptions options)
      throws IOException {
    DataFolder.State state =
        folder.state(
            List.of(
                topicIds.toString(),
                Json.write(options.summary()),
                options.fingerprints().toString(),
                MiningCode.fingerprint(),
                String.valueOf(LiveGraph.STATE_VERSION)));
    if (state.replacedOther()) {
      log(
          "The options, packs, mining code or topics have changed: mining the articles topic again. Only the difference will be emitted.");
    }
    return state;
  }

  private void log(String line) {
    command.commandLine().getErr().println(Terminal.safe(line));
  }
}
