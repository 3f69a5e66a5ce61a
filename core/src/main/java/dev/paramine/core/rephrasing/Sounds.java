package dev.paramine.core.rephrasing;

import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Tells from its spelling how an English word starts, for the choice of "a" or "an". */
final class Sounds {
  private static final Pattern START = Pattern.compile("\\d[\\d,]*|\\p{L}+");
  private static final Pattern SILENT_H = Pattern.compile("hour|honest|honou?r|heir");
  private static final Pattern CONSONANT_AFTER_ALL =
      Pattern.compile(
          "eu|ew|one$|once$|oneida|uni(?![dmn])|unim[o]|unanim|u[bfgklrstv][aeiouy]|ukr");

  /** Capitals that can be read as a word: NATO, FIFA and SWAT, but not FBI, NHL or MIT. */
  private static final Pattern PRONOUNCED =
      Pattern.compile("(?=.{4})(?:[^aeiou]|s[chklmnptw]|[bcfgp][lr]|[dt]r)?[aeiou]+[^aeiou].*");

  private Sounds() {}

  static boolean startsWithVowel(String text) {
    Matcher start =
        START.matcher(Normalizer.normalize(text, Normalizer.Form.NFD).replaceAll("\\p{M}", ""));
    if (!start.find()) {
      return false;
    }
    String word = start.group();
    String lower = word.toLowerCase(Locale.ROOT);
    if (Character.isDigit(word.charAt(0))) {
      return isVowelNumber(word);
    } else if (word.length() == 1
        || (word.equals(word.toUpperCase(Locale.ROOT)) && !PRONOUNCED.matcher(lower).matches())) {
      return "aefhilmnorsx".indexOf(lower.charAt(0)) >= 0;
    }
    return SILENT_H.matcher(lower).lookingAt()
        || ("aeiou".indexOf(lower.charAt(0)) >= 0
            && !CONSONANT_AFTER_ALL.matcher(lower).lookingAt());
  }

  /** Eight, eighty, eleven and eighteen, as in 11,000 and the year 1850, but not 110 or 1,850. */
  private static boolean isVowelNumber(String number) {
    int digits = number.replace(",", "").length();
    return number.startsWith("8")
        || ((number.startsWith("11") || number.startsWith("18"))
            && (digits % 3 == 2 || digits == 4));
  }
}
