package dev.paramine.core.equivalence.verdict;

import static dev.paramine.core.analysis.parse.Forms.isAny;
import static dev.paramine.core.equivalence.verdict.Side.ALONE;

import dev.paramine.core.analysis.parse.Dep;
import dev.paramine.core.analysis.parse.Grammar;
import dev.paramine.core.analysis.parse.Pos;
import dev.paramine.core.analysis.parse.Tree;
import dev.paramine.core.equivalence.claims.Edge;
import dev.paramine.core.equivalence.claims.Node;
import dev.paramine.core.equivalence.claims.Node.Sort;
import dev.paramine.core.equivalence.claims.Pronouns;
import dev.paramine.core.equivalence.verdict.Answer.Ground;
import dev.paramine.core.equivalence.wordings.Match;
import dev.paramine.core.knowledge.lexicon.PartOfSpeech;
import dev.paramine.core.knowledge.meanings.Meaning;
import dev.paramine.core.knowledge.words.Kinship;
import dev.paramine.schemas.Relation;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Weighs what differs in a {@link Pairing} that nothing objects to, and so comes to a verdict. */
final class Differences {
  private final Pairing pairing;
  private final Side a;
  private final Side b;
  private final Evidence evidence = new Evidence();
  private final List<String> reasons = new ArrayList<>();
  private final List<String> onlyA = new ArrayList<>();
  private final List<String> onlyB = new ArrayList<>();

  private Differences(Pairing pairing) {
    this.pairing = pairing;
    a = pairing.a;
    b = pairing.b;
  }

  static Verdict verdict(Pairing pairing, List<Integer> roles) {
    Objections objections = new Objections(pairing);
    Differences differences = new Differences(pairing);
    Optional<String> objection =
        objections.first().or(differences::replacement).or(differences::otherAct);
    if (objection.isPresent()) {
      return Verdict.noPair(roles, objection.get());
    }
    differences.evidence.add(Feature.MOVED, objections.moved());
    return differences.weigh(roles);
  }

  /** A thing that is put for another, or a word for its opposite, changes the fact. */
  private Optional<String> replacement() {
    for (Edge one : a.edges()) {
      for (Edge other : b.edges()) {
        int unit = a.unit(one.head());
        Node own = a.claim.node(one.dependent());
        Node its = b.claim.node(other.dependent());
        if (unit == ALONE
            || unit != b.unit(other.head())
            || !a.extras().contains(own)
            || !b.extras().contains(its)
            || !a.claim.admits(one, other.marker())) {
          continue;
        }
        String both = a.show(own.leaf()) + " and " + b.show(its.leaf());
        boolean compatible = a.claim.isMinor(own) || b.claim.isMinor(its);
        if (Kinship.of(own.word(), its.word()).tie() == Kinship.Tie.OPPOSITE) {
          return Optional.of(both + " exclude each other");
        } else if (!compatible
            || !(one.is(Edge.MODIFIER) || one.isLoose())
            || one.is(Edge.AS)
            || one.is("to")) {
          return Optional.of(both + " are different things");
        }
        evidence.add(Feature.REPLACED, a.claim.isMinor(own) && b.claim.isMinor(its) ? 0 : 1);
      }
    }
    return Optional.empty();
  }

  /** Who is "convicted" in one and "acquitted" in the other is not told of in the same way. */
  private Optional<String> otherAct() {
    for (Edge one : a.edges()) {
      for (Edge other : b.edges()) {
        if (a.unit(one.head()) == ALONE
            && b.unit(other.head()) == ALONE
            && a.claim.node(one.head()).is(Sort.VERB)
            && b.claim.node(other.head()).is(Sort.VERB)
            && !one.isLoose()
            && a.unit(one.dependent()) != ALONE
            && a.unit(one.dependent()) == b.unit(other.dependent())) {
          return Optional.of(
              a.show(one.head()) + " and " + b.show(other.head()) + " are different acts");
        }
      }
    }
    return Optional.empty();
  }

  private Verdict weigh(List<Integer> roles) {
    pairing.chosen.forEach(this::answer);
    kinds();
    pronouns();
    double own = details(a, onlyA);
    double theirs = details(b, onlyB);
    int shared = pairing.chosen.size();
    evidence.add(Feature.DETAILS_ON_BOTH, Math.min(own, theirs));
    evidence.add(
        Feature.DETAIL_SHARE, (own + theirs) / (own + theirs + 2 * shared + pairing.slots));
    evidence.add(Feature.FEW_SHARED, own + theirs == 0 ? 0 : 1.0 / (1 + shared));
    boolean sentences = isSentence(a) && isSentence(b);
    evidence.add(Feature.FRAGMENT, sentences ? 0 : 1);
    Relation relation =
        onlyA.isEmpty()
            ? Relation.B_SAYS_MORE
            : onlyB.isEmpty() ? Relation.A_SAYS_MORE : Relation.OVERLAPPING;
    if (onlyA.isEmpty() && onlyB.isEmpty()) {
      relation = sentences ? Relation.EQUIVALENT : Relation.OVERLAPPING;
    }
    if (!sentences) {
      reasons.add("one of them is no whole sentence");
    }
    List<Meaning> meanings =
        pairing.chosen.stream()
            .flatMap(answer -> Stream.ofNullable(answer.inA()))
            .map(Match::meaning)
            .distinct()
            .toList();
    return new Verdict(
        relation,
        Weights.builtIn().score(evidence),
        roles,
        List.copyOf(reasons),
        List.copyOf(onlyA),
        List.copyOf(onlyB),
        meanings,
        evidence);
  }

  private static boolean isSentence(Side side) {
    Tree tree = side.reading.tree();
    int last = tree.size() - (tree.pos(tree.size() - 1) == Pos.MARK ? 2 : 1);
    // An article that lost a figure leaves "was founded in ."
    return IntStream.range(0, tree.size())
            .noneMatch(
                at ->
                    tree.pos(at) == Pos.POS
                        && tree.head(at) != Tree.NONE
                        && tree.dep(tree.head(at)) != Dep.NMOD_POSS)
        && Grammar.isFinite(tree, tree.root())
        && Grammar.subject(tree, tree.root()) != Tree.NONE
        && IntStream.range(0, last + 1)
            .noneMatch(
                at ->
                    isAny(tree.form(at), "in", "on", "at", "of", "by", "the", "a", "an")
                        && tree.dep(at) != Dep.COMPOUND_PRT
                        && isAny(tree.form(at + 1), "", ".", ",", ";"));
  }

  private void answer(Answer answer) {
    Match one = answer.inA();
    Match other = answer.inB();
    owner(a, answer.a(), one, b, answer.b(), onlyA);
    owner(b, answer.b(), other, a, answer.a(), onlyB);
    if (one != null && other != null) {
      evidence.raise(Feature.GUESSED_SENSE, answer.isGuessed() ? 1 : 0);
      reasons.add(
          "\""
              + one.wording()
              + "\" and \""
              + other.wording()
              + "\" are wordings of \""
              + one.meaning().name()
              + "\"");
      if (one.meaning().part() == PartOfSpeech.NOUN) {
        forms(
            a.claim.node(Collections.max(answer.a())),
            b.claim.node(Collections.max(answer.b())),
            false);
      }
      return;
    }
    Node own = a.claim.node(answer.a().iterator().next());
    Node its = b.claim.node(answer.b().iterator().next());
    String both = a.show(own.leaf()) + " and " + b.show(its.leaf());
    if (answer.ground() == Ground.SYNONYMS || answer.ground() == Ground.KINSHIP) {
      evidence.add(
          own.is(Sort.VERB) ? Feature.DISTANT_VERBS : Feature.DISTANT_WORDS,
          1 - answer.similarity());
      reasons.add(
          both
              + (answer.ground() == Ground.SYNONYMS
                  ? " are synonyms in WordNet"
                  : " are related, but not the same"));
    } else if (answer.ground() == Ground.DERIVATION) {
      evidence.add(Feature.DERIVED, 1);
      reasons.add(both + " tell of the same act");
    }
    forms(own, its, answer.ground() == Ground.KINSHIP);
  }

  /** "Your order" says more than "the order", and "its factory" more than "a factory". */
  private void owner(
      Side side,
      Set<Integer> own,
      @Nullable Match match,
      Side other,
      Set<Integer> theirs,
      List<String> only) {
    String owner = Pronouns.owner(side.claim.tree(), own);
    Tree tree = other.claim.tree();
    String its = Pronouns.owner(tree, theirs);
    boolean idiom =
        match != null
            && match.meaning().part() == null
            && (Pronouns.areOfOthers(owner) || match.wording().hasPossessive());
    boolean differs =
        its.isEmpty()
            ? !Pronouns.areOfOthers(owner)
                || theirs.stream().anyMatch(at -> isAny(Grammar.determiner(tree, at), "a", "an"))
            : isAny(owner, "his", "her") != isAny(its, "his", "her");
    if (!owner.isEmpty() && !idiom && differs) {
      evidence.add(Feature.FORMS, 1);
      only.add(owner);
      reasons.add("only one says \"" + owner + "\"");
    }
  }

  private void forms(Node own, Node its, boolean otherWords) {
    String both = a.show(own.leaf()) + " and " + b.show(its.leaf());
    boolean number =
        own.is(Sort.NOUN)
            && its.is(Sort.NOUN)
            && own.plural() != its.plural()
            && !own.idle()
            && !isCounted(a, own);
    if (number || differInArticle(own, its)) {
      evidence.add(Feature.FORMS, 1);
      reasons.add(both + (number ? " differ in number" : " differ in their article"));
    }
    if (otherWords || number || differInArticle(own, its)) {
      onlyA.add(a.written(own.leaf()));
      onlyB.add(b.written(its.leaf()));
    }
  }

  private static boolean isCounted(Side side, Node noun) {
    return side.reading.tree().has(noun.leaf(), Dep.NUMMOD);
  }

  /** "The founder" is the only one, and "a founder" is not. */
  private boolean differInArticle(Node own, Node its) {
    Tree one = a.reading.tree();
    Tree other = b.reading.tree();
    String both = Grammar.determiner(one, own.leaf()) + " " + Grammar.determiner(other, its.leaf());
    return isAny(both, "the a", "the an", "a the", "an the")
        && one.has(own.leaf(), Dep.COP)
        && other.has(its.leaf(), Dep.COP);
  }

  /** A noun for a slot's kind may be left out, but "the village" is not "the city". */
  private void kinds() {
    for (Edge one : a.claim.edges()) {
      for (Edge other : b.claim.edges()) {
        if (isLoneKind(a, one)
            && isLoneKind(b, other)
            && a.unit(one.head()) == b.unit(other.head())) {
          evidence.add(Feature.FORMS, 1);
          onlyA.add(a.written(one.dependent()));
          onlyB.add(b.written(other.dependent()));
        }
      }
    }
  }

  /** "Made his debut" is "debuted", but it is not "made her debut". */
  private void pronouns() {
    Set<String> own = Pronouns.personal(a.reading.tree());
    Set<String> theirs = Pronouns.personal(b.reading.tree());
    if (!own.isEmpty() && !theirs.isEmpty() && !own.equals(theirs)) {
      evidence.add(Feature.FORMS, 1);
      onlyA.addAll(new TreeSet<>(own));
      onlyB.addAll(new TreeSet<>(theirs));
      reasons.add("one is about a man and the other about a woman");
    }
  }

  private static boolean isLoneKind(Side side, Edge edge) {
    return side.claim.node(edge.dependent()).idle() && side.unit(edge.dependent()) == ALONE;
  }

  /** How many words' worth one side says that the other does not. */
  private double details(Side side, List<String> only) {
    double sum = 0;
    for (Node node : side.extras()) {
      boolean minor = side.claim.isMinor(node);
      sum += minor ? 0.3 : 1;
      only.add(side.written(node.leaf()));
      evidence.add(minor ? Feature.MINOR_DETAILS : Feature.DETAILS, 1);
      evidence.add(
          Feature.CLAUSES,
          node.is(Sort.VERB) && side.reading.tree().dep(node.leaf()) != Dep.AMOD ? 1 : 0);
      evidence.add(
          Feature.ARGUMENTS,
          side.edges().stream()
                  .anyMatch(
                      edge ->
                          edge.dependent() == node.leaf()
                              && side.unit(edge.head()) != ALONE
                              && (edge.is(Edge.AGENT) || edge.is(Edge.PATIENT) || edge.is(Edge.AS)))
              ? 1
              : 0);
    }
    if (sum > 0) {
      reasons.add(
          "only the "
              + (side.equals(a) ? "first" : "second")
              + " says "
              + side.extras().stream()
                  .map(node -> side.show(node.leaf()))
                  .collect(Collectors.joining(", ")));
    }
    return sum;
  }
}
