package dev.paramine.core.facts.telling;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import dev.paramine.core.facts.lexicon.Entry;
import dev.paramine.core.facts.words.English;
import dev.paramine.core.knowledge.lexicon.Lexicon;
import dev.paramine.core.knowledge.lexicon.PartOfSpeech;
import dev.paramine.core.knowledge.words.Inflections;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The words of a clause with a mark for each value, and the forms in which it can follow another.
 * Values never pass through the patterns here, so no name is taken for a part of the wording.
 *
 * @param predicate "is in Ohio" of "Akron is in Ohio"
 * @param owned "capital is Columbus" of "The capital of Ohio is Columbus"
 * @param located "Welsh is spoken" of "Welsh is spoken in Wales"
 * @param last the slot that ends it
 * @param hasPluralVerb whether its subject takes a verb in the plural, and so no "it"
 */
record Outline(
    String whole, Form predicate, Form owned, Form located, int last, boolean hasPluralVerb) {
  /** No slot. */
  static final int NONE = -1;

  private static final int MARKS = Entry.MOST_FACTS + 1;
  private static final int CACHED = 20_000;
  private static final LoadingCache<String, Outline> KNOWN =
      Caffeine.newBuilder().executor(Runnable::run).maximumSize(CACHED).build(Outline::read);

  private static final Pattern PREDICATE = pattern("(?<slot>@) (?<rest>\\p{Ll}+ .*)");
  private static final List<Pattern> OWNED =
      List.of(
          pattern("The (?<noun>NOUN) (?:of|for) (?<slot>@) (?<verb>BE|include) (?<value>[^,]*)"),
          pattern("The (?<noun>\\p{Ll}+est \\p{Ll}+) in (?<slot>@) (?<verb>BE) (?<value>@)"),
          pattern("(?<value>@) (?<verb>BE) the (?<noun>\\p{Ll}+est \\p{Ll}+) in (?<slot>@)"),
          pattern("(?<slot>@)'s? (?<noun>NOUN) (?<verb>BE) (?<value>[^,]*)"),
          pattern("(?<value>@) (?<verb>BE) the (?<noun>NOUN) of (?<slot>@)"));
  private static final Pattern LOCATED =
      pattern("(?<before>@ NOUN|The NOUN) (?:in|within) (?<slot>@)(?<after>(?: BE @)?)");
  private static final Pattern NOUN_FIRST =
      pattern(
          "(?<before>The |@'s? )(?<noun>NOUN?)(?<middle>(?: (?:of|in|for) @)?) (?<verb>is|was) (?<slot>@)");
  private static final Pattern NOUN_LAST =
      pattern(
          "(?<slot>@) (?<verb>is|was) (?:an? |(?<the>the ))(?<noun>NOUN?)(?<after> (?:of|in|for|within) @)");
  private static final Pattern PASSIVE =
      pattern("(?<slot>@) (?<verb>is|was)(?<after> \\p{Ll}+(?:ed|en|nd) \\p{Ll}+ @)");
  private static final Pattern SEVERAL = pattern("^@ (?:are|were|have) | (?:are|were) @(?=\\.?$)");
  private static final Pattern APPOSITION =
      pattern("(?<before>@ NOUN(?<! BE) the )(?<noun>\\p{Ll}+) of (?<slot>@)");
  private static final Pattern OBJECT_LAST =
      pattern(
          "(?:@ \\p{Ll}+|@ NOUN (?:PREPOSITION)|@ is an?|The NOUN of @ (?:include|are|were)) (?<slot>@)");

  /**
   * What is left of a clause without one of its slots.
   *
   * @param slot {@link #NONE} if the clause has no such form
   */
  record Form(int slot, String rest) {
    static final Form ABSENT = new Form(NONE, "");
  }

  /** With "@" for any mark, and NOUN, BE and PREPOSITION for words. */
  static Pattern pattern(String sketch) {
    return Pattern.compile(
        sketch
            .replace("NOUN", "[^@,]+")
            .replace("[^@", "[^\\x01-\\x04")
            .replace("@", "[\\x01-\\x04]")
            .replace("BE", "(?:is|are|was|were)")
            .replace("PREPOSITION", String.join("|", English.list("prepositions"))));
  }

  /** What stands for the value of a slot, counted from 0. No wording has control characters. */
  static String mark(int slot) {
    return String.valueOf((char) (slot + 1));
  }

  static Outline of(String marked) {
    return KNOWN.get(marked.endsWith(".") ? marked.substring(0, marked.length() - 1) : marked);
  }

  private static Outline read(String whole) {
    boolean simple = !whole.contains(". ") && !whole.endsWith("!") && !whole.endsWith("?");
    Matcher predicate = PREDICATE.matcher(whole);
    Matcher located = LOCATED.matcher(whole);
    Form verbal =
        simple && predicate.matches() && isVerb(predicate.group("rest"))
            ? new Form(slotOf(predicate), predicate.group("rest"))
            : Form.ABSENT;
    return new Outline(
        whole,
        verbal,
        OWNED.stream()
            .map(form -> form.matcher(whole))
            .filter(found -> simple && found.matches() && !found.group("value").contains(" and "))
            .map(
                found ->
                    new Form(
                        slotOf(found),
                        found.group("noun")
                            + " "
                            + found.group("verb")
                            + " "
                            + found.group("value")))
            .findFirst()
            .orElse(Form.ABSENT),
        simple && located.matches() && whole.startsWith("The ") != located.group("after").isEmpty()
            ? new Form(
                slotOf(located),
                English.uncapitalised(located.group("before")) + located.group("after"))
            : Form.ABSENT,
        slotOf(whole.charAt(whole.length() - 1)),
        isPlural(verbal));
  }

  private static boolean isVerb(String rest) {
    String first = rest.substring(0, rest.indexOf(' '));
    return English.is("auxiliaries", first)
        || Lexicon.builtIn().lookUp(first).canBe(PartOfSpeech.VERB);
  }

  private static int slotOf(Matcher found) {
    return slotOf(found.group("slot").charAt(0));
  }

  static int slotOf(char mark) {
    return mark >= 1 && mark <= MARKS ? mark - 1 : NONE;
  }

  private static boolean isPlural(Form predicate) {
    String verb = predicate.rest.substring(0, Math.max(0, predicate.rest.indexOf(' ')));
    return verb.matches("are|were")
        || !(verb.endsWith("s")
            || verb.matches("can|will|may|must|could|would|should|might")
            || Lexicon.builtIn().isPastForm(verb));
  }

  /** With the verb after its first slot in the plural. */
  Outline withPluralVerb() {
    int space = predicate.rest.indexOf(' ');
    return hasPluralVerb
        ? this
        : of(
            mark(predicate.slot)
                + " "
                + Inflections.plural(predicate.rest.substring(0, space))
                + predicate.rest.substring(space));
  }

  /** The slot that "are" or "were" says to be several, as in "The owners of Acme are"; or none. */
  static int several(String marked) {
    Matcher found = SEVERAL.matcher(marked);
    return found.find()
        ? slotOf(
            found.group().charAt(found.group().startsWith(" ") ? found.group().length() - 1 : 0))
        : NONE;
  }

  /** The same for a list in one slot; null if that would not be grammatical. */
  @Nullable Outline withSeveral(int slot) {
    Matcher found = APPOSITION.matcher(whole);
    if (found.matches()
        && slotOf(found) == slot
        && !English.is("shared before of", found.group("noun"))) {
      return of(found.group("before") + English.plural(found.group("noun")) + " of " + mark(slot));
    }
    found = OBJECT_LAST.matcher(whole);
    if (found.matches() && slotOf(found) == slot) {
      return this;
    }
    found = PASSIVE.matcher(whole);
    if (found.matches() && slotOf(found) == slot) {
      return of(mark(slot) + pluralVerb(found) + found.group("after"));
    }
    found = NOUN_FIRST.matcher(whole);
    if (found.matches() && slotOf(found) == slot && plural(found.group("noun")) != null) {
      return of(
          found.group("before")
              + plural(found.group("noun"))
              + found.group("middle")
              + pluralVerb(found)
              + " "
              + mark(slot));
    }
    found = NOUN_LAST.matcher(whole);
    if (found.matches() && slotOf(found) == slot && plural(found.group("noun")) != null) {
      return of(
          mark(slot)
              + pluralVerb(found)
              + " "
              + Objects.toString(found.group("the"), "")
              + plural(found.group("noun"))
              + found.group("after"));
    }
    return null;
  }

  private static String pluralVerb(Matcher found) {
    return " " + Inflections.plural(found.group("verb"));
  }

  /** Null unless the words end in a noun, or in one and "of". */
  private static @Nullable String plural(String words) {
    int of = words.indexOf(" of ");
    String head = of < 0 ? words : words.substring(0, of);
    String noun = English.lastWord(head);
    if (!Lexicon.builtIn().lookUp(noun).canBe(PartOfSpeech.NOUN)
        || noun.endsWith("ed")
        || !English.startsSmall(noun)) {
      return null;
    }
    return head.substring(0, head.length() - noun.length())
        + English.plural(noun)
        + words.substring(head.length());
  }

  /** A form with each mark replaced by its value. */
  static String fill(String form, List<String> values) {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < form.length(); i++) {
      int slot = slotOf(form.charAt(i));
      if (slot == NONE) {
        text.append(form.charAt(i));
      } else {
        text.append(values.get(slot));
      }
    }
    return text.toString();
  }
}
