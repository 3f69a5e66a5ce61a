package dev.paramine.core.facts.telling;

import dev.paramine.core.facts.graph.Term;
import dev.paramine.core.facts.lexicon.Entry;
import dev.paramine.core.facts.words.English;
import dev.paramine.core.facts.words.Literal;
import dev.paramine.core.knowledge.words.Kinds;
import dev.paramine.core.rephrasing.filling.Phrasing;
import dev.paramine.core.statements.templates.TemplateText;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** An entry of the lexicon, which is parsed when it is first filled. */
final class Frame {
  /** A type whose names take neither "the" nor a verb in the plural by themselves. */
  private static final String INERT_TYPE = "work";

  private static final Pattern AFTER_ARTICLE =
      Outline.pattern("\\b(?:[Aa]n?|(?<the>[Tt]he)) (?<slot>@)(?= (?<next>\\p{Ll}+)|)");

  private static final Pattern BEFORE_WORD = Outline.pattern("(@) (\\p{Ll}+)");
  private static final Pattern BARE_NUMBER = Pattern.compile("-?[\\d,.]+");

  final Entry entry;
  final TemplateText text;
  final List<String> slots;
  final List<String> words;
  final double weight;

  /** Its text with {@linkplain Outline#mark marks} for its slots. */
  final String marked;

  /** Whether it was made from a predicate's name. */
  final boolean plain;

  /** The slot that "are" or "were" says to be several, or {@link Outline#NONE}. */
  final int several;

  private final BitSet afterIndefinite = new BitSet();
  private final BitSet describing = new BitSet();
  private final BitSet measuring = new BitSet();
  private final Map<List<String>, Phrasing> phrasings = new ConcurrentHashMap<>();

  Frame(Entry entry, boolean plain) {
    this.entry = entry;
    this.plain = plain;
    text = entry.template();
    slots = text.distinctSlots();
    words = text.words();
    weight = entry.weight();
    marked = text.fill(slot -> Outline.mark(slots.indexOf(slot)));
    several = Outline.several(marked);
    for (Matcher found = AFTER_ARTICLE.matcher(marked); found.find() && !isWritten(); ) {
      int slot = Outline.slotOf(found.group("slot").charAt(0));
      String next = found.group("next");
      afterIndefinite.set(slot, found.group("the") == null);
      describing.set(slot, next != null && !English.isGrammatical(next));
    }
    BEFORE_WORD
        .matcher(marked)
        .results()
        .filter(found -> English.is("measuring", found.group(2)))
        .forEach(found -> measuring.set(Outline.slotOf(found.group(1).charAt(0))));
  }

  /** Whether it was not mined, and so is taken as it is. */
  boolean isWritten() {
    return entry.score() == null;
  }

  /** Whether a plural name in a slot takes a verb in the plural, as a title or a town does not. */
  boolean canBePlural(int slot, Value name) {
    String type = entry.typeOf(slots.get(slot));
    return English.is("plural types", type)
        || (type.equals(Kinds.UNKNOWN) && !isWritten() && !name.text().contains(" "));
  }

  /** Whether a slot of a mined wording stands between an article and its noun. */
  boolean describes(int slot) {
    return describing.get(slot);
  }

  /** Whether a slot follows "by". */
  boolean isAgent(int slot) {
    return marked.contains(" by " + Outline.mark(slot));
  }

  /**
   * Whether a mined wording is grammatical with a value. It is not in "a Historic districts", "the
   * country of Americans", "13 deep" and "the Kent, Ohio, and beyond region".
   *
   * @param listed whether the value is one of several that the slot will hold
   */
  boolean suits(int slot, Value value, boolean listed) {
    return isWritten()
        || !((value.plural() && afterIndefinite.get(slot))
            || (measuring.get(slot) && BARE_NUMBER.matcher(value.text()).matches())
            || (value.people() && Kinds.isA(entry.typeOf(slots.get(slot)), "place"))
            || (describing.get(slot) && (value.list() || value.text().contains(", ")))
            || (slot == several && !listed && !value.plural() && !value.list() && !isGroup(slot)));
  }

  /** As in "The champions are Ajax". */
  private boolean isGroup(int slot) {
    return !marked.startsWith(Outline.mark(slot))
        && Kinds.canBePlural(entry.typeOf(slots.get(slot)));
  }

  /** Whether it may be used for this term: some wordings suit only some subjects. */
  boolean takes(String slot, Term term, Referents referents) {
    List<String> seen = entry.only() == null ? null : entry.only().get(slot);
    String family = Entry.familyOf(entry.typeOf(slot));
    return seen == null
        || seen.contains(term.text())
        || (!family.equals(Kinds.UNKNOWN) && family.equals(referents.familyOf(term)));
  }

  /** For these terms, one for each slot. */
  Phrasing phrasing(List<Term> terms, Spelling spelling) {
    List<String> types = new ArrayList<>();
    for (int i = 0; i < slots.size(); i++) {
      types.add(typeOf(entry.typeOf(slots.get(i)), spelling.valueOf(terms.get(i))));
    }
    return phrasings.computeIfAbsent(
        types, absent -> Phrasing.of(text, slot -> types.get(slots.indexOf(slot))));
  }

  private static String typeOf(String stated, Literal value) {
    return switch (stated) {
      case Entry.MEASURE, Entry.CODE -> Entry.NUMBER;
      case Entry.NOUN -> INERT_TYPE;
      case Kinds.UNKNOWN ->
          value.day() != null ? Entry.DATE : value.amount() != null ? Entry.NUMBER : INERT_TYPE;
      default -> stated;
    };
  }
}
