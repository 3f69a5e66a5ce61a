package dev.paramine.core.equivalence.verdict;

import static dev.paramine.core.analysis.parse.Forms.isAny;
import static dev.paramine.core.equivalence.verdict.Side.ALONE;

import dev.paramine.core.analysis.parse.Dep;
import dev.paramine.core.analysis.parse.Grammar;
import dev.paramine.core.analysis.parse.Pos;
import dev.paramine.core.analysis.parse.Tree;
import dev.paramine.core.analysis.values.ValueType;
import dev.paramine.core.equivalence.claims.Claim;
import dev.paramine.core.equivalence.claims.Edge;
import dev.paramine.core.equivalence.claims.Node;
import dev.paramine.core.equivalence.claims.Node.Sort;
import dev.paramine.core.knowledge.lists.WordLists;
import java.util.Optional;
import java.util.Set;

/**
 * Finds an added word that changes the fact, and does not just add to it. Who has "a red car" has a
 * car, but who has "400 female workers" does not have 400 workers.
 */
final class Restrictions {
  private static final WordLists WORDS = WordLists.of(Restrictions.class, "judge-words.txt");
  private static final Set<String> UNITS = WORDS.get("units");
  private static final Set<String> CONDITIONS = WORDS.get("conditions");
  private static final Set<String> RATES = WORDS.get("rates");
  private static final Set<String> EXCLUDING = WORDS.get("excluding");
  private static final Set<String> EXHAUSTING = WORDS.get("exhausting");

  private Restrictions() {}

  /** An objection to what only one side says. */
  static Optional<String> in(Side side, Side other) {
    return side.extras().stream()
        .filter(
            node ->
                side.claim.limits(node)
                    || isRate(side, node)
                    || isCondition(side, node)
                    || narrows(side, node))
        .findFirst()
        .map(node -> "only one says " + side.show(node.leaf()))
        .or(() -> oneOfSeveral(side, other))
        .or(() -> numbered(side, other));
  }

  /** "Sold 400 phones a day", "paid them $5 each". */
  private static boolean isRate(Side side, Node node) {
    Tree tree = side.claim.tree();
    String before = tree.form(node.leaf() - 1);
    return (RATES.contains(node.word())
            || before.equals("per")
            || (UNITS.contains(node.word())
                && isAny(before, "a", "an", "each", "every")
                && !tree.has(node.leaf(), Dep.CASE)))
        && Grammar.contains(tree, tree.root(), at -> Grammar.isAmount(tree, at));
  }

  private static boolean isCondition(Side side, Node node) {
    return side.claim.edges().stream()
        .anyMatch(edge -> edge.dependent() == node.leaf() && CONDITIONS.contains(edge.marker()));
  }

  private static boolean narrows(Side side, Node node) {
    // An adverb of "has" hangs on what is had, and does not narrow it.
    return !side.claim.isMinor(node)
        && side.claim.tree().dep(node.leaf()) != Dep.ADVMOD
        && side.claim.edges().stream()
            .anyMatch(
                edge ->
                    edge.dependent() == node.leaf()
                        && edge.is(Edge.MODIFIER)
                        && side.unit(edge.head()) != ALONE
                        && side.claim.node(edge.head()).is(Sort.NOUN)
                        && isTakenWhole(side.claim, edge.head()));
  }

  /** Whether all that a noun takes in is counted, measured, ranked or denied. */
  private static boolean isTakenWhole(Claim claim, int noun) {
    Tree tree = claim.tree();
    for (Edge edge : claim.edges()) {
      int word = edge.dependent();
      boolean counted =
          edge.head() == noun
              && edge.is(Edge.MODIFIER)
              && (tree.leaf(word).is(ValueType.NUMBER)
                  || tree.leaf(word).is(ValueType.COUNTER)
                  || isSuperlative(tree, word)
                  || EXHAUSTING.contains(tree.form(word)));
      boolean measured = word == noun && edge.is(Edge.IS) && Grammar.isAmount(tree, edge.head());
      boolean denied =
          word == noun
              && edge.is(Edge.PATIENT)
              && (EXCLUDING.contains(claim.node(edge.head()).word())
                  || claim.moods().contains(new Claim.Mood(edge.head(), Claim.Mood.NOT)));
      if (counted || measured || denied) {
        return true;
      }
    }
    return false;
  }

  private static boolean isSuperlative(Tree tree, int at) {
    return tree.pos(at) == Pos.JJS
        || tree.children(at).stream().anyMatch(word -> tree.pos(word) == Pos.RBS);
  }

  /** "Won 5 games" is not "won game 5". */
  private static Optional<String> numbered(Side side, Side other) {
    return side.claim.edges().stream()
        .filter(edge -> isNumber(side, edge) && edge.dependent() < edge.head())
        .filter(
            edge ->
                other.claim.edges().stream()
                    .anyMatch(
                        its ->
                            isNumber(other, its)
                                && its.dependent() == its.head() + 1
                                && other.unit(its.dependent()) == side.unit(edge.dependent())))
        .findFirst()
        .map(edge -> side.show(edge.dependent()) + " counts in one, and names in the other");
  }

  private static boolean isNumber(Side side, Edge edge) {
    return edge.is(Edge.MODIFIER)
        && side.claim.node(edge.head()).is(Sort.NOUN)
        && side.claim.tree().leaf(edge.dependent()).is(ValueType.NUMBER);
  }

  /** "One of the largest cities" is not "the largest city". */
  private static Optional<String> oneOfSeveral(Side side, Side other) {
    for (Edge edge : side.claim.edges()) {
      int unit = side.unit(edge.dependent());
      if (unit != ALONE
          && side.claim.node(edge.head()).plural()
          && (isSuperlative(side.claim.tree(), edge.dependent())
              || side.claim.tree().leaf(edge.dependent()).is(ValueType.COUNTER))
          && other.claim.edges().stream()
              .anyMatch(
                  its ->
                      other.unit(its.dependent()) == unit
                          && other.claim.node(its.head()).is(Sort.NOUN)
                          && !other.claim.node(its.head()).plural())) {
        return Optional.of("only one has several that are " + side.show(edge.dependent()));
      }
    }
    return Optional.empty();
  }
}
