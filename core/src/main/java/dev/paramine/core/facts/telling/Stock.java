package dev.paramine.core.facts.telling;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import dev.paramine.core.facts.graph.Term;
import dev.paramine.core.facts.lexicon.Entry;
import dev.paramine.core.facts.words.Amount;
import dev.paramine.core.facts.words.Literal;
import dev.paramine.core.knowledge.words.Kinds;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A lexicon, ready for use. */
final class Stock {
  private static final int CACHED_PREDICATES = 10_000;

  /** The share of a predicate's wordings that must agree on what stands at one of its ends. */
  private static final double AGREED = 0.75;

  private final Map<String, List<Frame>> singles = new HashMap<>();
  private final Map<String, List<Frame>> several = new HashMap<>();
  private final Map<End, String> families = new HashMap<>();
  private final Map<String, Boolean> definite = new HashMap<>();
  private final LoadingCache<Unworded, Frame> plain =
      Caffeine.newBuilder()
          .executor(Runnable::run)
          .maximumSize(CACHED_PREDICATES)
          .build(key -> new Frame(PlainWording.of(key.predicate, key.dated, key.counted), true));

  private record End(String predicate, boolean subject) {}

  private record Unworded(Term predicate, boolean dated, boolean counted) {}

  Stock(List<Entry> lexicon) {
    Map<End, Map<String, Double>> votes = new HashMap<>();
    Set<End> mixed = new HashSet<>();
    for (Entry entry :
        lexicon.stream().sorted(Comparator.comparingDouble(Entry::weight).reversed()).toList()) {
      if (entry.weight() > 0) {
        (entry.predicates().size() == 1 ? singles : several)
            .computeIfAbsent(entry.predicates().get(0), absent -> new ArrayList<>())
            .add(new Frame(entry, false));
        for (int i = 0; i < entry.predicates().size(); i++) {
          vote(votes, new End(entry.predicates().get(i), true), entry, entry.subjectOf(i));
          vote(votes, new End(entry.predicates().get(i), false), entry, entry.objectOf(i));
        }
      }
      if (entry.the() != null) {
        entry.the().forEach(definite::putIfAbsent);
      }
      if (entry.only() != null && entry.predicates().size() == 1) {
        mixed.add(new End(entry.predicates().get(0), true));
      }
    }
    votes.forEach(
        (end, counts) ->
            families.put(end, mixed.contains(end) ? unlessPerson(counts) : agreed(counts)));
  }

  private static void vote(Map<End, Map<String, Double>> votes, End end, Entry entry, String slot) {
    String type = entry.typeOf(slot);
    if (!type.equals(Kinds.UNKNOWN)) {
      votes
          .computeIfAbsent(end, absent -> new TreeMap<>())
          .merge(Entry.familyOf(type), entry.weight(), Double::sum);
    }
  }

  private static String agreed(Map<String, Double> counts) {
    return counts.keySet().stream()
        .filter(one -> share(one, counts) >= AGREED)
        .findFirst()
        .orElseGet(() -> unlessPerson(counts));
  }

  private static String unlessPerson(Map<String, Double> counts) {
    return share(Referents.PERSON, counts) <= 1 - AGREED ? Referents.THING : Kinds.UNKNOWN;
  }

  private static double share(String family, Map<String, Double> counts) {
    return counts.getOrDefault(family, 0.0)
        / counts.values().stream().mapToDouble(Double::doubleValue).sum();
  }

  /** The wordings of a predicate alone, the best first. */
  List<Frame> of(Term predicate) {
    return singles.getOrDefault(predicate.id(), List.of());
  }

  /** The wordings of several facts that start with this predicate, the best first. */
  List<Frame> startingWith(Term predicate) {
    return several.getOrDefault(predicate.id(), List.of());
  }

  /** Whether a name takes "the"; null if the lexicon does not tell. */
  @Nullable Boolean takesThe(String name) {
    return definite.get(name);
  }

  /** The wording of a predicate that has none, for an object with this value. */
  Frame plainFor(Term predicate, Literal value) {
    Amount amount = value.amount();
    return plain.get(
        new Unworded(predicate, value.day() != null, amount != null && amount.isBare()));
  }

  /** What the subjects or the objects of a predicate are, as in {@link Referents#familyOf}. */
  String familyOf(Term predicate, boolean subject) {
    return families.getOrDefault(new End(predicate.id(), subject), Kinds.UNKNOWN);
  }
}
