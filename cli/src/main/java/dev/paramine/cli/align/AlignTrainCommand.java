package dev.paramine.cli.align;

import dev.paramine.cli.common.ExitStatus;
import dev.paramine.cli.common.PackTarget;
import dev.paramine.cli.common.RejectionLog;
import dev.paramine.core.phrases.Aligner;
import dev.paramine.core.store.files.Scratch;
import dev.paramine.local.progress.Progress;
import dev.paramine.schemas.text.Terminal;
import dev.paramine.training.aligner.Trainer;
import dev.paramine.training.aligner.gold.GoldPair;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicReference;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code paramine align train}. */
@Command(
    name = "train",
    description =
        "Builds an aligner pack from gold alignments, or adds a French wordnet to the shipped one.")
final class AlignTrainCommand implements Callable<Integer> {
  static final String GOLD = "JSON Lines of a and b as tokens, with their sure and possible links.";

  @Spec private CommandSpec command;

  @Parameters(
      arity = "0..*",
      paramLabel = "GOLD",
      description = GOLD + " Not needed for --wordnet alone.")
  private List<String> files = List.of();

  @Option(names = "--out", required = true, paramLabel = "PACK", description = "The pack to write.")
  private Path out;

  @Mixin private AlignInput input;
  @Mixin private TrainingFlags training;

  @Override
  @SuppressWarnings("try") // The progress bar only has to be open.
  public Integer call() throws IOException {
    AlignCommand.requireNothingBefore(command);
    training.check();
    if (files.isEmpty() && !training.isWordnetAlone()) {
      throw new ParameterException(
          command.commandLine(),
          "give GOLD, a file of aligned pairs to learn from; only --wordnet can be added to the shipped weights without it");
    }
    PackTarget.check(out);
    PrintWriter err = command.commandLine().getErr();
    RejectionLog rejected = new RejectionLog(err);
    List<GoldPair> corpus = new ArrayList<>();
    for (String file : files) {
      corpus.addAll(input.gold(file, rejected));
    }
    if (!files.isEmpty()
        && (corpus.size() < Trainer.FEWEST_PAIRS || corpus.size() > Trainer.MOST_PAIRS)) {
      throw new IOException(
          Terminal.format(
              "training takes from %d to %,d gold pairs, not %,d",
              Trainer.FEWEST_PAIRS, Trainer.MOST_PAIRS, corpus.size()));
    }
    Progress.Stage learning =
        new Progress.Stage("Training", OptionalDouble.empty(), corpus.size(), "pair");
    AtomicReference<Progress.Stage> stage = new AtomicReference<>(learning);
    try (Scratch scratch = Scratch.create();
        Progress progress = new Progress(err, stage::get)) {
      Trainer trainer = training.trainer(scratch, input.encoding(), rejected, stage::set);
      stage.set(learning);
      (files.isEmpty()
              ? Aligner.shippedFor(trainer.resources()).using(trainer.resources())
              : trainer.train(corpus))
          .save(out);
    }
    command
        .commandLine()
        .getOut()
        .println(
            "Wrote an aligner from "
                + (files.isEmpty()
                    ? "the shipped weights and the wordnet"
                    : Terminal.count(corpus.size(), "gold pair"))
                + " to "
                + Terminal.safe(out.toString())
                + rejected.summary());
    return ExitStatus.done(rejected.count());
  }
}
