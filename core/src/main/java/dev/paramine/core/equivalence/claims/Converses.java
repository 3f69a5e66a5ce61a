package dev.paramine.core.equivalence.claims;

import dev.paramine.core.analysis.parse.Grammar;
import dev.paramine.core.analysis.parse.Tree;
import dev.paramine.core.equivalence.claims.Node.Sort;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.IntUnaryOperator;

/**
 * Reads a relation that can be told from either end in one way: "B is smaller than A" as "A is
 * larger than B", and "Y after X" as "X before Y".
 */
final class Converses {
  private static final String THAN = "than";
  private static final Map<String, String> GREATER = Claim.WORDS.equations("converse");

  private Converses() {}

  /** Under a denial or a hedge, the two ends are not alike. */
  static Claim turn(Claim claim) {
    if (claim.edges().stream().noneMatch(edge -> edge.is("after") || edge.marker().startsWith(THAN))
        || claim.isHedged()) {
      return claim;
    }
    Claim ordered =
        new Claim(
            claim.tree(),
            claim.nodes(),
            claim.edges().stream().map(edge -> inOrder(claim, edge)).toList(),
            claim.moods());
    return ordered.edges().stream()
        .filter(edge -> edge.marker().startsWith(THAN))
        .findFirst()
        .flatMap(than -> compared(ordered, than))
        .orElse(ordered);
  }

  private static Edge inOrder(Claim claim, Edge edge) {
    Tree tree = claim.tree();
    boolean clauses =
        edge.is("after")
            && edge.head() == tree.root()
            && claim.node(edge.head()).is(Sort.VERB)
            && claim.node(edge.dependent()).is(Sort.VERB)
            && Grammar.isFinite(tree, edge.dependent());
    return clauses
        ? new Edge(/* head= */ edge.dependent(), "before", /* dependent= */ edge.head())
        : edge;
  }

  private static Optional<Claim> compared(Claim claim, Edge than) {
    Tree tree = claim.tree();
    List<Node> lesser =
        claim.nodes().values().stream()
            .filter(node -> GREATER.containsKey(node.word()) && node.leaf() < than.dependent())
            .toList();
    int other = than.dependent();
    int one = than.is(THAN) ? Grammar.subject(tree, tree.root()) : sibling(claim, than);
    List<Node> names =
        claim.nodes().values().stream().filter(node -> tree.leaf(node.leaf()).isName()).toList();
    // With a third name, "A paid B less than C" has two readings.
    if (lesser.size() != 1
        || !names.stream().map(Node::leaf).toList().equals(List.of(one, other))
        || claim.nodes().values().stream().filter(node -> node.is(Sort.VERB)).count() > 1) {
      return Optional.empty();
    }
    Node word = lesser.get(0);
    SortedMap<Integer, Node> nodes = new TreeMap<>(claim.nodes());
    nodes.put(
        word.leaf(),
        new Node(word.leaf(), GREATER.getOrDefault(word.word(), ""), word.sort(), false, false));
    Set<Integer> frame = Set.copyOf(List.of(than.head(), word.leaf(), tree.root()));
    IntUnaryOperator swap = at -> at == one ? other : at == other ? one : at;
    List<Edge> edges =
        claim.edges().stream()
            .map(
                edge ->
                    frame.contains(edge.head()) || frame.contains(edge.dependent())
                        ? new Edge(
                            swap.applyAsInt(edge.head()),
                            edge.marker(),
                            swap.applyAsInt(edge.dependent()))
                        : edge)
            .toList();
    return Optional.of(new Claim(tree, nodes, edges, claim.moods()));
  }

  /** The "in A" of "higher in A than in B". */
  private static int sibling(Claim claim, Edge than) {
    return claim.edges().stream()
        .filter(edge -> edge.head() == than.head() && than.is(THAN + " " + edge.marker()))
        .mapToInt(Edge::dependent)
        .findFirst()
        .orElse(Tree.NONE);
  }
}
