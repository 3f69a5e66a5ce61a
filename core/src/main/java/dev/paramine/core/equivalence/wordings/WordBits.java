package dev.paramine.core.equivalence.wordings;

import java.util.Collection;

/** Words as 64 bits. Equal words have the same bit, so a bit that is missing is a word that is. */
public final class WordBits {
  private WordBits() {}

  /** A bit for each word. */
  public static long of(Collection<String> words) {
    long bits = 0;
    for (String word : words) {
      bits |= 1L << ((word.hashCode() * 0x9E3779B9) >>> 26);
    }
    return bits;
  }
}
