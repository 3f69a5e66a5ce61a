package dev.paramine.cli;

import java.time.Duration;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The {@code --timeout} option. */
final class Patience {
  @Spec(Spec.Target.MIXEE)
  private CommandSpec command;

  @Option(
      names = "--timeout",
      paramLabel = "SECONDS",
      description = "Give up when the job shows no sign of life for this long. Default: 120.")
  private int seconds = 120;

  Duration get() {
    if (seconds < 1) {
      throw new ParameterException(
          command.commandLine(), "--timeout must be at least 1, not " + seconds);
    }
    return Duration.ofSeconds(seconds);
  }
}
