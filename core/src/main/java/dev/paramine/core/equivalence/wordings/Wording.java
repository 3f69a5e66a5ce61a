package dev.paramine.core.equivalence.wordings;

import static java.util.Objects.requireNonNull;

import dev.paramine.core.analysis.parse.Dep;
import dev.paramine.core.analysis.parse.Grammar;
import dev.paramine.core.analysis.parse.Leaf;
import dev.paramine.core.analysis.parse.Tree;
import dev.paramine.core.analysis.text.Words;
import dev.paramine.core.equivalence.claims.Claim;
import dev.paramine.core.equivalence.claims.Edge;
import dev.paramine.core.equivalence.claims.Node;
import dev.paramine.core.knowledge.lexicon.Lexicon;
import dev.paramine.core.knowledge.meanings.Meaning;
import dev.paramine.core.knowledge.words.Kinds;
import dev.paramine.core.statements.templates.TemplateText;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One wording of a meaning. It is parsed when a template first has its words. Thread-safe. */
public final class Wording {
  /** The key of those that have no content word. */
  static final String NO_WORDS = "";

  /** What the parser reads in the place of a verb phrase. */
  private static final String ACTION = "eat";

  private static final Pattern ROLE = Pattern.compile("\\[[^]]*]");

  private final Meaning meaning;
  private final String text;
  private final List<String> forms;
  private final List<Set<String>> words;
  private volatile @Nullable Parsed parsed;

  /**
   * A wording as a claim.
   *
   * @param roles the role at each leaf that stands for one
   * @param own the words of its other nodes
   * @param steps its edges in the order in which they are looked for; none if it was misread
   * @param needs the markers of those that a sentence must have
   * @param types for each leaf that stands for a role, what can fill it
   */
  public record Parsed(
      Claim claim,
      Map<Integer, String> roles,
      List<String> own,
      List<Step> steps,
      long needs,
      List<Optional<Set<String>>> types) {}

  /** An edge to look for, and whether a sentence may lack it. */
  public record Step(Edge edge, boolean optional) {}

  Wording(Meaning meaning, String text) {
    this.meaning = meaning;
    this.text = text;
    forms =
        Leaf.of(ROLE.matcher(text).replaceAll(" "), List.of()).stream().map(Leaf::form).toList();
    words =
        forms.stream()
            .filter(
                word ->
                    meaning.part() != null
                        || (Character.isLetter(word.charAt(0)) && !Words.isFunctionWord(word)))
            .map(word -> Lexicon.builtIn().lookUp(word).lemmas())
            .toList();
  }

  /** The meaning that it is a wording of. */
  public Meaning meaning() {
    return meaning;
  }

  /** As its file has it. */
  public String text() {
    return text;
  }

  /** The possible base forms of each of its content words; of each word, if it has no roles. */
  public List<Set<String>> words() {
    return words;
  }

  /**
   * What it is filed under: the base forms of its last content word, which is mostly its rarest.
   */
  Set<String> keys() {
    return words.isEmpty() ? Set.of(NO_WORDS) : words.get(words.size() - 1);
  }

  /** Whether it has an "its", which stands for the possessive pronoun of its subject. */
  public boolean hasPossessive() {
    return forms.contains("its");
  }

  /** Its words in lower case. */
  List<String> forms() {
    return forms;
  }

  /** Its parse, if it has roles. */
  public Parsed parsed() {
    Parsed known = parsed;
    if (known == null) {
      known = parse();
      parsed = known;
    }
    return known;
  }

  /** Where a template has it: those of its {@link Reading#matches} that are of this wording. */
  public List<Match> matchesIn(Reading reading) {
    List<Match> found = new ArrayList<>();
    Claim claim = reading.claim();
    if (isAmong(Phrasebook.wordsOf(claim))) {
      WordingSearch.find(this, claim, Phrasebook.wordsOfNodes(claim), found);
    }
    return found;
  }

  /** Whether each of its {@link #words} is among some. */
  boolean isAmong(Collection<String> others) {
    for (Set<String> forms : words) {
      if (Collections.disjoint(others, forms)) {
        return false;
      }
    }
    return true;
  }

  private Parsed parse() {
    TemplateText written = TemplateText.parse(text + ".");
    List<String> names = written.slots();
    String typed =
        written.fill(
            role ->
                types(role).contains(Meaning.ACTION)
                    ? ACTION
                    : "[" + typeOf(role) + " " + names.indexOf(role) + "]");
    Tree tree =
        Tree.parse(
            TemplateText.parse(Character.toUpperCase(typed.charAt(0)) + typed.substring(1))
                .leaves());
    Map<Integer, String> roles = new TreeMap<>();
    boolean acts = names.stream().anyMatch(role -> types(role).contains(Meaning.ACTION));
    for (int at = 0; at < tree.size(); at++) {
      if (roles.size() < names.size()
          && (tree.leaf(at).isSlot() || (acts && tree.form(at).equals(ACTION)))) {
        roles.put(at, names.get(roles.size()));
      }
    }
    Claim claim = Claim.of(tree);
    List<String> own =
        claim.nodes().values().stream()
            .filter(node -> !roles.containsKey(node.leaf()))
            .map(Node::word)
            .toList();
    List<Step> steps =
        isSound(claim, roles) && (words.isEmpty() || !own.isEmpty())
            ? steps(claim, roles)
            : List.of();
    List<Optional<Set<String>>> types =
        IntStream.range(0, tree.size())
            .mapToObj(at -> Optional.ofNullable(roles.get(at)).map(this::types))
            .toList();
    return new Parsed(
        claim, Collections.unmodifiableMap(roles), own, steps, Needs.of(steps), types);
  }

  /** Whether the parser gave every word and role its place. */
  private static boolean isSound(Claim claim, Map<Integer, String> roles) {
    return Grammar.isPredicate(claim.tree(), claim.tree().root())
        && claim.nodes().keySet().containsAll(roles.keySet())
        && claim.nodes().keySet().stream().allMatch(at -> edgesAt(claim, at) > 0);
  }

  private static long edgesAt(Claim claim, int node) {
    return claim.edges().stream()
        .filter(edge -> edge.head() == node || edge.dependent() == node)
        .count();
  }

  /**
   * Each next edge touches an earlier one. Those that may be absent or hang elsewhere come last.
   */
  private List<Step> steps(Claim claim, Map<Integer, String> roles) {
    List<Step> left =
        new ArrayList<>(
            claim.edges().stream()
                .map(edge -> new Step(edge, isOptional(claim, roles, edge)))
                .toList());
    List<Step> steps = new ArrayList<>();
    Set<Integer> met = new HashSet<>();
    while (!left.isEmpty()) {
      Step next =
          Collections.min(
              left,
              Comparator.comparing(
                      (Step step) ->
                          !met.contains(step.edge.head()) && !met.contains(step.edge.dependent()))
                  .thenComparing(Step::optional)
                  .thenComparing(step -> step.edge.isLoose()));
      left.remove(next);
      steps.add(next);
      met.addAll(List.of(next.edge.head(), next.edge.dependent()));
    }
    return List.copyOf(steps);
  }

  /** The agent of a passive is, and so is a phrase beside an object that is a role itself. */
  private boolean isOptional(Claim claim, Map<Integer, String> roles, Edge edge) {
    String role = roles.get(edge.dependent());
    if (role == null || edgesAt(claim, edge.dependent()) > 1) {
      return false;
    } else if (edge.is(Edge.AGENT)) {
      return claim.edges().stream()
          .anyMatch(other -> other.head() == edge.head() && other.is(Edge.PATIENT));
    }
    String object = roles.get(claim.tree().child(edge.head(), Dep.OBJ));
    // "Left X out of the list" is not "left X": there, only the phrase tells the sense.
    return object != null
        && edge.isLoose()
        && !edge.is(Edge.AS)
        && (types(role).isEmpty()
            || (!types(object).isEmpty() && !Claim.isVague(claim.node(edge.head()).word()))
            || !meaning.wordings().stream().allMatch(other -> other.contains("[" + role + "]")));
  }

  /** What can fill a role. */
  Set<String> types(String role) {
    return requireNonNull(meaning.roles().get(role));
  }

  /** The parser is told only whether a role is a value, and which. */
  private String typeOf(String role) {
    String type = types(role).stream().findFirst().orElse(Kinds.UNKNOWN);
    return type.equals(Meaning.AMOUNT)
        ? "number"
        : TemplateText.valueOf(type + " 1") == null ? Kinds.UNKNOWN : type;
  }

  @Override
  public String toString() {
    return text;
  }
}
