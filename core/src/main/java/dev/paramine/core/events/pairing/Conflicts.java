package dev.paramine.core.events.pairing;

import dev.paramine.core.analysis.parse.Leaf;
import dev.paramine.core.equivalence.claims.Claim;
import dev.paramine.core.equivalence.claims.Edge;
import dev.paramine.core.equivalence.claims.Node;
import dev.paramine.core.equivalence.wordings.Match;
import dev.paramine.core.equivalence.wordings.Reading;
import dev.paramine.core.events.headlines.HeadlineReader.Read;
import dev.paramine.core.knowledge.lexicon.Lexicon;
import dev.paramine.core.knowledge.lists.WordLists;
import dev.paramine.core.phrases.contrasts.Rivals;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Finds whether two headlines cannot say the same, however much they share. */
final class Conflicts {
  static final WordLists WORDS = WordLists.of(Conflicts.class, "words.txt");

  private static final List<List<Set<String>>> STAGES =
      WORDS.byKey().entrySet().stream()
          .filter(list -> list.getKey().startsWith("stages"))
          .map(list -> list.getValue().stream().map(one -> Set.of(one.split("/"))).toList())
          .toList();

  private final Reading a;
  private final Reading b;
  private final Set<String> inA;
  private final Set<String> inB;

  Conflicts(Read a, Read b) {
    this.a = a.reading();
    this.b = b.reading();
    inA = lemmas(a.reading());
    inB = lemmas(b.reading());
  }

  private static Set<String> lemmas(Reading reading) {
    Set<String> all = new HashSet<>();
    for (int at = 0; at < reading.tree().size(); at++) {
      Leaf leaf = reading.tree().leaf(at);
      if (!leaf.isSlot()) {
        all.addAll(Lexicon.builtIn().lookUp(leaf.form()).lemmas());
      }
    }
    return all;
  }

  /**
   * Whether one is a later development, denies the other, or has its parties the other way round.
   */
  boolean any() {
    return STAGES.stream().anyMatch(this::differIn)
        || onlyDenies(inA, inB)
        || onlyDenies(inB, inA)
        || haveOpposites()
        || swapRoles()
        || excludeEachOther();
  }

  /** Whether only one says that it is yet to happen. */
  boolean differInTime() {
    return has(inA, "ahead") != has(inB, "ahead");
  }

  /**
   * Each names a stage that the other does not, or one does with its main verb and goes further.
   */
  private boolean differIn(List<Set<String>> stages) {
    BitSet one = reached(stages, inA);
    BitSet other = reached(stages, inB);
    return !one.isEmpty()
        && !other.isEmpty()
        && (!one.intersects(other) || goesOn(stages, a, other) || goesOn(stages, b, one));
  }

  private static boolean goesOn(List<Set<String>> stages, Reading reading, BitSet other) {
    Set<String> verb =
        Lexicon.builtIn().lookUp(reading.tree().form(reading.tree().root())).lemmas();
    return reached(stages, verb).length() > other.length();
  }

  private static BitSet reached(List<Set<String>> stages, Set<String> words) {
    BitSet reached = new BitSet();
    for (int at = 0; at < stages.size(); at++) {
      reached.set(at, !Collections.disjoint(stages.get(at), words));
    }
    return reached;
  }

  private static boolean onlyDenies(Set<String> own, Set<String> other) {
    if (!denies(own) || denies(other)) {
      return false;
    }
    Set<String> instead = new HashSet<>(other);
    instead.removeAll(own);
    return !Rivals.mayNegate(instead) && !has(instead, "refusing");
  }

  private static boolean denies(Set<String> words) {
    return Rivals.negate(words) || has(words, "denying");
  }

  private static boolean has(Set<String> words, String list) {
    return !Collections.disjoint(WORDS.get(list), words);
  }

  /** "A beat B" is "B lost to A", and "not easy" is "hard". */
  private boolean haveOpposites() {
    List<Node> own = alone(a, inB);
    List<Node> theirs = alone(b, inA);
    return denies(inA) == denies(inB)
        && !areReversed()
        && own.stream()
            .anyMatch(
                one ->
                    theirs.stream()
                        .anyMatch(other -> Rivals.areOpposites(one.word(), other.word())));
  }

  private static List<Node> alone(Reading reading, Set<String> others) {
    return reading.claim().nodes().values().stream()
        .filter(node -> !node.is(Node.Sort.SLOT) && !others.contains(node.word()))
        .toList();
  }

  private boolean areReversed() {
    List<String> own = a.text().distinctSlots();
    List<String> theirs = b.text().distinctSlots();
    return own.size() > 1
        && theirs.size() > 1
        && own.get(0).equals(theirs.get(1))
        && own.get(1).equals(theirs.get(0));
  }

  /** One verb, or two wordings of a meaning, with the same two parties the other way round. */
  private boolean swapRoles() {
    for (Node verb : a.claim().nodes().values()) {
      for (Node same : b.claim().nodes().values()) {
        if (verb.word().equals(same.word())
            && !WORDS.get("mutual").contains(verb.word())
            && isIn(a, verb, Edge.AGENT, b, same, Edge.PATIENT)
            && isIn(a, verb, Edge.PATIENT, b, same, Edge.AGENT)) {
          return true;
        }
      }
    }
    List<List<Match>> shared = sharedMeanings();
    return shared.stream().anyMatch(both -> parties(both.get(0), both.get(1), false) > 1)
        && shared.stream().allMatch(both -> parties(both.get(0), both.get(1), false) > 0);
  }

  /** The two's wordings of each meaning that both have. */
  List<List<Match>> sharedMeanings() {
    return a.matches().stream()
        .flatMap(
            one ->
                b.matches().stream()
                    .filter(other -> one.meaning().id().equals(other.meaning().id()))
                    .map(other -> List.of(one, other)))
        .toList();
  }

  /** Each says something of one party that the meanings keep apart from what the other says. */
  private boolean excludeEachOther() {
    for (Match one : a.matches()) {
      for (Match its : b.matches()) {
        if (one.meaning().excludes(its.meaning())
            && parties(one, its, true) > 0
            && isOwn(one, a, inB, b)
            && isOwn(its, b, inA, a)) {
          return denies(inA) == denies(inB);
        }
      }
    }
    return false;
  }

  /** Whether the other lacks a word of it, and has no other wording of its meaning. */
  private static boolean isOwn(Match match, Reading own, Set<String> words, Reading other) {
    return match.nodes().stream().anyMatch(at -> !words.contains(own.tree().lemma(at)))
        && other.matches().stream()
            .noneMatch(its -> its.meaning().id().equals(match.meaning().id()));
  }

  /** How many of one wording's parties the other has in the same role, or else in another. */
  private long parties(Match one, Match other, boolean sameRole) {
    return one.fillers().entrySet().stream()
        .filter(
            role ->
                other.fillers().entrySet().stream()
                    .anyMatch(
                        its ->
                            its.getKey().equals(role.getKey()) == sameRole
                                && a.claim()
                                    .node(role.getValue().nodes().get(0))
                                    .word()
                                    .equals(b.claim().node(its.getValue().nodes().get(0)).word())))
        .count();
  }

  private static boolean isIn(
      Reading one, Node verb, String role, Reading other, Node same, String itsRole) {
    List<String> theirs = fillers(other.claim(), same, itsRole).toList();
    return fillers(one.claim(), verb, role).anyMatch(theirs::contains);
  }

  private static Stream<String> fillers(Claim claim, Node verb, String role) {
    return claim.edges().stream()
        .filter(edge -> edge.head() == verb.leaf() && edge.is(role))
        .map(edge -> claim.node(edge.dependent()).word());
  }
}
