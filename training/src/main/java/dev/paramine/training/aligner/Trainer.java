package dev.paramine.training.aligner;

import dev.paramine.core.phrases.Aligner;
import dev.paramine.core.phrases.Combination;
import dev.paramine.core.phrases.Evidence;
import dev.paramine.core.phrases.Proposals;
import dev.paramine.core.phrases.Resources;
import dev.paramine.core.phrases.Systems;
import dev.paramine.core.phrases.Validation;
import dev.paramine.core.phrases.edits.EditCosts;
import dev.paramine.core.phrases.links.SpanPair;
import dev.paramine.core.phrases.neural.LinkNetwork;
import dev.paramine.core.phrases.statistical.WordAligner;
import dev.paramine.core.phrases.validation.Features;
import dev.paramine.core.phrases.validation.Validator;
import dev.paramine.training.aligner.gold.GoldPair;
import dev.paramine.training.aligner.gold.Parametric;
import dev.paramine.training.aligner.gold.Reference;
import dev.paramine.training.aligner.neural.NetworkTrainer;
import dev.paramine.training.aligner.statistical.Em;
import dev.paramine.training.aligner.statistical.ParallelCorpus;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Trains aligners. The same pairs and settings give the same aligner.
 *
 * @param restarts of the hill climbing for the edits' costs
 */
public record Trainer(Resources resources, int restarts, long seed) {
  /** The fewest gold pairs to train on. */
  public static final int FEWEST_PAIRS = 10;

  /** The most, so that training fits in 2 GB. */
  public static final int MOST_PAIRS = 10_000;

  /** The statistical system remembers its own corpus, so it meets each part untrained on it. */
  private static final int PARTS = 4;

  private static final int THRESHOLDS = 20;

  /** Trains both combinations. */
  public Aligner train(List<GoldPair> corpus) {
    if (corpus.size() < FEWEST_PAIRS || corpus.size() > MOST_PAIRS) {
      throw new IllegalArgumentException(
          "training takes from "
              + FEWEST_PAIRS
              + " to "
              + MOST_PAIRS
              + " gold pairs, not "
              + corpus.size());
    }
    Trainer own = forCorpus(corpus);
    Split split = Split.of(Example.of(corpus, own.resources), seed);
    return own.train(
        split.rest(), split.tuning(), tuneEdits(split.tuning()), EnumSet.allOf(Combination.class));
  }

  /** Gold in chunks does not say which words are linked, so there the shipped network does. */
  Trainer forCorpus(List<GoldPair> corpus) {
    boolean chunked = corpus.stream().allMatch(gold -> gold.chunks() != null);
    return new Trainer(
        resources.withWordLinker(chunked ? Aligner.shippedFor(resources).network() : null),
        restarts,
        seed);
  }

  EditCosts tuneEdits(List<Example> tuning) {
    return EditTuner.tune(tuning.stream().map(Example::gold).toList(), restarts, seed);
  }

  Aligner train(
      List<Example> training,
      List<Example> tuning,
      EditCosts costs,
      Set<Combination> combinations) {
    LinkNetwork network = combinations.contains(Combination.DEFAULT) ? network(training) : null;
    Systems systems = new Systems(statistical(training.stream()), costs, network);
    List<Systems> withoutPart =
        IntStream.range(0, PARTS)
            .mapToObj(
                part ->
                    statistical(
                        IntStream.range(0, training.size())
                            .filter(n -> n % PARTS != part)
                            .mapToObj(training::get)))
            .map(statistical -> new Systems(statistical, costs, network))
            .toList();
    Map<Combination, Validation> validations = new EnumMap<>(Combination.class);
    for (Combination combination : combinations) {
      Validator validator =
          validator(
              training,
              combination,
              n -> withoutPart.get(n % PARTS).propose(training.get(n).evidence(), combination));
      validations.put(
          combination,
          tuned(validator, tuning, evidence -> systems.propose(evidence, combination)));
    }
    return new Aligner("", resources, systems, validations);
  }

  private LinkNetwork network(List<Example> training) {
    return NetworkTrainer.train(
        training.stream()
            .map(example -> new NetworkTrainer.Example(example.gold(), example.evidence().cells()))
            .toList(),
        seed);
  }

  private static WordAligner statistical(Stream<Example> training) {
    ParallelCorpus corpus = new ParallelCorpus();
    training
        .map(example -> example.gold().pair())
        .forEach(
            pair -> {
              corpus.add(pair.a().stems(), pair.b().stems());
              corpus.add(pair.b().stems(), pair.a().stems());
            });
    return Em.ofParaphrases(corpus);
  }

  /**
   * The sure pairs are positive examples. The possible ones are negative in the paper, and else
   * every second one is positive.
   */
  private static Validator validator(
      List<Example> training, Combination combination, IntFunction<Proposals> proposals) {
    List<Features> candidates = new ArrayList<>();
    BitSet right = new BitSet();
    for (int n = 0; n < training.size(); n++) {
      Reference reference = training.get(n).reference();
      Validation.describe(proposals.apply(n))
          .forEach(
              (span, features) -> {
                Reference.Verdict verdict = reference.judge(span);
                if (verdict != Reference.Verdict.UNJUDGED) {
                  boolean half =
                      combination != Combination.PAPER
                          && verdict == Reference.Verdict.POSSIBLE
                          && candidates.size() % 2 == 0;
                  right.set(candidates.size(), half || verdict == Reference.Verdict.SURE);
                  candidates.add(features);
                }
              });
    }
    return ValidatorTrainer.train(candidates, right);
  }

  /** Takes the threshold with the best F-measure, averaged with its neighbours' against chance. */
  private static Validation tuned(
      Validator validator, List<Example> tuning, Function<Evidence, Proposals> systems) {
    Parametric[] counts = new Parametric[THRESHOLDS + 1];
    Arrays.fill(counts, Parametric.NONE);
    for (Example example : tuning) {
      Map<SpanPair, Double> scores =
          new Validation(validator, 0).accepted(systems.apply(example.evidence()));
      for (int step = 0; step <= THRESHOLDS; step++) {
        double threshold = (double) step / THRESHOLDS;
        scores.values().removeIf(score -> score < threshold);
        counts[step] = counts[step].plus(example.reference().score(scores.keySet()));
      }
    }
    int best =
        IntStream.range(1, THRESHOLDS)
            .boxed()
            .max(
                Comparator.comparingDouble(
                        (Integer step) ->
                            counts[step - 1].f1() + counts[step].f1() + counts[step + 1].f1())
                    .thenComparing(step -> -Math.abs(step - THRESHOLDS / 2)))
            .orElseThrow();
    return new Validation(validator, (double) best / THRESHOLDS);
  }
}
