package dev.paramine.core.phrases.mined;

import dev.paramine.core.knowledge.encoder.WordVectors;
import dev.paramine.core.knowledge.lexicon.Lexicon;
import dev.paramine.core.knowledge.thesaurus.Meanings;
import dev.paramine.core.knowledge.thesaurus.Thesaurus;
import dev.paramine.core.knowledge.words.Inflections;
import dev.paramine.core.phrases.classes.ParaphraseClass;
import dev.paramine.core.store.numbers.Rounding;

/**
 * Turns the aligner's score, which says that two English phrases fill the same place, into the
 * probability that one can stand for the other. It is a logistic function of that score and of how
 * the words are related away from their sentences, fitted to model labels.
 */
public final class Calibration {
  private static final double BIAS = -1.85;
  private static final double ALIGNED = 0.32;
  private static final double COSINE = 2.16;
  private static final double SYNONYMS = 2.45;
  private static final double NEIGHBOURS = 1.16;
  private static final double SUREST = 0.99;

  private Calibration() {}

  /**
   * For two phrases about one event that stand anywhere in their sentences. Two words of many
   * senses share a rare one by chance ("police", "law"), so that counts for less.
   */
  public static double apart(String a, String b, double aligned) {
    String one = Inflections.base(a);
    String other = Inflections.base(b);
    Lexicon lexicon = Lexicon.builtIn();
    return of(
        one,
        other,
        aligned,
        (one + other).contains(" ") || lexicon.lookUp(one).isSynonymOf(lexicon.lookUp(other)));
  }

  /** For two phrases in one place about one event, which vouches for any sense that they share. */
  public static double inAnEvent(String a, String b, double aligned) {
    return of(Inflections.base(a), Inflections.base(b), aligned, true);
  }

  /**
   * The same sighting, of two templates. These may be about different things, as with "the nation"
   * and "the state", so only a sense counts that is the commonest of one of the words. Only single
   * words are scored anew: the tables know too little of longer phrases to better the aligner.
   */
  static Sighting of(Sighting sighting) {
    if (!sighting.kind().equals(ParaphraseClass.SYNONYMY.toString())
        || (sighting.a() + sighting.b()).contains(" ")) {
      return sighting;
    }
    String one = Inflections.base(sighting.a());
    String other = Inflections.base(sighting.b());
    boolean usual =
        Lexicon.builtIn().synonyms(one).contains(other)
            || Lexicon.builtIn().synonyms(other).contains(one);
    return new Sighting(
        sighting.id(),
        sighting.a(),
        sighting.b(),
        sighting.kind(),
        of(one, other, sighting.score(), usual),
        sighting.count());
  }

  private static double of(String one, String other, double aligned, boolean vouched) {
    Meanings own = Thesaurus.english().lookUp(one);
    Meanings theirs = Thesaurus.english().lookUp(other);
    double sure = Math.max(1 - SUREST, Math.min(SUREST, aligned));
    double sum =
        BIAS
            + ALIGNED * StrictMath.log(sure / (1 - sure))
            + COSINE * WordVectors.builtIn().of(one).cosine(WordVectors.builtIn().of(other))
            + (vouched && own.isSynonymOf(theirs)
                ? SYNONYMS
                : own.isSynonymOf(theirs) || own.isNextTo(theirs) ? NEIGHBOURS : 0);
    return Rounding.round(1 / (1 + StrictMath.exp(-sum)));
  }
}
