package dev.paramine.core.events.pairing;

import dev.paramine.core.equivalence.verdict.Judge;
import dev.paramine.core.events.headlines.HeadlineReader;
import dev.paramine.core.events.headlines.HeadlineReader.Read;
import dev.paramine.core.knowledge.words.Kinds;
import dev.paramine.core.store.numbers.Rounding;
import java.util.List;
import java.util.Optional;

/**
 * Tells whether two headlines say the same of one event, from those two alone. For one thread.
 *
 * <p>The {@link Judge} refuses words that it cannot relate, and those are the ones to be learnt
 * here. So its verdict is one {@link Sign} among others, and only a conflict between the two claims
 * refuses a pair outright.
 */
public final class HeadlineJudge {
  /** The least score of a pair that is mined. */
  public static final double LEAST_SCORE = 0.88;

  /**
   * Parsing is dear, and raises only the score of titles that differ little. It is tried for those
   * if they lack no more than this.
   */
  private static final double WORTH_PARSING = 0.02;

  private final HeadlineReader reader;
  private final Judge judge;

  /**
   * Two headlines that say the same.
   *
   * @param score the probability that they would be rated a paraphrase
   */
  public record Agreement(HeadlinePair pair, double score, Read a, Read b) {}

  /** With the judge whose meanings the reader has. */
  public HeadlineJudge(HeadlineReader reader, Judge judge) {
    this.reader = reader;
    this.judge = judge;
  }

  /** What it reads headlines with. */
  public HeadlineReader reader() {
    return reader;
  }

  /** Empty if they conflict, or score less. */
  public Optional<Agreement> compare(HeadlinePair pair, double leastScore) {
    Entry first = Entry.of(pair.a());
    Entry second = Entry.of(pair.b());
    Signs signs = new Signs(first, second);
    if (!signs.reach(leastScore - (signs.differLittle() ? WORTH_PARSING : 0))) {
      return Optional.empty();
    }
    List<Read> both = reader.read(pair.a(), pair.b());
    Read a = both.get(0);
    Read b = both.get(1);
    Conflicts conflicts = new Conflicts(a, b);
    if (conflicts.any()
        || putOneForAnother(signs, Signs.ownNames(a, second), Signs.ownNames(b, first))) {
      return Optional.empty();
    }
    signs.read(a, b, conflicts);
    boolean judged =
        judge.compareAsNamed(a.reading().text().write(), b.reading().text().write()).relation()
            != null;
    signs.put(Sign.JUDGED, judged ? 1 : 0);
    double score = Rounding.round(signs.score());
    return score < leastScore ? Optional.empty() : Optional.of(new Agreement(pair, score, a, b));
  }

  /** A fire in Leeds is not the fire in York. */
  private static boolean putOneForAnother(Signs signs, List<String> types, List<String> others) {
    return signs.has(Sign.ONE_GAP)
        ? !types.isEmpty() && !others.isEmpty()
        : types.stream().anyMatch(type -> !type.equals(Kinds.UNKNOWN) && others.contains(type));
  }
}
