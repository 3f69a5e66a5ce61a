package dev.paramine.cli.explorer.catalog;
import java.util.TreeMap;
import java.util.HashSet;
import java.util.HashMap;
import java.util.EnumMap;
import java.util.Comparator;
import java.util.ArrayList;
import java.util.Optional;
import java.util.Map;
import java.util.List;
import java.util.Collection;

/** The clusters, ranked and searchable. Safe on any thread. */
public final class ClusterTable {
  private final Map<String, Card> cards = new HashMap<>();

  /** Emptied by each change, and filled when somebody asks. */
  private final Map<Order, List<Card>> rankings = new EnumMap<>(Order.class);

  /** A slot type, and how many clusters have it. */
  public record TypeCount(String name, int clusters) {}

  synchronized void replace(Collection<String> ids, List<Card> others) {
    ids.forEach(cards::remove);
    others.forEach(card -> cards.put(card.overview().id(), card));
    rankings.clear();
  }

  synchronized Optional<Card> card(String id) {
    return Optional.ofNullable(cards.get(id));
  }

  private synchronized List<Card> ranked(Order order) {
    return rankings.computeIfAbsent(order, by -> by.rank(cards.values()));
  }

  /** Those whose templates have the query's words, and then those whose examples do. */
  public Page<Overview> search(Filter filter, Order order, Page.Window window) {
    List<String> terms = SearchText.terms(filter.query());
    List<Card.Hit> hits = new ArrayList<>();
    List<Card.Hit> byExamples = new ArrayList<>();
    for (Card card : ranked(order)) {
      Card.Hit hit = filter.admits(card.overview()) ? card.find(terms, filter.minScore()) : null;
      if (hit != null) {
        (hit.inTemplate() ? hits : byExamples).add(hit);
      }
    }
    hits.addAll(byExamples);
    return window.of(hits).map(Card.Hit::overview);
  }

  /** The clusters with these ids, in this order, if their types and scores pass the filter. */
  public Page<Overview> among(List<String> ids, Filter filter, Page.Window window) {
    return window.of(ids.stream().distinct().flatMap(id -> overview(id).stream()).filter(filter::admits).toList());
  }

  /** The cluster with this id. */
  public Optional<Overview> overview(String id) {
    return card(id).map(Card::overview);
  }

  /** A cluster's centre, and then those of its other members that have a pair with this score. */
  public List<Member> members(String id, double minScore) {
    return card(id).stream()
        .flatMap(card -> card.entries().stream().map(Card.Entry::member).filter(member -> member.score() >= minScore || member.id().equals(card.overview().centre())))
        .toList();
  }

  /** The slot types, the commonest first. */
  public synchronized List<TypeCount> types() {
    Map<String, Integer> counts = new TreeMap<>();
    for (Card card : cards.values()) {
      new HashSet<>(card.overview().types()).forEach(type -> counts.merge(type, 1, Integer::sum));
    }
    return counts.entrySet().stream()
        .map(type -> new TypeCount(type.getKey(), type.getValue()))
        .sorted(Comparator.comparingInt(TypeCount::clusters).reversed())
        .toList();
  }

  /** How many there are. */
  public synchronized int size() {
    return cards.size();
  }
}
