package dev.paramine.job.submit;

import dev.paramine.job.MiningGraph;
import dev.paramine.job.batch.ArticleFiles;
import dev.paramine.job.batch.BatchGraph;
import dev.paramine.job.options.MiningFlags;
import java.util.List;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The job of {@code replay} on a Flink cluster. It fails by throwing, as the live job does. */
@Command(
    name = "flink run --class dev.paramine.job.submit.ReplayJob paramine-job.jar",
    description = "Mines files to the end, and writes a result folder.",
    sortOptions = false)
public final class ReplayJob extends Submission {
  @Parameters(
      arity = "1..*",
      paramLabel = "INPUT",
      description = "The URI of a file of articles in JSON Lines, or of a folder of such files.")
  private List<String> inputs = List.of();

  @Option(
      names = "--out",
      required = true,
      paramLabel = "URI",
      description = "The result folder, which must be new or empty.")
  private String out = "";

  @Option(
      names = "--same-id",
      paramLabel = "WHAT",
      description = "For one id in two files: stop (default), or replace the earlier article.")
  private SameId sameId = SameId.STOP;

  @Mixin private MiningFlags mining;

  private enum SameId {
    STOP,
    REPLACE
  }

  private ReplayJob() {}

  /** Checks the places and submits the job. */
  public static void main(String[] args) throws Exception {
    new ReplayJob().run(args);
  }

  @Override
  void submit(StreamExecutionEnvironment environment) throws Exception {
    MiningFlags.Resolved resolved = mining.resolveOnCluster(environment.getParallelism());
    environment.configure(MiningGraph.configuration());
    environment.configure(MiningGraph.stageByStage());
    environment.setParallelism(resolved.parallelism());
    BatchGraph.build(
        environment, ArticleFiles.at(inputs, sameId == SameId.REPLACE), resolved.options(), out);
    environment.execute("Paramine replay");
  }
}
