package dev.paramine.core.events.headlines;

import dev.paramine.core.analysis.text.Words;
import dev.paramine.core.knowledge.lists.WordLists;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Takes the names of sections, outlets and authors off a title. */
final class Titles {
  static final WordLists WORDS = WordLists.of(Titles.class, "words.txt");

  private static final Set<String> LABELS = WORDS.get("labels");
  private static final int FEWEST_WORDS = 3;
  private static final int LONGEST_NAME = 5;
  private static final Pattern SPACE = Pattern.compile("[\\s\\p{Z}\\p{Cc}]+");

  /** Every label has one of these, and most titles have none. */
  private static final Pattern MARK = Pattern.compile("[\\[(:|•·»]| \\p{Pd}|\\d ?-");

  private static final Pattern PREFIX =
      Pattern.compile(
          "(?:\\[([^]]+)]|\\(([^)]+)\\)|(\\p{Lu}+) ?\\d ?-|(.+?)(?::| [|\\p{Pd}]{1,2}) ) ?(.+)");
  private static final Pattern SUFFIX =
      Pattern.compile("(.+)(?:( [|•·»]| \\p{Pd}{1,2}|:) (.+)| [(\\[]\\+?([^()\\[\\]]+)[)\\]])");
  private static final Pattern BEFORE_WORD = Pattern.compile("[ \"“‘(]+");
  private static final Pattern HOST = Pattern.compile("\\w\\.(?:com|org|net|co\\.\\w\\w)\\b");

  private Titles() {}

  static String bare(String written, String source) {
    String title = SPACE.matcher(written).replaceAll(" ").strip();
    for (String before = ""; !before.equals(title) && MARK.matcher(title).find(); ) {
      before = title;
      title = withoutPrefix(withoutSuffix(title, source), source);
    }
    return title;
  }

  private static String withoutPrefix(String title, String source) {
    Matcher parts = PREFIX.matcher(title);
    if (!parts.matches() || Words.of(parts.group(5)).size() < FEWEST_WORDS) {
      return title;
    }
    String label = title.substring(0, parts.start(5));
    boolean barred = label.contains("|") && Words.of(label).size() < FEWEST_WORDS;
    return barred || isLabel(label) || names(label, source) ? parts.group(5) : title;
  }

  private static String withoutSuffix(String title, String source) {
    Matcher parts = SUFFIX.matcher(title);
    if (!parts.matches() || Words.of(parts.group(1)).size() < FEWEST_WORDS) {
      return title;
    }
    String head = parts.group(1);
    String tail = title.substring(head.length());
    String mark = parts.group(2) == null ? "" : parts.group(2).strip();
    boolean apart = !mark.isEmpty() && !mark.equals(":");
    boolean dash = apart && Character.getType(mark.charAt(0)) == Character.DASH_PUNCTUATION;
    boolean signature =
        Words.of(tail).size() <= LONGEST_NAME
            && apart
            && (!dash
                || HOST.matcher(tail).find()
                || (isCapitalized(tail) && !isCapitalized(head)));
    return signature || isLabel(tail) || names(tail, source) ? head : title;
  }

  private static boolean isLabel(String text) {
    List<String> words =
        Words.of(text).stream().filter(word -> !word.equals(Words.NUMBER)).toList();
    return LABELS.contains(String.join(" ", words));
  }

  /** "The Daily Post" names "dailypost.example", and "Post News" names "post". */
  private static boolean names(String text, String source) {
    String own = letters(text);
    String outlet = letters(source.replaceFirst("(?i)^www\\.|(?<=\\w)(?:\\.\\p{Ll}{2,})+$", ""));
    return outlet.length() >= FEWEST_WORDS
        && (own.equals(outlet) || own.equals(outlet + "news") || own.equals(letters(source)));
  }

  private static String letters(String text) {
    return text.toLowerCase(Locale.ROOT).replaceAll("\\P{L}", "").replaceFirst("^the", "");
  }

  /** Whether nearly every word that is no function word starts with a capital. */
  static boolean isCapitalized(String text) {
    int upper = 0;
    int lower = 0;
    for (String word : BEFORE_WORD.split(text, -1)) {
      if (!word.isEmpty() && !Words.isFunctionWord(word.toLowerCase(Locale.ROOT))) {
        upper += Character.isUpperCase(word.charAt(0)) ? 1 : 0;
        lower += Character.isLowerCase(word.charAt(0)) ? 1 : 0;
      }
    }
    return upper > 6 * lower;
  }
}
