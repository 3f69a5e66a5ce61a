package dev.paramine.core.equivalence.wordings;

import java.util.Collection;
import java.util.List;
import java.util.function.Consumer;

/**
 * The wordings that are filed under one word. "Have" has hundreds, so each is first tested by a few
 * bits that lie side by side in memory. Thread-safe: a bit that is not yet seen rules nothing out.
 */
final class Shelf {
  static final Shelf EMPTY = new Shelf(List.of());

  private final List<Wording> wordings;

  /** The base forms of each wording's first content word, of which a claim must have one. */
  private final long[] firstWords;

  // What each needs in a claim, which is known once it has been parsed.
  private final long[] markers;
  private final long[] nodes;

  /**
   * What a claim has, a few bits for each of its parts.
   *
   * @param words its leaves' forms and base forms
   * @param markers as from {@link Needs#metBy}
   * @param nodes its nodes' words
   */
  record Signs(long words, long markers, long nodes) {}

  Shelf(List<Wording> wordings) {
    this.wordings = wordings;
    firstWords = new long[wordings.size()];
    markers = new long[wordings.size()];
    nodes = new long[wordings.size()];
    for (int i = 0; i < firstWords.length; i++) {
      firstWords[i] =
          wordings.get(i).words().isEmpty() ? -1 : WordBits.of(wordings.get(i).words().get(0));
    }
  }

  /** Gives, in order, the wordings that could be in a claim with these signs and these words. */
  void forEachPossible(Signs signs, Collection<String> words, Consumer<Wording> action) {
    for (int i = 0; i < firstWords.length; i++) {
      if (isPossible(i, signs) && wordings.get(i).isAmong(words)) {
        Wording wording = wordings.get(i);
        if (nodes[i] == 0 && markers[i] == 0 && wording.meaning().part() == null) {
          markers[i] = wording.parsed().needs();
          nodes[i] = WordBits.of(wording.parsed().own());
        }
        if (isPossible(i, signs)) {
          action.accept(wording);
        }
      }
    }
  }

  private boolean isPossible(int i, Signs signs) {
    return (firstWords[i] & signs.words) != 0
        && ((markers[i] & ~signs.markers) | (nodes[i] & ~signs.nodes)) == 0;
  }
}
