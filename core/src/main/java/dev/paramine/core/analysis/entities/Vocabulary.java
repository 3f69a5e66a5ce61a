package dev.paramine.core.analysis.entities;

import dev.paramine.core.knowledge.lexicon.Lexicon;
import dev.paramine.core.knowledge.lists.WordLists;
import dev.paramine.core.knowledge.taxonomy.Taxonomy;
import dev.paramine.core.store.state.Memo;
import java.util.Collections;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** What is known of names and nouns before any article is read. Thread-safe. */
public final class Vocabulary {
  static final WordLists WORDS = WordLists.of(Vocabulary.class, "phrase-words.txt");

  private static final double LIKELY_SENSE = 0.2;
  private static final Map<String, String> NAMES = byItem("known-names.txt");
  private static final Map<String, String> HEADS = byItem("head-nouns.txt");
  private static final Map<String, String> DESCRIBING = byItem("describing-nouns.txt");
  private static final Set<String> CATCH_ALLS = WORDS.get("catch-alls");

  private static final Set<String> REGIONS = WORDS.get("regions");
  private static final Set<String> LOCALITIES = WORDS.get("localities");

  /** An article asks about the same few words many times. Each subtask has its own. */
  private static final int KEPT = 1 << 14;

  private final Taxonomy taxonomy;
  private final Memo<String, Set<String>> likelyTypes = new Memo<>(KEPT, this::readLikelyTypes);
  private final Memo<String, Optional<String>> firstSenses = new Memo<>(KEPT, this::readFirstSense);

  /** A taxonomy, and this package's word lists. */
  public Vocabulary(Taxonomy taxonomy) {
    this.taxonomy = taxonomy;
  }

  private static Map<String, String> byItem(String resource) {
    return WordLists.of(Vocabulary.class, resource).byItem();
  }

  /** The basic type of a name with this head noun, which is in lower case. */
  public Optional<String> typeByHead(String noun) {
    return Optional.ofNullable(HEADS.get(noun));
  }

  /** The basic type of what a singular, lower-case noun describes. */
  public Optional<String> typeDescribedBy(String noun) {
    String listed = DESCRIBING.getOrDefault(noun, HEADS.get(noun));
    if (listed != null) {
      return Optional.of(listed).filter(type -> !type.equals("none"));
    }
    return firstSenses
        .get(noun)
        .filter(type -> taxonomy.isBasicType(type) && !CATCH_ALLS.contains(type));
  }

  /** Whether the first sense of a noun, in any number and case, is of this basic type. */
  boolean isNounFor(String type, String word) {
    String noun = Lexicon.builtIn().singular(word.toLowerCase(Locale.ROOT));
    return noun != null && firstSenses.get(noun).filter(type::equals).isPresent();
  }

  private Optional<String> readFirstSense(String noun) {
    return taxonomy.commonNoun(noun).stream().findFirst().map(type -> type.basic().label());
  }

  /** The basic type of a name on the list of well-known ones. */
  Optional<String> listedType(String name) {
    return Optional.ofNullable(NAMES.get(name));
  }

  /** Whether the name is likely to mean an individual that is listed or in the taxonomy. */
  boolean isKnown(String name) {
    return !likelyTypes.get(name).isEmpty();
  }

  boolean canBe(String type, String name) {
    return likelyTypes.get(name).contains(type);
  }

  /** Whether the name is likely to mean a country or a state. */
  boolean isRegion(String name) {
    return !Collections.disjoint(REGIONS, likelyTypes.get(name));
  }

  /** Whether the name is likely to mean a place that is neither. */
  boolean isLocality(String name) {
    return !Collections.disjoint(LOCALITIES, likelyTypes.get(name));
  }

  boolean isPlace(String name) {
    return isRegion(name) || isLocality(name);
  }

  /** Whether the name has any sense of this basic type, as an individual or a class. */
  boolean hasSense(String type, String name) {
    return taxonomy.senses(name).stream()
        .anyMatch(sense -> sense.proper() && sense.basic().label().equals(type));
  }

  private Set<String> readLikelyTypes(String name) {
    Set<String> types = new HashSet<>(listedType(name).stream().toList());
    taxonomy.senses(name).stream()
        .filter(sense -> sense.instance() && sense.proper() && sense.prior() >= LIKELY_SENSE)
        .forEach(sense -> types.add(sense.basic().label()));
    return types;
  }
}
