package dev.paramine.core.knowledge.words;

import dev.paramine.core.knowledge.lexicon.Lexeme;
import dev.paramine.core.knowledge.thesaurus.Meanings;
import dev.paramine.core.knowledge.thesaurus.Thesaurus;
import dev.paramine.core.store.state.Memo;
import java.util.Collections;
import java.util.List;

/**
 * How two base forms are related by WordNet, out of context.
 *
 * @param similarity from 0 to 1: how well one can stand for the other
 */
public record Kinship(Tie tie, double similarity) {
  private static final Kinship NONE = new Kinship(Tie.NONE, 0);
  private static final List<String> DENYING_PREFIXES = List.of("un", "non", "dis", "anti");

  /** Unrelated words rarely have a higher cosine than this. */
  private static final double UNRELATED_COSINE = 0.25;

  private static final double SYNONYM_COSINE = 0.75;
  private static final Memo<String, Entry> ENTRIES =
      new Memo<>(text -> new Entry(Word.of(text), Thesaurus.english().lookUp(text)));

  private record Entry(Word word, Meanings senses) {}

  /** The closest tie that holds. */
  public enum Tie {
    /** One is derived from the other, as "founder" is from "found". */
    DERIVED,
    /** They share one of their commonest senses. */
    SYNONYM,
    /** They share a rarer sense, or one is a kind of the other. */
    NEIGHBOUR,
    /** They exclude each other. */
    OPPOSITE,
    /** None of these. */
    NONE
  }

  /**
   * Of two different words. Word vectors put opposites and alternatives as near as synonyms, so
   * they only grade a tie that WordNet attests.
   */
  public static Kinship of(String one, String other) {
    Entry a = ENTRIES.get(one);
    Entry b = ENTRIES.get(other);
    Lexeme first = a.word.lexeme();
    Lexeme second = b.word.lexeme();
    if (first.isOppositeOf(second) || denies(one, other) || denies(other, one)) {
      return new Kinship(Tie.OPPOSITE, 0);
    } else if (first.relatives().contains(other) || second.relatives().contains(one)) {
      return new Kinship(Tie.DERIVED, 0.9);
    }
    boolean synonyms = a.senses.isSynonymOf(b.senses);
    if (!synonyms && !a.senses.isNextTo(b.senses)) {
      return NONE;
    }
    double cosine = a.word.vector().cosine(b.word.vector());
    double near =
        Math.max(0, Math.min(1, (cosine - UNRELATED_COSINE) / (SYNONYM_COSINE - UNRELATED_COSINE)));
    return Collections.disjoint(first.synsets(), second.synsets())
        ? new Kinship(Tie.NEIGHBOUR, synonyms ? 0.35 + 0.5 * near : 0.2 + 0.55 * near)
        : new Kinship(Tie.SYNONYM, 0.6 + 0.3 * near);
  }

  private static boolean denies(String word, String other) {
    return word.endsWith(other)
        && DENYING_PREFIXES.contains(word.substring(0, word.length() - other.length()));
  }
}
