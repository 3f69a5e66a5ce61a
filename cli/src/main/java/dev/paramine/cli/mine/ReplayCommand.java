package dev.paramine.cli.mine;

import static java.util.Objects.requireNonNull;

import dev.paramine.cli.common.ExitStatus;
import dev.paramine.cli.common.ResultReport;
import dev.paramine.cli.common.Root;
import dev.paramine.cli.input.Input;
import dev.paramine.cli.input.InputFlags;
import dev.paramine.core.mining.MiningOptions;
import dev.paramine.core.mining.PackFile;
import dev.paramine.core.mining.WarmUp;
import dev.paramine.core.statements.templates.Count;
import dev.paramine.core.store.files.Scratch;
import dev.paramine.job.GenerationFolder;
import dev.paramine.job.MiningGraph;
import dev.paramine.job.options.MiningFlags;
import dev.paramine.job.results.Line;
import dev.paramine.job.results.ResultWriter;
import dev.paramine.local.embedded.EmbeddedFlink;
import dev.paramine.local.embedded.Interruption;
import dev.paramine.local.progress.Progress;
import dev.paramine.local.results.ResultFolder;
import dev.paramine.schemas.Json;
import dev.paramine.schemas.Summary;
import dev.paramine.schemas.text.Decoding;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;
import picocli.CommandLine.Spec;

/** {@code paramine replay}. */
@Command(name = "replay", description = "Mines files to the end, and writes a result folder.")
public final class ReplayCommand implements Callable<Integer> {
  @Spec private CommandSpec command;
  @ParentCommand private Root paramine;

  @Parameters(arity = "1..*", paramLabel = "INPUT", description = Input.DESCRIPTION)
  private List<String> inputs;

  @Option(
      names = "--out",
      required = true,
      paramLabel = "DIR",
      description = "The result folder. An earlier result there is replaced.")
  private Path out;

  @Option(names = "--keep-going", description = Input.KEEP_GOING)
  private boolean keepGoing;

  @Mixin private MiningFlags flags;
  @Mixin private InputFlags reading;

  @Override
  public Integer call() throws Exception {
    MiningFlags.Resolved resolved = flags.resolve();
    ResultFolder folder = ResultFolder.at(out);
    if (resolved.options().events()) {
      folder.checkRoomForEvents();
    }
    Summary summary;
    Interruption interruption = paramine.interruption().watch();
    try (Scratch scratch = Scratch.create();
        ResultWriter result = new ResultWriter(scratch.path())) {
      MiningOptions used =
          resolved.options().withVectors(mine(resolved, scratch.path(), result, interruption));
      summary =
          folder.put(
              result,
              resolved.options().summary(),
              used.fingerprints(),
              resolved.options().files(),
              interruption);
    }
    new ResultReport(command.commandLine().getOut(), summary, folder).print();
    return ExitStatus.done(summary.rejected());
  }

  /** Returns the vectors that typed the result. */
  @SuppressWarnings("try") // The progress bar only has to be open.
  private PackFile mine(
      MiningFlags.Resolved resolved, Path scratch, ResultWriter result, Interruption interruption)
      throws Exception {
    PrintWriter err = command.commandLine().getErr();
    AtomicReference<@Nullable PackFile> vectors =
        new AtomicReference<>(resolved.options().vectors());
    try (Input input = new Input(inputs, reading, keepGoing, result::rejection, err);
        Progress progress = new Progress(err, () -> stage(input, result));
        EmbeddedFlink flink =
            new EmbeddedFlink(
                resolved.parallelism(),
                scratch,
                EmbeddedFlink.stageByStage(resolved.parallelism()))) {
      GenerationFolder generations = GenerationFolder.at(scratch);
      MiningGraph graph = MiningGraph.mine(flink.read(input), resolved.options(), generations);
      graph
          .byFile()
          .forEach(
              (file, changes) ->
                  flink.write(file, changes, change -> result.line(Line.of(file, change))));
      for (int i = 0; i < graph.tallies().size(); i++) {
        flink.write("tallies-" + i, graph.tallies().get(i), result::tally);
      }
      flink.write(
          "generations",
          graph.generations(),
          generation -> vectors.set(generations.pack(generation)));
      CompletableFuture<Void> loading =
          CompletableFuture.runAsync(() -> WarmUp.run(resolved.options()));
      try {
        flink.run(interruption);
      } finally {
        // If a model cannot be loaded, only the first attempt says why.
        loading.join();
      }
      Path earlier = out.resolve("summary.json");
      if (input.hasGaps() && Files.exists(earlier)) {
        Summary before = Json.read(Decoding.text(Files.readAllBytes(earlier)), Summary.class);
        input.refuseLoss(before.articles(), result.count(Count.ARTICLES), "article");
        input.refuseLoss(before.sentences(), result.count(Count.SENTENCES), "sentence");
      }
    }
    return requireNonNull(vectors.get());
  }

  private static Progress.Stage stage(Input input, ResultWriter result) {
    long typed = result.count(Count.ARTICLES);
    if (!input.hasEnded()) {
      return input.progress();
    }
    long read = result.count(Count.ARTICLES_READ);
    if (typed == 0) {
      return Progress.Stage.of(
          "Finding names", read, OptionalLong.of(input.articles()), read, "article");
    } else if (result.pairChanges() > 0) {
      return new Progress.Stage("Aligning", OptionalDouble.empty(), result.pairChanges(), "pair");
    } else if (typed < read) {
      return Progress.Stage.of("Typing", typed, OptionalLong.of(read), typed, "article");
    }
    return new Progress.Stage(
        "Pairing", OptionalDouble.empty(), result.count(Count.DISTINCT_TEMPLATES), "template");
  }
}
