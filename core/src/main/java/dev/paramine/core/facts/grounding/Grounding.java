package dev.paramine.core.facts.grounding;

import dev.paramine.core.facts.graph.Graph;
import dev.paramine.core.facts.lexicon.Entry;
import dev.paramine.core.facts.words.English;
import dev.paramine.core.facts.words.Unit;
import dev.paramine.core.results.ResultFiles;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * A lexicon, and what went into it. It depends on the set of facts and not on their order.
 *
 * @param entries by their number of facts, then by predicate, the best first
 * @param facts how many different facts there were
 * @param found how many of them had both ends in one sentence
 * @param predicates how many predicates the facts have
 */
public record Grounding(List<Entry> entries, long facts, long found, int predicates) {
  /** Finds the wordings that a result has for the predicates of a graph. */
  public static Grounding of(ResultFiles result, Graph graph) throws IOException {
    Corpus corpus = new Corpus(result);
    Alignment alignment = new Alignment(corpus, graph);
    List<Sighting> sightings = sightings(corpus, alignment);
    List<Sighting> singles =
        sightings.stream().filter(one -> one.shape().roles().size() == 1).toList();
    Lending lending = new Lending(result);
    Evidence evidence =
        new Evidence(new Tallies(corpus, alignment, singles, lending), singles, alignment.labels());

    Map<Shape, Wording> kept = new LinkedHashMap<>();
    Subjects subjects = new Subjects(singles);
    byShape(singles)
        .forEach(
            (shape, own) -> {
              Wording wording = new Wording(shape, own, evidence.score(shape), "");
              if (wording.score > 0) {
                kept.put(shape, wording);
                if (!evidence.isNamed(shape) && subjects.areNarrow(own)) {
                  wording.narrow.add(Entry.SUBJECT);
                }
              }
            });
    keepSeveral(sightings, new Parts(good(kept.values()), evidence::labelOf), kept);

    List<Wording> lenders = new ArrayList<>(kept.values());
    lenders.sort(Comparator.comparingDouble(wording -> -wording.score));
    lenders.forEach(lending::place);
    lenders.stream()
        .filter(lender -> lender.shape.roles().size() == 1 || lender.weight() > 1)
        .forEach(lender -> lending.lend(lender, kept, evidence));

    List<Entry> entries =
        kept.values().stream()
            .map(wording -> wording.entry(alignment.labels()))
            .sorted(
                Comparator.comparingInt((Entry entry) -> entry.predicates().size())
                    .thenComparing(entry -> String.join(" ", entry.predicates()))
                    .thenComparing(Comparator.comparingDouble(Entry::weight).reversed())
                    .thenComparing(Entry::text))
            .toList();
    return new Grounding(
        new Articles(corpus, alignment).addTo(entries),
        alignment.facts(),
        alignment.found(),
        alignment.labels().size());
  }

  private static Map<Shape, List<Sighting>> byShape(List<Sighting> sightings) {
    return sightings.stream()
        .collect(Collectors.groupingBy(Sighting::shape, LinkedHashMap::new, Collectors.toList()));
  }

  /** By predicate, those that are not far behind its best. */
  private static Map<String, List<Wording>> good(Collection<Wording> singles) {
    Map<String, List<Wording>> good = new HashMap<>();
    singles.forEach(
        one ->
            good.computeIfAbsent(one.shape.roles().get(0).predicate(), absent -> new ArrayList<>())
                .add(one));
    for (List<Wording> rivals : good.values()) {
      double best = rivals.stream().mapToDouble(Wording::weight).max().orElseThrow();
      rivals.removeIf(one -> one.weight() < Entry.GOOD * best);
    }
    return good;
  }

  private static void keepSeveral(List<Sighting> sightings, Parts parts, Map<Shape, Wording> kept) {
    byShape(sightings.stream().filter(one -> one.shape().roles().size() > 1).toList())
        .forEach(
            (shape, own) -> {
              Set<String> narrow = parts.check(shape);
              if (narrow != null && new Syntax(shape).isSentence()) {
                Wording wording = new Wording(shape, own, 1, "");
                wording.narrow.addAll(narrow);
                kept.put(shape, wording);
              }
            });
  }

  /**
   * A predicate's bare numbers are all in one unit, so a sentence that implies another is wrong.
   */
  private static List<Sighting> sightings(Corpus corpus, Alignment alignment) {
    Map<String, Map<String, Integer>> units = new HashMap<>();
    alignment.links().values().stream()
        .flatMap(Set::stream)
        .filter(link -> !link.object().impliedUnit().isEmpty())
        .forEach(
            link ->
                units
                    .computeIfAbsent(link.predicate(), absent -> new TreeMap<>())
                    .merge(link.object().impliedUnit(), 1, Integer::sum));
    Map<String, String> usual = new HashMap<>();
    units.forEach(
        (predicate, counts) ->
            usual.put(
                predicate,
                Collections.max(counts.entrySet(), Map.Entry.comparingByValue()).getKey()));
    alignment
        .labels()
        .forEach(
            (predicate, label) ->
                English.words(label).stream()
                    .filter(word -> word.length() > 2)
                    .map(Unit::of)
                    .filter(Objects::nonNull)
                    .filter(unit -> usual.getOrDefault(predicate, "").startsWith(unit.kind()))
                    .forEach(unit -> usual.put(predicate, Filler.sizeOf(unit, BigDecimal.ONE))));
    List<Sighting> sightings = new ArrayList<>();
    alignment
        .links()
        .forEach(
            (number, links) -> {
              Set<Link> sound = new HashSet<>(links);
              sound.removeIf(
                  link ->
                      !link.object().impliedUnit().isEmpty()
                          && !link.object().impliedUnit().equals(usual.get(link.predicate())));
              sightings.addAll(Sighting.allOf(corpus.passages().get(number), sound));
            });
    return sightings;
  }

  /** How many predicates have a wording. */
  public long worded() {
    return entries.stream().flatMap(entry -> entry.predicates().stream()).distinct().count();
  }
}
