package dev.paramine.core.facts.telling;

import dev.paramine.core.facts.graph.Fact;
import dev.paramine.core.facts.graph.Hashes;
import dev.paramine.core.facts.graph.Term;
import dev.paramine.core.facts.lexicon.Entry;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Facts that one clause says.
 *
 * @param ways the good clauses for them, the best first
 */
record Part(List<Fact> facts, List<Clause> ways) {
  private static final int MOST_WAYS = 8;

  /** Only a wording that has the words of its predicate's name scores more. */
  private static final double SURE = 0.5;

  /** Null if none of the frames, which come best first, fits. */
  static @Nullable Part of(
      List<Fact> facts, List<Frame> frames, Function<Frame, @Nullable Clause> filling) {
    List<Clause> ways = new ArrayList<>();
    for (Frame frame : frames) {
      if (ways.size() == MOST_WAYS
          || (!ways.isEmpty() && frame.weight < Entry.GOOD * ways.get(0).frame().weight)) {
        break;
      }
      // A rare wording stands in for the usual ones only if it is sure.
      Double score = frame.entry.score();
      boolean good =
          frame.weight >= Entry.GOOD * frames.get(0).weight || score == null || score > SURE;
      Clause clause = good ? filling.apply(frame) : null;
      if (clause != null) {
        ways.add(clause);
      }
    }
    return ways.isEmpty() ? null : new Part(facts, ways);
  }

  Term subject() {
    return facts.get(0).subject();
  }

  boolean mentions(Term term) {
    for (Fact fact : facts) {
      if (fact.subject().equals(term) || fact.object().equals(term)) {
        return true;
      }
    }
    return false;
  }

  boolean canOpenWithSubject() {
    return ways.stream()
        .anyMatch(way -> subject().equals(way.resourceAt(way.outline().predicate().slot())));
  }

  /**
   * Its clauses in an order that chance gives. The odds of coming first are as the squared weight.
   */
  List<Clause> drawn(long seed) {
    if (ways.size() == 1) {
      return ways;
    }
    Fact first = facts.get(0);
    SplittableRandom random =
        new SplittableRandom(
            Hashes.of(
                Hashes.of(Hashes.EMPTY, seed),
                first.subject().text() + first.predicate().id() + first.object().text()));
    Map<Double, Clause> byTurn = new TreeMap<>();
    for (Clause way : ways) {
      double weight = way.frame().weight;
      byTurn.put(-StrictMath.log(1 - random.nextDouble()) / (weight * weight), way);
    }
    return List.copyOf(byTurn.values());
  }
}
