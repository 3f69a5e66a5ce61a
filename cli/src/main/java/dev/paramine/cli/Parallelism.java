package dev.paramine.cli;

import dev.paramine.cli.embedded.EmbeddedFlink;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The {@code --parallelism} option. */
final class Parallelism {
  private static final int MOST_BY_DEFAULT = 8;

  @Spec(Spec.Target.MIXEE)
  private CommandSpec command;

  @Option(
      names = "--parallelism",
      paramLabel = "N",
      description = "Subtasks per stage; it never changes the result. Default: the cores, up to 8.")
  private @Nullable Integer given;

  int get() {
    if (given == null) {
      return Math.min(MOST_BY_DEFAULT, Runtime.getRuntime().availableProcessors());
    }
    if (given < 1 || given > EmbeddedFlink.MOST_PARALLEL) {
      throw new ParameterException(
          command.commandLine(),
          "--parallelism must be from 1 to " + EmbeddedFlink.MOST_PARALLEL + ", not " + given);
    }
    return given;
  }
}
