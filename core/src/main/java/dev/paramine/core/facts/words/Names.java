package dev.paramine.core.facts.words;

import dev.paramine.core.knowledge.lexicon.Lexicon;
import dev.paramine.core.knowledge.taxonomy.Sense;
import dev.paramine.core.knowledge.taxonomy.Taxonomy;
import dev.paramine.core.knowledge.words.Kinds;
import dev.paramine.core.rephrasing.filling.Trait;
import java.util.List;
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
    if (of >= 0 && name.lastIndexOf(", ", of) >= 0) {
      // The head comes before a title, as in "Ann Lee, Duchess of Kent".
      return false;
    }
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
            && English.isPlural(English.lower(head))
            && !English.is("singular types", typeOf(name)));
  }

  /** Whether a name is that of a people, as "Irish Americans" is, whatever slot it fills. */
  public static boolean isPeople(String name) {
    String last = headOf(name);
    return last.equals("people")
        || (last.length() > 1
            && last.endsWith("s")
            && isMemberOfPeople(last.substring(0, last.length() - 1))
            && !isPlace(last)
            && !Trait.NEEDS_THE.isIn(name.replaceFirst("^the ", "")));
  }

  /** As "American" is, and "New" and "Olympic" are not. */
  private static boolean isMemberOfPeople(String word) {
    return Lexicon.builtIn().isProperAdjective(word)
        && Taxonomy.wordNet().senses(word).stream()
            .filter(sense -> sense.proper() && !sense.instance())
            .anyMatch(sense -> English.is("human types", sense.basic().label()));
  }

  /** Whether it is a noun for a person, as "Governor" and "Prime Minister" are. */
  public static boolean isRole(String name) {
    return Taxonomy.wordNet().commonNoun(English.lower(English.lastWord(name))).stream()
        .limit(1)
        .anyMatch(type -> English.is("human types", type.basic().label()));
  }

  /** Whether a name is best known as that of a place. */
  static boolean isPlace(String name) {
    return Kinds.isA(typeOf(name), "place");
  }

  /** The basic type of the one thing that a name is best known for, or {@link Kinds#UNKNOWN}. */
  static String typeOf(String name) {
    List<Sense> senses = Taxonomy.wordNet().senses(name);
    return senses.isEmpty() || !senses.get(0).instance()
        ? Kinds.UNKNOWN
        : senses.get(0).basic().label();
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
