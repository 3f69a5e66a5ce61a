package dev.paramine.core.facts.lexicon;

import dev.paramine.core.knowledge.words.Kinds;
import dev.paramine.core.statements.templates.TemplateText;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A line of a lexicon: a wording that states one, two or three facts.
 *
 * @param predicates the IRI of each fact's predicate
 * @param text a sentence with a slot for each subject and object
 * @param support in how many articles the wording stated such a fact, those in {@code lent}
 *     included
 * @param facts how many different facts it stated itself
 * @param lent how much of the support is that of other wordings in its cluster
 * @param score from 0 to 1: how sure it is that the wording states just these facts
 * @param links the slots of each fact's subject and object. If absent, they are {@code subject} and
 *     {@code object}, then {@code subject} and {@code object 2}, and so on
 * @param types of the slots: a basic type, {@code noun} for a name in small letters, {@code date},
 *     {@code number}, {@code measure} for a number with its own unit, or {@code code}
 * @param scales what the number in a slot is multiplied by, to be in the unit that the text has
 * @param labels the name of each predicate
 * @param clusters the ids of the clusters that have the wording
 * @param only for a wording that suits only some subjects: the names that a slot was seen with. It
 *     takes those, and others that are known to be of its type's family
 * @param the names, and whether each takes "the", in this wording and all others
 */
public record Entry(
    List<String> predicates,
    String text,
    int support,
    @Nullable Integer facts,
    @Nullable Integer lent,
    @Nullable Double score,
    @Nullable String example,
    @Nullable List<List<String>> links,
    @Nullable Map<String, String> types,
    @Nullable Map<String, BigDecimal> scales,
    @Nullable List<String> labels,
    @Nullable List<String> clusters,
    @Nullable Map<String, List<String>> only,
    @Nullable Map<String, Boolean> the,
    @Nullable Integer version) {
  /** That of the format. */
  public static final int VERSION = 1;

  /** The most facts in a wording. */
  public static final int MOST_FACTS = 3;

  /** A wording with less than this share of the weight of its predicate's best is not used. */
  public static final double GOOD = 0.2;

  public static final String SUBJECT = "subject";
  public static final String NOUN = "noun";
  public static final String DATE = "date";
  public static final String NUMBER = "number";
  public static final String MEASURE = "measure";
  public static final String CODE = "code";

  /** What a wording that only its cluster vouches for counts as, beside one seen once. */
  private static final double LENT_WEIGHT = 0.6;

  /** One with nothing but what a person has to write. */
  public static Entry of(String predicate, String text) {
    return new Entry(
        List.of(predicate),
        text,
        1,
        null,
        null,
        null,
        null,
        null,
        null,
        null,
        null,
        null,
        null,
        null,
        null);
  }

  /** The same with other names for {@link #the}. */
  public Entry withThe(Map<String, Boolean> names) {
    return new Entry(
        predicates,
        text,
        support,
        facts,
        lent,
        score,
        example,
        links,
        types,
        scales,
        labels,
        clusters,
        only,
        names,
        version);
  }

  /** The slot for the object of a fact, counted from 0. */
  public static String object(int fact) {
    return fact == 0 ? "object" : "object " + (fact + 1);
  }

  /** "Place" for any kind of place, and so for works and organizations; otherwise the type. */
  public static String familyOf(String type) {
    return Stream.of("place", "work", "organization")
        .filter(broad -> Kinds.isA(type, broad))
        .findFirst()
        .orElse(type);
  }

  /** The text, taken apart. A no-break space, as pasting leaves it, is a space. */
  public TemplateText template() {
    return TemplateText.parse(text.replace('\u00a0', ' '));
  }

  /** The slot of a fact's subject. */
  public String subjectOf(int fact) {
    return links == null ? SUBJECT : links.get(fact).get(0);
  }

  /** The slot of a fact's object. */
  public String objectOf(int fact) {
    return links == null ? object(fact) : links.get(fact).get(1);
  }

  /** A slot's type; {@code name} if it has none. */
  public String typeOf(String slot) {
    return types == null ? Kinds.UNKNOWN : types.getOrDefault(slot, Kinds.UNKNOWN);
  }

  /** What a slot's number is multiplied by, or null. */
  public @Nullable BigDecimal scaleOf(String slot) {
    return scales == null ? null : scales.get(slot);
  }

  /** A predicate's name, or else its IRI. */
  public String labelOf(int fact) {
    return (labels == null || labels.size() != predicates.size() ? predicates : labels).get(fact);
  }

  /** How much it is preferred to other wordings. Many facts count for more than one said often. */
  public double weight() {
    int borrowed = lent == null ? 0 : lent;
    double own = Math.max(0, support - borrowed);
    double spread = facts == null ? own : Math.max(1, facts);
    return (Math.sqrt(own * spread) + (borrowed > 0 ? LENT_WEIGHT : 0))
        * (score == null ? 1 : score);
  }
}
