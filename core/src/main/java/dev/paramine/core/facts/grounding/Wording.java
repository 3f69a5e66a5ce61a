package dev.paramine.core.facts.grounding;

import static java.util.Objects.requireNonNull;

import dev.paramine.core.facts.lexicon.Entry;
import dev.paramine.core.facts.words.English;
import dev.paramine.core.knowledge.words.Kinds;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A kept wording, on its way to be an entry. */
final class Wording {
  /** The share of its sentences that must agree on a slot's type. */
  private static final double AGREED = 0.6;

  private static final int SCORE_DIGITS = 100;
  private static final int MOST_NAMES = 100;

  final Shape shape;

  /** Its own. */
  final List<Sighting> sightings;

  /** Those of the other wordings of its clusters. */
  final List<Sighting> borrowed = new ArrayList<>();

  final Set<String> clusters = new TreeSet<>();
  final double score;

  /** The slots that it has only for some subjects. */
  final Set<String> narrow = new TreeSet<>();

  /** A sentence of its own, for a wording that has no sighting. */
  private final String otherExample;

  Wording(Shape shape, List<Sighting> sightings, double score, String otherExample) {
    this.shape = shape;
    this.sightings = sightings;
    this.score = score;
    this.otherExample = otherExample;
  }

  /** As {@link Entry#weight} will be, before anything is lent. */
  double weight() {
    return score
        * Math.sqrt(
            (double) sightings.stream().mapToLong(Sighting::witness).distinct().count()
                * sightings.stream().mapToLong(Sighting::facts).distinct().count());
  }

  Entry entry(Map<String, String> labels) {
    List<Shape.Role> roles = shape.roles();
    List<Sighting> all = Stream.concat(sightings.stream(), borrowed.stream()).toList();
    int support = (int) all.stream().mapToLong(Sighting::witness).distinct().count();
    int lent = support - (int) sightings.stream().mapToLong(Sighting::witness).distinct().count();
    boolean usual =
        IntStream.range(0, roles.size())
            .allMatch(
                i ->
                    roles.get(i).subject().equals(Entry.SUBJECT)
                        && roles.get(i).object().equals(Entry.object(i)));
    Map<String, String> types = new TreeMap<>();
    shape
        .text()
        .slots()
        .forEach(slot -> types.put(slot, typeOf(slot, sightings.isEmpty() ? borrowed : sightings)));
    types.values().removeIf(Kinds.UNKNOWN::equals);
    Map<String, List<String>> only = new TreeMap<>();
    narrow.forEach(
        slot ->
            only.put(
                slot,
                all.stream()
                    .map(one -> one.nameOf(slot))
                    .distinct()
                    .sorted()
                    .limit(MOST_NAMES)
                    .toList()));
    List<String> predicates = roles.stream().map(Shape.Role::predicate).toList();
    return new Entry(
        predicates,
        shape.text().write(),
        support,
        (int) sightings.stream().mapToLong(Sighting::facts).distinct().count(),
        lent == 0 ? null : lent,
        Math.rint(score * SCORE_DIGITS) / SCORE_DIGITS,
        sightings.isEmpty() ? otherExample : sightings.get(0).passage().text(),
        usual ? null : roles.stream().map(role -> List.of(role.subject(), role.object())).toList(),
        types.isEmpty() ? null : types,
        shape.scales().isEmpty() ? null : shape.scales(),
        predicates.stream().map(predicate -> labels.getOrDefault(predicate, predicate)).toList(),
        clusters.isEmpty() ? null : List.copyOf(clusters),
        only.isEmpty() ? null : only,
        null,
        Entry.VERSION);
  }

  private String typeOf(String slot, List<Sighting> seen) {
    List<String> all =
        seen.stream()
            .map(one -> Map.entry(one.facts(), requireNonNull(one.fillers().get(slot)).type()))
            .distinct()
            .map(Map.Entry::getValue)
            .toList();
    List<String> types = all.stream().filter(type -> !type.equals(Kinds.UNKNOWN)).toList();
    if (Entry.NUMBER.equals(shape.valued().get(slot))) {
      List<String> after =
          English.words(shape.text().literals().get(shape.text().slots().indexOf(slot) + 1));
      if (!types.contains(Entry.MEASURE)
          && after.stream()
              .takeWhile(word -> !English.isGrammatical(word))
              .anyMatch(English::isPlural)) {
        return Entry.NUMBER;
      }
      // Some writers leave the commas out of a quantity, but none puts them into a code.
      return Stream.of(Entry.MEASURE, Entry.NUMBER, Entry.CODE)
          .filter(types::contains)
          .findFirst()
          .orElseThrow();
    }
    // A name that the miner could not type counts half against any type.
    double needed = AGREED * (types.size() + all.size()) / 2;
    return Stream.concat(
            types.stream().distinct().sorted(),
            types.stream().map(Entry::familyOf).distinct().sorted())
        .filter(type -> types.stream().filter(one -> Kinds.isA(one, type)).count() >= needed)
        .findFirst()
        .orElse(Kinds.UNKNOWN);
  }
}
