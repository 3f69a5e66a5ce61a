package dev.paramine.core.facts.telling;

import static java.util.Objects.requireNonNull;

import dev.paramine.core.facts.graph.Fact;
import dev.paramine.core.facts.graph.Term;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Divides facts into the fewest parts that each have a wording. */
final class Cover {
  /** The best division is searched for among so many facts at a time. */
  private static final int WINDOW = 12;

  private static final int LONGEST_LIST = 8;

  private final Stock stock;
  private final Spelling spelling;
  private final List<Fact> facts;

  /** The wordings that fit each set of facts, which is a set of bits. */
  private final Map<Integer, List<Clause>> fitting = new TreeMap<>();

  private final Map<Integer, List<Integer>> fewest = new HashMap<>();

  private Cover(List<Fact> facts, Stock stock, Spelling spelling) {
    this.facts = facts;
    this.stock = stock;
    this.spelling = spelling;
  }

  /** In the order of their first facts. */
  static List<Part> of(List<Fact> facts, Stock stock, Spelling spelling) {
    Map<List<Term>, List<Fact>> alike = new LinkedHashMap<>();
    facts.forEach(
        fact ->
            alike
                .computeIfAbsent(
                    List.of(fact.subject(), fact.predicate()), absent -> new ArrayList<>())
                .add(fact));
    List<Part> parts = new ArrayList<>();
    List<Fact> left = new ArrayList<>();
    for (List<Fact> same : alike.values()) {
      for (List<Fact> list : pieces(same, LONGEST_LIST)) {
        Part listed = list.size() == 1 ? null : listed(list, stock, spelling);
        if (listed == null) {
          left.addAll(list);
        } else {
          parts.add(listed);
        }
      }
    }
    pieces(left, WINDOW)
        .forEach(window -> parts.addAll(new Cover(window, stock, spelling).parts()));
    Map<Fact, Integer> places = new HashMap<>();
    facts.forEach(fact -> places.put(fact, places.size()));
    parts.sort(Comparator.comparing(part -> places.get(part.facts().get(0))));
    return parts;
  }

  private static List<List<Fact>> pieces(List<Fact> facts, int size) {
    List<List<Fact>> pieces = new ArrayList<>();
    for (int at = 0; at < facts.size(); at += size) {
      pieces.add(facts.subList(at, Math.min(facts.size(), at + size)));
    }
    return pieces;
  }

  /** One clause for facts that differ only in their objects, or null. */
  private static @Nullable Part listed(List<Fact> list, Stock stock, Spelling spelling) {
    List<Frame> frames = stock.of(list.get(0).predicate());
    return Part.of(
        list,
        frames.isEmpty() ? List.of(plainFor(list.get(0), stock, spelling)) : frames,
        frame -> Clause.listing(frame, list, spelling));
  }

  private static Frame plainFor(Fact fact, Stock stock, Spelling spelling) {
    return stock.plainFor(fact.predicate(), spelling.valueOf(fact.object()));
  }

  private List<Part> parts() {
    for (int first = 0; first < facts.size() && facts.size() > 1; first++) {
      for (Frame frame : stock.startingWith(facts.get(first).predicate())) {
        match(frame, List.of(facts.get(first)), 1 << first);
      }
    }
    List<Part> parts = new ArrayList<>();
    for (int set : fewest((1 << facts.size()) - 1)) {
      List<Fact> own =
          IntStream.range(0, facts.size())
              .filter(i -> (set & (1 << i)) != 0)
              .mapToObj(facts::get)
              .toList();
      parts.add(own.size() == 1 ? single(own) : several(own, requireNonNull(fitting.get(set))));
    }
    return parts;
  }

  private Part single(List<Fact> one) {
    Part worded =
        Part.of(one, stock.of(one.get(0).predicate()), frame -> Clause.of(frame, one, spelling));
    return worded != null
        ? worded
        : new Part(
            one,
            List.of(
                requireNonNull(Clause.of(plainFor(one.get(0), stock, spelling), one, spelling))));
  }

  private static Part several(List<Fact> facts, List<Clause> clauses) {
    Map<Frame, Clause> byFrame = new LinkedHashMap<>();
    clauses.forEach(clause -> byFrame.putIfAbsent(clause.frame(), clause));
    List<Frame> frames =
        byFrame.keySet().stream()
            .sorted(Comparator.comparingDouble(frame -> -frame.weight))
            .toList();
    return requireNonNull(Part.of(facts, frames, byFrame::get));
  }

  private void match(Frame frame, List<Fact> chosen, int set) {
    List<String> predicates = frame.entry.predicates();
    if (chosen.size() == predicates.size()) {
      Clause clause = Clause.of(frame, chosen, spelling);
      if (clause != null) {
        fitting.computeIfAbsent(set, absent -> new ArrayList<>()).add(clause);
      }
      return;
    }
    for (int next = 0; next < facts.size(); next++) {
      if ((set & (1 << next)) == 0
          && facts.get(next).predicate().id().equals(predicates.get(chosen.size()))) {
        List<Fact> more = new ArrayList<>(chosen);
        more.add(facts.get(next));
        match(frame, more, set | (1 << next));
      }
    }
  }

  /** The fewest sets that make up a set. */
  private List<Integer> fewest(int open) {
    List<Integer> best = open == 0 ? List.of() : fewest.get(open);
    if (best == null) {
      int first = Integer.lowestOneBit(open);
      best = with(first, fewest(open & ~first));
      for (int set : fitting.keySet()) {
        if ((set & first) != 0
            && (set & ~open) == 0
            && fewest(open & ~set).size() + 1 < best.size()) {
          best = with(set, fewest(open & ~set));
        }
      }
      fewest.put(open, best);
    }
    return best;
  }

  private static List<Integer> with(int set, List<Integer> others) {
    List<Integer> all = new ArrayList<>(others);
    all.add(set);
    return all;
  }
}
