package dev.paramine.cli.align;

import dev.paramine.cli.common.ExitStatus;
import dev.paramine.cli.common.RejectionLog;
import dev.paramine.cli.common.Root;
import dev.paramine.core.phrases.Aligner;
import dev.paramine.core.phrases.Alignment;
import dev.paramine.core.phrases.Combination;
import dev.paramine.core.phrases.IndividualSystem;
import dev.paramine.core.phrases.language.SentencePair;
import dev.paramine.core.phrases.mined.Sightings;
import dev.paramine.core.store.files.Scratch;
import dev.paramine.job.options.Parallelism;
import dev.paramine.job.results.ResultWriter;
import dev.paramine.local.results.ResultFolder;
import dev.paramine.producers.pairs.PairReader;
import dev.paramine.producers.pairs.RawPair;
import dev.paramine.schemas.Rejection;
import dev.paramine.schemas.Summary;
import dev.paramine.schemas.text.Terminal;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;
import picocli.CommandLine.Spec;

/** {@code paramine align}. */
@Command(
    name = "align",
    description = "Finds the phrases that differ within pairs of related sentences.",
    subcommands = {AlignTrainCommand.class, AlignEvalCommand.class, AlignSelectCommand.class})
public final class AlignCommand implements Callable<Integer> {
  @Spec private CommandSpec command;
  @ParentCommand private Root paramine;

  @Parameters(
      arity = "0..1",
      paramLabel = "PAIRS",
      description = "JSON Lines of id, a and b; TSV; or lines of a ||| b. - is standard input.")
  private @Nullable String pairs;

  @Mixin private AlignInput input;

  @Option(
      names = "--aligner",
      paramLabel = "PACK",
      description = "A pack from `align train`. Default: the shipped weights, without pivoting.")
  private @Nullable Path pack;

  @Option(
      names = "--profile",
      paramLabel = "default|paper",
      converter = AlignNames.Combinations.class,
      description = "paper keeps to the paper's four systems and its features.")
  private Combination combination = Combination.DEFAULT;

  @Option(
      names = "--system",
      paramLabel = "NAME",
      converter = AlignNames.Systems.class,
      description = "One system alone, unvalidated: statistical, terms, edits, pivot or encoder.")
  private @Nullable IndividualSystem system;

  @Option(
      names = "--min-score",
      paramLabel = "S",
      description = "The least score of a phrase pair, from 0 to 1. Default: as tuned for F1.")
  private @Nullable Double minScore;

  @Option(
      names = "--minimal",
      description = "Leaves out the phrase pairs that have another within them.")
  private boolean minimal;

  @Option(
      names = "--format",
      paramLabel = "jsonl|pharaoh|text",
      description = "JSON Lines (the default), i-j links, or a view to read.")
  private AlignFormat format = AlignFormat.JSONL;

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "Also counts the phrase pairs into a result folder, which `export` reads.")
  private @Nullable Path out;

  @Mixin private Parallelism parallelism;

  private boolean toldOfWordnet;

  @Override
  public Integer call() throws IOException {
    if (pairs == null) {
      throw new ParameterException(
          command.commandLine(),
          "give a file of PAIRS, - for standard input, or one of train, eval and select");
    }
    if (minScore != null && !(minScore >= 0 && minScore <= 1)) {
      throw new ParameterException(
          command.commandLine(), "--min-score must be from 0 to 1, not " + minScore);
    }
    if (system != null && !combination.systems().contains(system)) {
      throw new ParameterException(
          command.commandLine(), "--profile " + combination + " has no " + system + " system");
    }
    RejectionLog rejected = new RejectionLog(command.commandLine().getErr());
    if (out == null) {
      alignAll(pairs, aligner(), rejected, null);
    } else {
      alignInto(ResultFolder.at(out), pairs, rejected);
    }
    return ExitStatus.done(rejected.count());
  }

  private void alignInto(ResultFolder folder, String file, RejectionLog rejected)
      throws IOException {
    Aligner aligner = aligner();
    Summary.Options options =
        new Summary.Options(
            combination.toString(),
            0,
            0,
            "wordnet",
            "learnt",
            pack == null ? "shipped" : Summary.Options.PACK,
            0);
    try (Scratch scratch = Scratch.create();
        ResultWriter result = new ResultWriter(scratch.path())) {
      alignAll(file, aligner, rejected.andThen(result::rejection), new PhraseTable(result));
      Summary summary =
          folder.put(
              result,
              options,
              Map.of("aligner", aligner.fingerprint()),
              null,
              paramine.interruption());
      notice(
          "Counted "
              + Terminal.count(summary.phrases(), "phrase pair")
              + " into "
              + Terminal.safe(folder.toString())
              + ".");
    }
  }

  private void alignAll(
      String file, Aligner tuned, Consumer<Rejection> rejected, @Nullable PhraseTable table)
      throws IOException {
    Aligner aligner = minScore == null ? tuned : tuned.accepting(minScore);
    try (Workers workers = new Workers(parallelism.get())) {
      try {
        PairReader.read(
            file,
            input.encoding(),
            false,
            raw -> workers.inOrder(() -> align(aligner, raw, rejected, table)),
            rejection -> workers.inOrder(() -> () -> reject(rejection, rejected)));
      } finally {
        workers.finish();
      }
    }
  }

  /** Refuses what stands between {@code align} and a subcommand, which would not see it. */
  static void requireNothingBefore(CommandSpec subcommand) {
    if (!subcommand.parent().commandLine().getParseResult().matchedArgs().isEmpty()) {
      throw new ParameterException(
          subcommand.commandLine(), "options and files go after `align " + subcommand.name() + "`");
    }
  }

  private Aligner aligner() throws IOException {
    Aligner aligner = pack == null ? Aligner.builtIn() : Aligner.open(pack);
    if (!aligner.resources().pivots()) {
      String remedy =
          "train with gold pairs and translations, `paramine align train GOLD --bitext FILE --out PACK`, and give --aligner PACK";
      if (system == IndividualSystem.PIVOT) {
        throw new IOException("the pivot system needs a paraphrase table; " + remedy);
      } else if (system == null && combination == Combination.PAPER) {
        // Beside the encoder, pivoting adds too little to be worth a notice.
        notice("Pivoting is off; to turn it on, " + remedy + ".");
      }
    }
    return aligner;
  }

  /** Aligns a pair, and returns what prints and counts it. */
  private Runnable align(
      Aligner aligner, RawPair raw, Consumer<Rejection> rejected, @Nullable PhraseTable table) {
    List<Rejection> refusal = new ArrayList<>();
    SentencePair pair = input.pair(raw, refusal::add);
    if (pair == null) {
      return () -> reject(refusal.get(0), rejected);
    }
    Alignment found =
        system == null
            ? aligner.align(pair, combination)
            : aligner.align(pair, combination, system);
    Alignment kept = minScore == null ? found : found.from(minScore);
    String shown =
        format.show(
            raw.id(),
            pair,
            minimal ? new Alignment(kept.links(), kept.minimal(), kept.contrasts()) : kept);
    return () -> {
      if (!toldOfWordnet && !aligner.resources().hasWordnet(pair.language())) {
        toldOfWordnet = true;
        notice(
            "French synonyms are off. To turn them on, run `paramine align train --wordnet FILE --out PACK`"
                + " with a French .tab file of the Open Multilingual Wordnet, and give --aligner PACK.");
      }
      print(shown);
      if (table != null) {
        table.add(
            raw, Sightings.of(pair, kept, AlignInput.text(raw.a()), AlignInput.text(raw.b())));
      }
    };
  }

  private void notice(String line) {
    command.commandLine().getErr().println(line);
  }

  /** Pharaoh's lines have no ids, so a rejected pair keeps its place. */
  private void reject(Rejection rejection, Consumer<Rejection> rejected) {
    rejected.accept(rejection);
    if (format == AlignFormat.PHARAOH) {
      print("");
    }
  }

  private void print(String line) {
    PrintWriter stdout = command.commandLine().getOut();
    stdout.println(line);
    if (stdout.checkError()) {
      throw new UncheckedIOException(new IOException("standard output cannot be written"));
    }
  }
}
