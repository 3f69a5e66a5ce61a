package dev.paramine.cli.mine;

import static dev.paramine.schemas.text.Terminal.format;

import dev.paramine.cli.terminal.RelationView;
import dev.paramine.core.clusters.Linkage;
import dev.paramine.core.equivalence.candidates.Nearness;
import dev.paramine.core.equivalence.verdict.Evidence;
import dev.paramine.core.equivalence.verdict.Feature;
import dev.paramine.core.equivalence.verdict.Verdict;
import dev.paramine.core.equivalence.verdict.Verifier;
import dev.paramine.core.equivalence.verdict.Weights;
import dev.paramine.core.mining.MiningOptions;
import dev.paramine.core.mining.Profile;
import dev.paramine.core.statements.templates.Template;
import dev.paramine.core.statements.vectors.SparseVector;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** Prints why two templates are or are not a pair, were they alone in their type set. */
record PairExplanation(MiningOptions options, Consumer<String> out) {
  void explain(Optional<Template> one, Optional<Template> other) {
    Optional<String> obstacle =
        one.isEmpty() || other.isEmpty()
            ? Optional.of("both sentences must make a template")
            : compare(one.get(), other.get());
    out.accept(
        obstacle
            .map(why -> "Not a pair: " + why + ".")
            .orElseGet(() -> conclusion(one.orElseThrow(), other.orElseThrow())));
  }

  private String conclusion(Template one, Template other) {
    List<Template> both = ordered(one, other);
    return options.profile() == Profile.PAPER
            || options.stages().judge().compare(both.get(0), both.get(1)).isEquivalent()
        ? "A pair. In a corpus, other templates can still keep the two in different clusters."
        : "A pair, but not of equivalents, so it joins no clusters.";
  }

  /** The job always puts the smaller id first, and ties between roles depend on the order. */
  private static List<Template> ordered(Template one, Template other) {
    return Stream.of(one, other).sorted(Comparator.comparing(Template::id)).toList();
  }

  private Optional<String> compare(Template one, Template other) {
    if (one.id().equals(other.id())) {
      return Optional.of("they make the same template, and so add to its support");
    }
    if (!one.types().equals(other.types())) {
      return Optional.of("their slot types differ: " + one.types() + " and " + other.types());
    }
    if (options.overrides().forbids(one, other)) {
      return Optional.of("the overrides forbid it");
    }
    Template a = ordered(one, other).get(0);
    Template b = ordered(one, other).get(1);
    List<String> names =
        options.stages().linker().roles(a, b).stream().map(a.parse().distinctSlots()::get).toList();
    out.accept("Roles      " + a.text());
    out.accept("           " + b.parse().renamed(names).write());
    return options.profile() == Profile.PAPER ? compareVectors(a, b) : verify(a, b);
  }

  private Optional<String> compareVectors(Template a, Template b) {
    out.accept(
        format(
            "Vectors    %,d and %,d features by Equation 1", a.vector().size(), b.vector().size()));
    if (a.vector().size() == 0 || b.vector().size() == 0) {
      return Optional.of(
          "too few features are shared by all the words of one template; --vectors from a larger corpus would help");
    }
    double score = Linkage.score(a.vector(), b.vector());
    out.accept(
        format(
            "Distance   %.4f, for a score of %.4f",
            Math.sqrt(a.vector().squaredDistance(b.vector())), score));
    return stopRule(a.vector(), b.vector()).or(() -> leastScore(score));
  }

  private Optional<String> verify(Template a, Template b) {
    Verdict verdict = options.stages().judge().compare(a, b);
    if (verdict.relation() == null) {
      return Optional.of(String.join("; ", verdict.reasons()));
    }
    out.accept("Relation   " + RelationView.words(verdict.relation()));
    verdict.reasons().forEach(reason -> out.accept("           " + reason));
    out.accept(
        format(
            "Score      %.4f, from log odds of %.2f for a perfect pair",
            verdict.score(), Weights.builtIn().bias()));
    printCosts(verdict.evidence());
    Nearness nearness = options.stages().nearness();
    if (Double.isInfinite(nearness.distance(nearness.point(a), nearness.point(b)))) {
      return Optional.of(
          "their content words are too far apart for them to be proposed as candidates");
    }
    if (verdict.isEquivalent()
        && !options.stages().judge().takeSameFillers(a, b, verdict.roles())) {
      return Optional.of(
          "they belong in one cluster, but a slot has another article, number or preposition in each");
    }
    return leastScore(verdict.score())
        .or(() -> verdict.isEquivalent() ? stopRule(position(a), position(b)) : Optional.empty());
  }

  private static SparseVector position(Template template) {
    return SparseVector.dense(Verifier.position(template).unit());
  }

  /** The features that lower the score most. */
  private void printCosts(Evidence evidence) {
    ToDoubleFunction<Feature> effect = feature -> Weights.builtIn().effect(feature, evidence);
    Stream.of(Feature.values())
        .filter(feature -> effect.applyAsDouble(feature) < -0.1)
        .sorted(Comparator.comparingDouble(effect))
        .limit(4)
        .forEach(
            feature ->
                out.accept(
                    format(
                        "           %.2f for %s",
                        effect.applyAsDouble(feature), feature.description())));
  }

  private Optional<String> leastScore(double score) {
    return score >= options.minScore()
        ? Optional.empty()
        : Optional.of(format("the score %.4f is below --min-score %s", score, options.minScore()));
  }

  private Optional<String> stopRule(SparseVector a, SparseVector b) {
    double sumOfSquaredErrors = a.squaredDistance(b) / 2;
    out.accept(
        format(
            "Stop rule  ln(SSE) = %.2f, against the threshold %s",
            StrictMath.log(sumOfSquaredErrors), options.threshold()));
    return options.stages().linkage().admits(sumOfSquaredErrors)
        ? Optional.empty()
        : Optional.of("their cluster would reach the --threshold");
  }
}
