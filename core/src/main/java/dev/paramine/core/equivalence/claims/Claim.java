package dev.paramine.core.equivalence.claims;

import static java.util.Objects.requireNonNull;

import dev.paramine.core.analysis.parse.Dep;
import dev.paramine.core.analysis.parse.Forms;
import dev.paramine.core.analysis.parse.Grammar;
import dev.paramine.core.analysis.parse.Pos;
import dev.paramine.core.analysis.parse.Tree;
import dev.paramine.core.knowledge.lists.WordLists;
import dev.paramine.core.knowledge.words.Kinds;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The graph of a parsed template. Immutable. */
public final class Claim {
  static final WordLists WORDS = WordLists.of(Claim.class, "claim-words.txt");
  private static final Set<String> ALIKE = WORDS.get("alike");
  private static final Map<String, Set<String>> EVER_ALIKE =
      Stream.of(ALIKE, WORDS.get("alike for places and dates"), Set.of("in = on"))
          .flatMap(Set::stream)
          .map(both -> List.of(both.split(" = ")))
          .flatMap(both -> Stream.of(both, List.of(both.get(1), both.get(0))))
          .collect(
              Collectors.groupingBy(
                  both -> both.get(0),
                  Collectors.mapping(both -> both.get(1), Collectors.toSet())));

  private final Tree tree;
  private final SortedMap<Integer, Node> nodes;
  private final @Nullable Node[] byLeaf;
  private final List<Edge> edges;
  private final Set<Mood> moods;

  /**
   * A negation, a modal or the like.
   *
   * @param word such as "not", "can", "will", "under way", "or" or "?"
   */
  public record Mood(int node, String word) {
    /** A clause is denied. */
    public static final String NOT = "not";

    /** A phrase alone is denied, as in "cars but not trucks". */
    public static final String BUT_NOT = "but not";

    /** Whether it bears on one phrase of a clause, and not on all of it. */
    public boolean isNarrow() {
      return word.equals(BUT_NOT) || word.equals("or");
    }
  }

  Claim(Tree tree, SortedMap<Integer, Node> nodes, List<Edge> edges, Set<Mood> moods) {
    this.tree = tree;
    this.nodes = nodes;
    this.edges = edges;
    this.moods = moods;
    byLeaf = new Node[tree.size()];
    nodes.forEach((leaf, node) -> byLeaf[leaf] = node);
  }

  /** Reads a template's tree, whose slots have their names for text. */
  public static Claim of(Tree tree) {
    return Converses.turn(new ClaimReader(tree).read());
  }

  /** What it was read from. */
  public Tree tree() {
    return tree;
  }

  /** Its nodes by their leaves. */
  public SortedMap<Integer, Node> nodes() {
    return nodes;
  }

  /** Its edges. */
  public List<Edge> edges() {
    return edges;
  }

  /** What denies or hedges a node. */
  public Set<Mood> moods() {
    return moods;
  }

  /** The node at a leaf that has one. */
  public Node node(int leaf) {
    return requireNonNull(byLeaf[leaf]);
  }

  /** Whether one of its edges could as well have another marker. */
  public boolean admits(Edge edge, String marker) {
    if (edge.is(marker)) {
      return true;
    } else if (!everAlike(edge.marker()).contains(marker)) {
      return false;
    }
    String type = node(edge.dependent()).type();
    String both =
        edge.marker().compareTo(marker) < 0
            ? edge.marker() + " = " + marker
            : marker + " = " + edge.marker();
    if (both.equals("in = on")) {
      return Kinds.isA(type, "work");
    }
    // "There are 60 seats in X" is "X has 60 seats".
    if (both.equals(Edge.OWNER + " = " + Edge.IN) && tree.has(edge.head(), Dep.NUMMOD)) {
      return Kinds.isA(type, "place") || Kinds.isA(type, "organization");
    }
    return (!node(edge.head()).is(Node.Sort.VERB) || both.contains(Edge.MODIFIER))
        && (ALIKE.contains(both) || type.equals("date") || Kinds.isA(type, "place"));
  }

  /** The other markers that an edge with this one may {@link #admits admit}. */
  public static Set<String> everAlike(String marker) {
    return EVER_ALIKE.getOrDefault(marker, Set.of());
  }

  /**
   * Whether a word changes what a claim is about, or how far it holds, and does not just add to it.
   */
  public boolean limits(Node node) {
    Pos pos = tree.pos(node.leaf());
    int hyphen = node.word().indexOf('-', 1);
    return !node.is(Node.Sort.SLOT)
        && (WORDS
                .get("limiting")
                .contains(hyphen < 0 ? node.word() : node.word().substring(0, hyphen))
            || !Forms.isWord(node.word())
            || pos == Pos.JJS
            || pos == Pos.RBS
            || pos == Pos.JJR);
  }

  /** Whether a clause tells a state, such as "is the owner of" or "owns", and not an event. */
  public static boolean isState(Tree tree, int predicate) {
    return tree.has(predicate, Dep.COP) || WORDS.get("state").contains(tree.lemma(predicate));
  }

  /** Whether a verb takes for granted that its act was begun, as "complete" does. */
  public static boolean isCompleting(String verb) {
    return WORDS.get("completing").contains(verb);
  }

  /** Whether a verb says little without the phrase after its object, as "take" does. */
  public static boolean isVague(String verb) {
    return WORDS.get("vague").contains(verb);
  }

  /** Whether it has a mood, or a word such as "never". */
  public boolean isHedged() {
    return !moods.isEmpty()
        || nodes.values().stream().anyMatch(node -> WORDS.get("denying").contains(node.word()));
  }

  /** Whether an edge is that of a phrase within a subject, as in "a man from Acme bought it". */
  public boolean describesSubject(Edge edge) {
    Dep role = tree.dep(edge.head());
    return (role == Dep.NSUBJ || role == Dep.NSUBJ_PASS)
        && edge.dependent() > edge.head()
        && edge.dependent() <= tree.last(edge.head())
        && !Grammar.isDate(tree, edge.dependent());
  }

  /** Whether a node is a word that adds next to nothing, such as "later" or "total". */
  public boolean isMinor(Node node) {
    return WORDS.get("minor").contains(node.word());
  }
}
