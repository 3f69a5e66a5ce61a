package dev.paramine.core.alignment;

import dev.paramine.core.clusters.Linkage;
import dev.paramine.core.templates.Template;
import java.util.ArrayList;
import java.util.List;

/**
 * Two templates with the same slot types, side by side.
 *
 * @param objections reasons why they cannot mean the same, however alike they look
 */
public record Comparison(WordAlignment words, SlotAlignment slots, List<String> objections) {
  private static final double BIAS = -10.5;
  private static final double COVERAGE = 6;
  private static final double UNMATCHED_WORD = -0.35;
  private static final double SLOT_FIT = 3;
  private static final double COSINE = 7;

  /** Aligns the words and slots of two templates. */
  public static Comparison of(Template a, Template b) {
    Wording first = Wording.of(a.text());
    Wording second = Wording.of(b.text());
    WordAlignment words = WordAlignment.of(a.text(), b.text());
    SlotAlignment slots = SlotAlignment.of(a, b);
    List<String> objections = new ArrayList<>();
    if (first.negated() != second.negated()) {
      objections.add("only one is negated");
    }
    if (first.uncertain() != second.uncertain()) {
      objections.add("only one is stated as a fact");
    }
    if (!words.opposites().isEmpty()) {
      objections.add("\"" + String.join("\" and \"", words.opposites()) + "\" are opposites");
    }
    if (slots.clash()) {
      objections.add("a slot acts in one and is acted on in the other");
    }
    return new Comparison(words, slots, objections);
  }

  /**
   * From 0 to 1: a logistic function of the alignments and the encoder's cosine, with weights that
   * were set by inspection. It never falls as the cosine rises.
   */
  public double score(double cosine) {
    if (!objections.isEmpty()) {
      return 0;
    }
    double logit =
        BIAS
            + COVERAGE * words.coverage()
            + UNMATCHED_WORD * words.unmatched()
            + SLOT_FIT * slots.fit()
            + COSINE * cosine;
    return Linkage.round(1 / (1 + StrictMath.exp(-logit)));
  }
}
