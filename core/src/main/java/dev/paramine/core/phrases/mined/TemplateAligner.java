package dev.paramine.core.phrases.mined;

import dev.paramine.core.phrases.Aligner;
import dev.paramine.core.phrases.Combination;
import dev.paramine.core.phrases.language.SentencePair;
import dev.paramine.core.phrases.language.Side;
import dev.paramine.core.statements.templates.TemplateText;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * Finds the phrases that differ within a pair of templates, whose slots are anchors. Scores go
 * through the {@link Calibration}, but for the paper's. Thread-safe.
 *
 * @param standIn gives the word that is read in the place of a slot
 */
public record TemplateAligner(
    Aligner aligner, Combination combination, UnaryOperator<String> standIn) {
  /**
   * The smallest phrase pairs of two written templates, each once and in the order of their ids. A
   * template past the aligner's limits has none, and nor, but in the paper's way, has one that is
   * the other with words added.
   */
  public List<Sighting> sightings(String first, String second) {
    Wording one = new Wording(TemplateText.parse(first), standIn);
    Wording other = new Wording(TemplateText.parse(second), standIn);
    if (combination != Combination.PAPER && (one.isWithin(other) || other.isWithin(one))) {
      return List.of();
    }
    Side a = one.side();
    Side b = other.side();
    if (a == null || b == null) {
      return List.of();
    }
    SentencePair pair = new SentencePair(a, b);
    List<Sighting> found = Sightings.of(pair, aligner.align(pair, combination), one, other);
    return combination == Combination.PAPER ? found : found.stream().map(Calibration::of).toList();
  }
}
