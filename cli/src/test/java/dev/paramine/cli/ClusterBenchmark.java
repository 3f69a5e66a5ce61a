package dev.paramine.cli;

import dev.paramine.core.store.files.Scratch;
import dev.paramine.schemas.text.Terminal;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/**
 * Mines a corpus on a Flink cluster of two TaskManagers with a slot each, and prints the seconds of
 * processor time that those and the JobManager spent from the submission on. The arguments are the
 * file of JVM options, the inputs and the mining options. Run by {@code bench/parallelism}.
 */
final class ClusterBenchmark {
  private ClusterBenchmark() {}

  public static void main(String[] args) throws Exception {
    try (Scratch scratch = Scratch.create();
        Programs programs = new Programs(scratch.path().resolve("logs"))) {
      Path folder = scratch.path().resolve("cluster");
      FlinkCluster flink =
          new FlinkCluster(programs, folder, List.of("@" + args[0], "-XX:+UseParallelGC"));
      List<Process> managers = new ArrayList<>(List.of(flink.startSession()));
      managers.addAll(flink.startTaskManagersOfOneSlot(2));
      Duration before = spent(managers);
      flink.replay(List.of(args).subList(1, args.length), folder.resolve("result"));
      System.out.println(Terminal.format("%.1f", spent(managers).minus(before).toMillis() / 1e3));
    }
  }

  private static Duration spent(List<Process> processes) {
    return processes.stream()
        .map(process -> process.info().totalCpuDuration().orElseThrow())
        .reduce(Duration.ZERO, Duration::plus);
  }
}
