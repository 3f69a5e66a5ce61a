package dev.paramine.core.facts.words;

import dev.paramine.core.knowledge.lexicon.Lexeme;
import dev.paramine.core.knowledge.lexicon.Lexicon;
import dev.paramine.core.knowledge.lexicon.PartOfSpeech;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Mends a literal that is written in words, so that it can stand in a sentence. */
public final class Prose {
  /** The mark after a digit is for inches. */
  private static final Pattern QUOTE = Pattern.compile("(?<!\\d)\"");

  private static final Pattern LINK = Pattern.compile(",? (?:and|or|&) ");
  private static final int LONGEST_ITEM = 4;

  private Prose() {}

  /** With the quotation marks that were cut off its ends. */
  public static String withPairedQuotes(String text) {
    int[] marks = QUOTE.matcher(text).results().mapToInt(MatchResult::start).toArray();
    if (marks.length == 0) {
      return text;
    }
    int last = marks[marks.length - 1];
    return (opens(text, marks[0]) ? "" : "\"")
        + text
        + (opens(text, last) && last == text.lastIndexOf('"') ? "\"" : "");
  }

  private static boolean opens(String text, int at) {
    return at == 0 || (" ([".indexOf(text.charAt(at - 1)) >= 0 && at + 1 < text.length());
  }

  /**
   * "jam, butter and eggs" for "Jam, butter, eggs"; null if it is no list.
   *
   * @param expected whether several things are expected. If not, "Kent, Ohio, USA" is an address
   */
  public static @Nullable String asList(String text, boolean expected) {
    int comma = text.lastIndexOf(", ");
    if (comma < 0) {
      return null;
    }
    boolean linked = LINK.matcher(text.substring(comma)).find();
    List<String> items = List.of(LINK.matcher(text).replaceAll(", ").split(", ", -1));
    boolean common = items.stream().skip(1).allMatch(English::startsSmall);
    if (!items.stream().allMatch(Prose::isItem)
        || !(common || ((expected || linked) && items.size() > 2))) {
      return null;
    }
    String list = linked ? text : text.substring(0, comma) + " and" + text.substring(comma + 1);
    return common && Names.canBeOrdinary(items.get(0)) ? English.uncapitalised(list) : list;
  }

  private static boolean isItem(String item) {
    List<String> words = English.words(item);
    if (words.isEmpty() || words.size() > LONGEST_ITEM) {
      return false;
    }
    Lexeme last = Lexicon.builtIn().lookUp(words.get(words.size() - 1));
    return !English.isGrammatical(words.get(0))
        && words.stream().noneMatch(word -> English.is("auxiliaries", word))
        && (last.canBe(PartOfSpeech.NOUN) || !last.isCommon());
  }
}
