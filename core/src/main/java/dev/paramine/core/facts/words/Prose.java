package dev.paramine.core.facts.words;

import dev.paramine.core.knowledge.lexicon.Lexeme;
import dev.paramine.core.knowledge.lexicon.Lexicon;
import dev.paramine.core.knowledge.lexicon.PartOfSpeech;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Mends a literal that is written in words, so that it can stand in a sentence. */
public final class Prose {
  /** The first quotation mark ends a word. One after a number is for inches. */
  private static final Pattern UNOPENED =
      Pattern.compile("^[^\"“]*\\p{L}[.,!?]?\"(?=[\\s.,;:)]|$)");

  /** The last one starts a word. */
  private static final Pattern UNCLOSED =
      Pattern.compile("(?<![^\\s(\\[])\"[\\p{L}\\p{N}][^\"”]*+$");

  private static final Pattern LINK = Pattern.compile(",? (?:and|or|&) ");
  private static final int FEWEST_ITEMS = 3;
  private static final int LONGEST_ITEM = 4;

  private Prose() {}

  /** With the quotation marks that were cut off its ends. */
  public static String withPairedQuotes(String text) {
    return text.indexOf('"') < 0
        ? text
        : (UNOPENED.matcher(text).find() ? "\"" : "")
            + text
            + (UNCLOSED.matcher(text).find() ? "\"" : "");
  }

  /**
   * "jam, butter and eggs" for "Jam, butter, eggs"; null if it is no list, as "Cheese, cheddar" is
   * not.
   *
   * @param expected whether several things are expected. If not, words with capitals are one name
   */
  public static @Nullable String asList(String text, boolean expected) {
    int comma = text.lastIndexOf(", ");
    if (English.list("list endings").stream().anyMatch(end -> text.endsWith(" " + end))) {
      return text;
    } else if (comma < 0) {
      return null;
    }
    boolean linked = LINK.matcher(text.substring(comma)).find();
    List<String> items = List.of(LINK.matcher(text).replaceAll(", ").split(", ", -1));
    boolean common = items.stream().skip(1).allMatch(English::startsSmall);
    if (items.size() < FEWEST_ITEMS
        || !items.stream().allMatch(Prose::isItem)
        || !(common || (expected && !isOneName(items, text.substring(comma + 2))))) {
      return null;
    }
    String list = linked ? text : text.substring(0, comma) + " and" + text.substring(comma + 1);
    return common && Names.canBeOrdinary(items.get(0)) ? English.uncapitalised(list) : list;
  }

  /**
   * As "Harcourt, Brace &amp; World" and "Kent, Ohio, USA" are, but not "France, Spain, Italy".
   *
   * @param end what follows the last comma
   */
  private static boolean isOneName(List<String> items, String end) {
    return end.contains("& ")
        || ((Names.isPlace(end) || Names.isPlace(items.get(items.size() - 1)))
            && items.stream().map(Names::typeOf).distinct().count() > 1);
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
