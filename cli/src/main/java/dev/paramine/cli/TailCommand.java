package dev.paramine.cli;

import dev.paramine.cli.embedded.Interruption;
import dev.paramine.cli.live.ResultRecords;
import dev.paramine.cli.terminal.PairView;
import dev.paramine.cli.terminal.Terminal;
import dev.paramine.core.state.Change;
import dev.paramine.job.kafka.Connection;
import dev.paramine.job.kafka.TopicReader;
import dev.paramine.job.options.KafkaFlags;
import dev.paramine.schemas.Json;
import dev.paramine.schemas.Pair;
import java.io.IOException;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.BiConsumer;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParentCommand;
import picocli.CommandLine.Spec;

/** {@code paramine tail}. */
@Command(
    name = "tail",
    description = "Prints the current pairs, and then pairs as they come and go.")
final class TailCommand implements Callable<Integer> {
  private static final Duration PATIENCE = Duration.ofMinutes(1);

  @Spec private CommandSpec command;
  @ParentCommand private Paramine paramine;

  @Option(
      names = "--json",
      description = "A line for each: the pair, or {\"id\": ..., \"deleted\": true}.")
  private boolean json;

  @Option(names = "--new", description = "Leave out the pairs that are there already.")
  private boolean onlyNew;

  @Option(names = "--once", description = "Stop after the current pairs.")
  private boolean once;

  @Mixin private KafkaFlags kafka;

  /** Kept so that a retraction, which has only an id, can be shown with its text. */
  private final Map<String, Pair> current = new LinkedHashMap<>();

  private record Retraction(String id, boolean deleted) {}

  @Override
  public Integer call() throws IOException {
    Connection connection = kafka.reached();
    Interruption interruption = paramine.interruption().watch();
    PrintWriter out = command.commandLine().getOut();
    PairView view = new PairView(Ansi.AUTO.enabled());
    try (TopicReader pairs = new TopicReader(connection, List.of(connection.topics().pairs()))) {
      pairs.readTo(
          pairs.committedEnds(),
          PATIENCE,
          interruption::check,
          record -> take(record, (pair, added) -> {}));
      BiConsumer<Pair, Boolean> print =
          (pair, added) ->
              out.println(
                  json
                      ? Json.write(added ? pair : new Retraction(pair.id(), true))
                      : view.show(pair, added));
      if (!onlyNew) {
        current.values().stream()
            .takeWhile(pair -> !out.checkError())
            .forEach(pair -> print.accept(pair, true));
      }
      if (!once) {
        command
            .commandLine()
            .getErr()
            .println(
                Terminal.count(current.size(), "pair")
                    + " so far; following "
                    + connection.topics().pairs()
                    + " until Ctrl-C.");
      }
      while (!once && !interruption.isRequested() && !out.checkError()) {
        pairs.poll().forEach(record -> take(record, print));
      }
    }
    return ExitStatus.DONE;
  }

  private void take(ConsumerRecord<byte[], byte[]> record, BiConsumer<Pair, Boolean> changed) {
    new ResultRecords(command.commandLine().getErr())
        .parse(record, Pair.class)
        .ifPresent(change -> take(change, changed));
  }

  private void take(Change<Pair> change, BiConsumer<Pair, Boolean> changed) {
    Pair pair = change.value();
    Pair before = current.remove(change.id());
    if (pair != null) {
      current.put(change.id(), pair);
      changed.accept(pair, true);
    } else if (before != null) {
      changed.accept(before, false);
    }
  }
}
