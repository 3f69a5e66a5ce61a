package dev.paramine.job.options;

import dev.paramine.job.MiningGraph;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The {@code --parallelism} option. */
public final class Parallelism {
  private static final int MOST_BY_DEFAULT = 8;

  /** Shuffle buffers grow with its square. */
  private static final int MOST_IN_ONE_PROCESS = 64;

  @Spec(Spec.Target.MIXEE)
  private CommandSpec command;

  @Option(
      names = "--parallelism",
      paramLabel = "N",
      description =
          "Subtasks per stage; it never changes the result. Default: the cores, up to 8; in the job jar, Flink's.")
  private @Nullable Integer given;

  /** For work in this process. */
  public int get() {
    return orElse(
        Math.min(MOST_BY_DEFAULT, Runtime.getRuntime().availableProcessors()), MOST_IN_ONE_PROCESS);
  }

  int onCluster(int flinks) {
    return orElse(flinks, MiningGraph.MAX_PARALLELISM);
  }

  private int orElse(int fallback, int most) {
    int subtasks = given == null ? fallback : given;
    if (subtasks < 1 || subtasks > most) {
      throw new ParameterException(
          command.commandLine(), "--parallelism must be from 1 to " + most + ", not " + subtasks);
    }
    return subtasks;
  }
}
