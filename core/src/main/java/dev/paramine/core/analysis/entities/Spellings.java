package dev.paramine.core.analysis.entities;

import dev.paramine.core.analysis.text.Grammar;
import dev.paramine.core.analysis.text.Words;
import dev.paramine.core.knowledge.lexicon.Lexicon;
import java.util.Locale;
import java.util.stream.IntStream;

/** What a word's spelling alone shows. */
final class Spellings {
  static final Grammar SHAPES = new Grammar(Spellings.class, "patterns.txt");

  private static final int SHORTEST_PART = 3;

  private Spellings() {}

  static boolean isAcronym(String word) {
    return SHAPES.matches("ACRONYM", word);
  }

  static boolean isDigits(String word) {
    return !word.isEmpty() && word.chars().allMatch(Character::isDigit);
  }

  static boolean hasInnerCapital(String word) {
    return word.length() > 1 && Character.isUpperCase(word.charAt(1));
  }

  /** Whether it is a word of English, and not only a name. */
  static boolean isOrdinary(String word) {
    return Lexicon.builtIn().lookUp(word).isCommon()
        || Words.isFunctionWord(word.toLowerCase(Locale.ROOT));
  }

  /** Whether it is an adjective with a capital, as "Dutch" is. */
  static boolean isDemonym(String word) {
    return !word.isEmpty() && Lexicon.builtIn().isProperAdjective(word);
  }

  /** Whether it is the plural of an ordinary noun. */
  static boolean isPlural(String word) {
    String lowerCase = word.toLowerCase(Locale.ROOT);
    String singular = Lexicon.builtIn().singular(lowerCase);
    return singular != null && !singular.equals(lowerCase);
  }

  /** Whether it is in lower case, and neither an English word nor two of them run together. */
  static boolean isForeign(String word) {
    return word.length() > SHORTEST_PART
        && word.chars().allMatch(Character::isLowerCase)
        && !isOrdinary(word)
        && IntStream.rangeClosed(SHORTEST_PART, word.length() - SHORTEST_PART)
            .noneMatch(
                cut -> isOrdinary(word.substring(0, cut)) && isOrdinary(word.substring(cut)));
  }
}
