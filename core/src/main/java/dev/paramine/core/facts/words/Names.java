package dev.paramine.core.facts.words;

import dev.paramine.core.knowledge.lexicon.Lexicon;
import dev.paramine.core.rephrasing.filling.Trait;
import java.util.regex.Pattern;

/** How the name of a resource is written in a sentence. */
public final class Names {
  /** As in "Men at War", where the last word is not the head. */
  private static final Pattern TITLE = Pattern.compile("^(?:(?! of ).)* (?:at|in|on|to|with|for) ");

  private Names() {}

  /** "Anthrax" for "Anthrax (band)". */
  public static String unqualified(String title) {
    int open = title.endsWith(")") ? title.lastIndexOf(" (") : -1;
    return open > 0 ? title.substring(0, open) : title;
  }

  /** Whether a name takes "the" and does not have it: "Royal Navy", "Indian rupee". */
  public static boolean needsThe(String name) {
    int space = name.indexOf(' ');
    if (space > 0 && English.isGrammatical(English.lower(name.substring(0, space)))) {
      return false;
    } else if (Trait.NEEDS_THE.isIn(name)) {
      return true;
    } else if (space < 0) {
      return false;
    }
    int of = name.indexOf(" of ");
    String head = English.lastWord(of < 0 ? name : name.substring(0, of));
    boolean headed =
        (English.is("definite", head) && (of >= 0 || !name.contains(", ")))
            || (of >= 0 && (English.is("definite before of", head) || English.startsSmall(head)))
            || (of < 0
                && English.startsSmall(head)
                && !English.is("uncounted", head)
                && Lexicon.builtIn().isProperAdjective(name.substring(0, space)));
    return headed && !name.contains(":") && !name.contains("'s ") && !TITLE.matcher(name).find();
  }

  /** Whether a name is that of several, as "the Beatles" and "the Sami people" are. */
  public static boolean isPlural(String name) {
    String head = headOf(name);
    return isPeople(name)
        || (head.endsWith("s")
            && Trait.PLURAL.isIn(head)
            && !name.contains(", ")
            && !name.contains(" of ")
            && !Trait.NEEDS_THE.isIn(name.replaceFirst("^the ", ""))
            && English.isPlural(English.lower(head)));
  }

  /** Whether a name is that of a people, as "Irish Americans" is, whatever slot it fills. */
  public static boolean isPeople(String name) {
    String last = headOf(name);
    return last.equals("people")
        || (last.length() > 1
            && last.endsWith("s")
            && Lexicon.builtIn().isProperAdjective(last.substring(0, last.length() - 1))
            && !Trait.NEEDS_THE.isIn(name.replaceFirst("^the ", "")));
  }

  private static String headOf(String name) {
    int in = name.indexOf(" in ");
    return English.lastWord(in < 0 ? name : name.substring(0, in));
  }

  /** Whether the words in brackets name a part of the thing, as in "Ajax (amateurs)". */
  public static boolean isSection(String title) {
    int open = unqualified(title).length();
    return open < title.length()
        && English.words(title.substring(open)).stream()
            .anyMatch(word -> English.is("sections", word));
  }

  /** Whether only its first letter is a capital, and its first word is an ordinary one. */
  public static boolean canBeOrdinary(String name) {
    int space = name.indexOf(' ');
    String first = space < 0 ? name : name.substring(0, space);
    return first.length() > 1
        && name.substring(1).equals(English.lower(name.substring(1)))
        && !English.isGrammatical(English.lower(first))
        && Lexicon.builtIn().lookUp(first).isCommon()
        && !Lexicon.builtIn().isProperAdjective(first);
  }
}
