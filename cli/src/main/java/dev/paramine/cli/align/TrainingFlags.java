package dev.paramine.cli.align;

import dev.paramine.cli.common.RejectionLog;
import dev.paramine.core.knowledge.thesaurus.ThesaurusWriter;
import dev.paramine.core.phrases.Aligner;
import dev.paramine.core.phrases.language.Language;
import dev.paramine.core.store.files.Scratch;
import dev.paramine.local.progress.Progress;
import dev.paramine.producers.pairs.BitextReader;
import dev.paramine.producers.pairs.WordnetReader;
import dev.paramine.schemas.text.Terminal;
import dev.paramine.training.aligner.Trainer;
import dev.paramine.training.aligner.pivot.Bitext;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalDouble;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The options that say how an aligner is trained. */
final class TrainingFlags {
  private static final int MOST_RESTARTS = 1000;

  @Spec(Spec.Target.MIXEE)
  private CommandSpec command;

  @Option(
      names = "--bitext",
      paramLabel = "FILE",
      description = "Lines of English, a tab and French, for pivoting. May be repeated.")
  private List<String> bitexts = List.of();

  @Option(
      names = "--wordnet",
      paramLabel = "FILE",
      description = "A French .tab file of the Open Multilingual Wordnet. May be repeated.")
  private List<String> wordnets = List.of();

  @Option(
      names = "--tables",
      paramLabel = "PACK",
      description = "An aligner pack whose bitext and wordnet to use again, in place of those two.")
  private @Nullable Path tables;

  @Option(
      names = "--no-encoder",
      description =
          "Does without the sentence encoder: several times as fast, and a little less exact.")
  private boolean noEncoder;

  @Option(
      names = "--restarts",
      paramLabel = "N",
      description = "Random restarts in tuning the edits' costs. Default: 10; the paper has 100.")
  private int restarts = 10;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "Of the splits and of training. Default: 1.")
  private long seed = 1;

  void check() {
    if (tables != null && !(bitexts.isEmpty() && wordnets.isEmpty())) {
      throw new ParameterException(
          command.commandLine(), "give either --tables, or --bitext and --wordnet");
    }
    if (restarts < 0 || restarts > MOST_RESTARTS) {
      throw new ParameterException(
          command.commandLine(),
          "--restarts must be from 0 to " + MOST_RESTARTS + ", not " + restarts);
    }
  }

  /** Whether all that is asked for is a wordnet, which weights need not be trained with. */
  boolean isWordnetAlone() {
    return !wordnets.isEmpty() && bitexts.isEmpty();
  }

  /** Builds the tables, if any are asked for, in a folder that has to outlast the trainer. */
  Trainer trainer(
      Scratch scratch,
      @Nullable Charset encoding,
      RejectionLog rejected,
      Consumer<Progress.Stage> progress)
      throws IOException {
    Path built = scratch.path().resolve("tables.pack");
    if (tables != null) {
      return new Trainer(Aligner.open(tables).resources().withEncoder(!noEncoder), restarts, seed);
    }
    ThesaurusWriter wordnet = new ThesaurusWriter();
    for (String path : wordnets) {
      AtomicLong lemmas = new AtomicLong();
      WordnetReader.read(
          path,
          encoding,
          (synset, lemma) -> {
            lemmas.incrementAndGet();
            wordnet.add(Language.FRENCH.entry(lemma), synset);
          },
          rejected);
      if (lemmas.get() == 0) {
        throw new IOException(path + ": has no lemma for --wordnet");
      }
    }
    Bitext bitext = new Bitext();
    AtomicLong passedOver = new AtomicLong();
    for (String path : bitexts) {
      BitextReader.read(
          path,
          encoding,
          (english, french) -> {
            passedOver.addAndGet(bitext.add(english, french) ? 0 : 1);
            progress.accept(
                new Progress.Stage(
                    "Reading", OptionalDouble.empty(), bitext.size(), "translation"));
          },
          rejected);
    }
    if (!bitexts.isEmpty() && bitext.size() == 0) {
      throw new IOException(
          String.join(", ", bitexts)
              + ": no translation of up to "
              + Bitext.MOST_TOKENS
              + " tokens for --bitext");
    }
    if (passedOver.get() > 0) {
      Progress.interrupt(
          command.commandLine().getErr(),
          Terminal.format(
              "Passed over %s: those of more than %d tokens, and any after the first %,d.",
              Terminal.count(passedOver.get(), "translation"),
              Bitext.MOST_TOKENS,
              Bitext.MOST_PAIRS));
    }
    progress.accept(
        new Progress.Stage("Pivoting", OptionalDouble.empty(), bitext.size(), "translation"));
    return new Trainer(bitext.toResources(wordnet, built).withEncoder(!noEncoder), restarts, seed);
  }
}
