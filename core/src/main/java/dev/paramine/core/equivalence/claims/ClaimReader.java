package dev.paramine.core.equivalence.claims;

import static dev.paramine.core.analysis.parse.Forms.isAny;
import static dev.paramine.core.analysis.parse.Tree.NONE;

import dev.paramine.core.analysis.parse.Dep;
import dev.paramine.core.analysis.parse.Grammar;
import dev.paramine.core.analysis.parse.Pos;
import dev.paramine.core.analysis.parse.Tree;
import dev.paramine.core.analysis.values.ValueType;
import dev.paramine.core.knowledge.lists.WordLists;
import dev.paramine.core.statements.clauses.Adjuncts;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.regex.Pattern;

/** Reads a {@link Claim} off a tree, by finding the edges between its nodes. Numbers are leaves. */
final class ClaimReader {
  private static final Map<String, String> PREPOSITIONS =
      WordLists.of(Claim.class, "prepositions.txt").byItem();

  private static final Pattern OPENER = Pattern.compile("^(?:that|to be) ");
  private static final Set<String> CHANGING = Claim.WORDS.get("changing");
  private static final Set<String> GIVING = Claim.WORDS.get("giving");
  private static final Set<String> NAMING = Claim.WORDS.get("naming");

  private static final Set<String> BECOMING = Claim.WORDS.get("becoming");

  /** "Said Monday" is English, but "was founded 1950" has lost a word. */
  private static final String BARE_DATE = "when";

  private final Tree tree;
  private final Referents referents;
  private final SortedMap<Integer, Node> nodes;
  private final BitSet skipped;
  private final Set<Edge> edges = new LinkedHashSet<>();

  ClaimReader(Tree tree) {
    this.tree = tree;
    referents = new Referents(tree);
    NodeReader found = new NodeReader(tree, referents);
    nodes = found.nodes;
    skipped = found.skipped;
  }

  Claim read() {
    for (int at = 0; at < tree.size(); at++) {
      if (Grammar.isPredicate(tree, at) && !referents.isFunctional(at)) {
        predicate(at);
      }
      if (tree.head(at) != NONE && !skipped.get(at) && !isDimension(at)) {
        dependent(at, tree.head(at));
      }
      if (referents.described(at).isPresent()) {
        add(referents.described(at).getAsInt(), Edge.IS, at);
      }
    }
    return new Claim(
        tree,
        Collections.unmodifiableSortedMap(nodes),
        List.copyOf(edges),
        Moods.of(tree, referents, nodes));
  }

  private void predicate(int at) {
    List<Integer> subjects = subjects(at);
    if (!tree.has(at, Dep.COP)) {
      action(at, subjects);
      return;
    }
    for (int subject : subjects) {
      for (int noun : listed(at)) {
        if (!referents.preposition(at).isEmpty()) {
          add(
              referents.entity(subject),
              marker(referents.preposition(noun).isEmpty() ? at : noun),
              referents.entity(noun));
        } else if (isDimension(noun + 1)) {
          add(referents.entity(subject), Edge.IS, noun + 1);
          add(noun + 1, Edge.MODIFIER, noun);
        } else if (Grammar.isAmount(tree, noun)
            || (tree.leaf(noun).isSlot()
                && !tree.leaf(referents.entity(subject)).isSlot()
                && tree.pos(subject) != Pos.PRP)) {
          add(referents.entity(noun), Edge.IS, referents.entity(subject));
        } else {
          add(
              referents.entity(subject),
              tree.pos(at).isVerb() ? Edge.CLAUSE : Edge.IS,
              referents.isIdle(noun) ? noun : referents.entity(noun));
        }
      }
    }
  }

  /** Whether a leaf is the "long" of "is 5 km long", which the parser hung on the amount. */
  private boolean isDimension(int at) {
    return at < tree.size()
        && tree.head(at) == at - 1
        && at > 0
        && tree.pos(at).isAdjective()
        && Grammar.isAmount(tree, at - 1)
        && tree.has(at - 1, Dep.COP)
        && referents.preposition(at - 1).isEmpty();
  }

  private void action(int verb, List<Integer> subjects) {
    String lemma = tree.lemma(verb);
    boolean passive = isPassive(verb);
    List<Integer> objects = new ArrayList<>(tree.children(verb, Dep.IOBJ));
    objects.addAll(tree.children(verb, Dep.OBJ));
    tree.children(verb).stream().filter(this::isBareComplement).forEach(objects::add);
    objects.sort(null);
    if (objects.isEmpty() && tree.dep(verb) == Dep.CONJ && tree.last(verb) == verb && !passive) {
      // In "wrote and produced X", the object hangs on the first verb.
      tree.children(tree.head(verb), Dep.OBJ).stream()
          .filter(at -> at > verb)
          .forEach(objects::add);
    }
    if (referents.isEmpty(verb)) {
      objects.stream()
          .filter(object -> lemma.equals("have"))
          .flatMap(object -> listed(object).stream())
          .forEach(
              thing ->
                  subjects.forEach(
                      owner -> add(referents.holder(thing), Edge.OWNER, referents.entity(owner))));
      return;
    }
    boolean gives = GIVING.contains(lemma) && objects.size() == (passive ? 1 : 2);
    boolean changes =
        objects.isEmpty() && CHANGING.contains(lemma) && !tree.has(verb, Dep.XCOMP, Dep.CCOMP);
    String marker = passive && gives ? "to" : passive || changes ? Edge.PATIENT : Edge.AGENT;
    subjects.forEach(subject -> add(verb, marker, referents.entity(subject)));
    for (int i = 0; i < objects.size(); i++) {
      int object = objects.get(i);
      boolean first =
          i == 0
              && !passive
              && !BECOMING.contains(lemma)
              && (tree.dep(object) != Dep.XCOMP
                  || referents.particle(verb) != NONE
                  || (NAMING.contains(lemma) && tree.leaf(object).isName()));
      String role =
          gives ? (i == objects.size() - 1 ? Edge.PATIENT : "to") : first ? Edge.PATIENT : Edge.AS;
      boolean measure =
          tree.leaf(object).is(ValueType.SCORE)
              || (Grammar.isAmount(tree, object)
                  && role.equals(Edge.AS)
                  && !BECOMING.contains(lemma));
      listed(object)
          .forEach(
              one ->
                  add(
                      verb,
                      Grammar.isDate(tree, one) ? BARE_DATE : measure ? "by" : role,
                      referents.entity(one)));
    }
  }

  /** What follows a verb without a preposition, though the parser did not call it an object. */
  private boolean isBareComplement(int at) {
    int verb = tree.head(at);
    boolean oblique =
        tree.dep(at) == Dep.OBL
            && at > verb
            && tree.pos(verb).isVerb()
            && !Adjuncts.isAdjunct(tree, at);
    return (oblique || tree.dep(at) == Dep.XCOMP)
        && !Grammar.isPredicate(tree, at)
        && referents.preposition(at).isEmpty();
  }

  /** A verb that is joined to a passive one shares its "was", unless it has an object. */
  private boolean isPassive(int verb) {
    if (tree.dep(verb) == Dep.CONJ
        && !tree.has(verb, Dep.AUX, Dep.AUX_PASS)
        && Grammar.subject(tree, verb) == NONE) {
      return tree.pos(verb) == Pos.VBN && !tree.has(verb, Dep.OBJ) && isPassive(tree.head(verb));
    }
    return Grammar.isPassive(tree, verb);
  }

  /** A clause's own subjects, or those that it is understood to have. */
  private List<Integer> subjects(int verb) {
    int own = tree.child(verb, Dep.NSUBJ, Dep.NSUBJ_PASS, Dep.CSUBJ);
    int head = tree.head(verb);
    if (own != NONE || head == NONE) {
      return own == NONE ? List.of() : listed(own);
    }
    return switch (tree.dep(verb)) {
      case ACL, ACL_RELCL, AMOD, COMPOUND, APPOS ->
          tree.has(verb, Dep.MARK) ? List.of() : List.of(referents.bearer(head));
      case XCOMP ->
          tree.has(head, Dep.OBJ, Dep.IOBJ)
              ? listed(tree.child(head, Dep.OBJ, Dep.IOBJ))
              : subjects(head);
      default -> subjects(head);
    };
  }

  /** A phrase's head and those that are listed with it. */
  private List<Integer> listed(int noun) {
    List<Integer> all = new ArrayList<>(List.of(noun));
    for (int at : tree.children(noun, Dep.CONJ)) {
      if (!Grammar.isPredicate(tree, at)) {
        all.add(at);
      }
    }
    return all;
  }

  /** Adds the edge of a leaf whose head does not depend on the parse, and says if it is one. */
  private boolean placeRegardless(int at, int head) {
    if (referents.isSign(at)) {
      add(
          Grammar.isAmount(tree, at + 1 < tree.size() ? at + 1 : at) ? at + 1 : at - 1,
          Edge.MODIFIER,
          at);
    } else if (referents.rounds(at)) {
      add(at + 1, Edge.MODIFIER, at);
    } else if (Rates.at(tree, at).isPresent()) {
      add(referents.holder(Rates.clauseOf(tree, at)), Edge.MODIFIER, at);
    } else if (tree.leaf(at).is(ValueType.SCORE)
        && !tree.has(at, Dep.CASE)
        && tree.leaf(head).isName()
        && head < at
        && tree.head(head) != NONE) {
      add(referents.holder(tree.head(head)), "by", at);
    } else {
      return false;
    }
    return true;
  }

  private void dependent(int at, int head) {
    if (placeRegardless(at, head)) {
      return;
    }
    int holder = referents.holder(head);
    boolean clause = Grammar.isPredicate(tree, at);
    switch (tree.dep(at)) {
      case OBL, NMOD -> {
        if (!isBareComplement(at)) {
          phrase(at, head);
        }
      }
      case NMOD_POSS -> listed(at).forEach(one -> add(holder, Edge.OWNER, referents.entity(one)));
      case CCOMP -> add(holder, Edge.CLAUSE, referents.holder(at));
      case XCOMP, ADVCL, ACL -> {
        String opener = Grammar.preposition(tree, at);
        if (clause && (tree.dep(at) == Dep.XCOMP || !opener.isEmpty())) {
          add(holder, isAny(opener, "", "to", "that") ? Edge.CLAUSE : opener, referents.holder(at));
        } else if (!clause && tree.has(at, Dep.CASE, Dep.MARK) && !isBareComplement(at)) {
          phrase(at, head);
        } else if (!clause && tree.dep(at) != Dep.XCOMP) {
          add(holder, opener.isEmpty() ? Edge.MODIFIER : opener, referents.entity(at));
        }
      }
      case AMOD,
          NUMMOD,
          COMPOUND,
          FLAT,
          APPOS,
          ADVMOD,
          DET,
          DEP,
          LIST,
          GOESWITH,
          VOCATIVE,
          DISCOURSE -> {
        if (!clause && referents.described(at).isEmpty() && referents.entity(head) != at) {
          boolean placed =
              tree.dep(at) == Dep.APPOS
                  && tree.leaf(head).isSlot()
                  && (Grammar.isDate(tree, at) || referents.isPlace(at));
          listed(at)
              .forEach(
                  one ->
                      add(
                          holder,
                          placed ? Edge.IN : tree.dep(at) == Dep.APPOS ? Edge.IS : Edge.MODIFIER,
                          referents.entity(one)));
        }
      }
      default -> {}
    }
  }

  /**
   * A date, and a phrase after a name, are taken to be the verb's, wherever the parser hung them.
   */
  private void phrase(int at, int head) {
    if (referents.entity(head) == referents.entity(at) || referents.described(at).isPresent()) {
      return;
    }
    String marker = marker(at);
    int owner = head;
    boolean afterName =
        tree.leaf(referents.entity(head)).isSlot()
            && !referents.isIdle(head)
            && !(referents.isPlace(referents.entity(head)) && marker.equals(Edge.IN));
    boolean moves =
        tree.has(at, Dep.CASE)
            && !marker.equals(Edge.OF)
            && (Grammar.isDate(tree, at) || afterName);
    while (moves
        && !Grammar.isPredicate(tree, owner)
        && tree.head(owner) != NONE
        && tree.head(owner) < owner) {
      owner = tree.head(owner);
    }
    int verb = tree.head(head);
    if (marker.equals(Edge.AGENT)
        && (tree.dep(head) == Dep.OBJ || referents.preposition(head).equals(Edge.AS))
        && verb != NONE
        && tree.has(verb, Dep.AUX_PASS)
        && tree.children(verb).stream()
            .noneMatch(one -> Grammar.preposition(tree, one).equals("by"))) {
      owner = verb;
    }
    int holder = referents.holder(Grammar.isPredicate(tree, owner) ? owner : head);
    for (int one : listed(at)) {
      int dependent = referents.entity(one);
      String own = tree.has(one, Dep.CASE) ? marker(one) : marker;
      if (own.equals(Edge.OF)
          && Grammar.isAmount(tree, one)
          && !tree.leaf(holder).isSlot()
          && !tree.pos(holder).isVerb()) {
        add(dependent, Edge.IS, holder);
      } else if (own.equals("with")
          && !tree.pos(holder).isVerb()
          && tree.leaf(referents.bearer(head)).isSlot()
          && !tree.leaf(one).isSlot()) {
        add(dependent, Edge.OWNER, referents.bearer(head));
      } else {
        add(holder, own, dependent);
      }
    }
  }

  /** Prepositions that differ only by the noun that follows go under one name. */
  private String marker(int noun) {
    int head = tree.head(noun);
    boolean ofVerb = head != NONE && tree.pos(head).isVerb();
    String words = OPENER.matcher(referents.preposition(noun)).replaceFirst("");
    if (words.isEmpty()) {
      return Grammar.isDate(tree, noun)
          ? BARE_DATE
          : Grammar.isAmount(tree, noun) && ofVerb ? "by" : Edge.MODIFIER;
    }
    if (words.equals("on") && Adjuncts.isAdjunct(tree, noun)) {
      return Edge.IN;
    }
    boolean value = tree.leaf(noun).isSlot() && !tree.leaf(noun).isName();
    boolean active =
        ofVerb
            && !isPassive(head)
            && tree.pos(head) != Pos.VBN
            && Grammar.subject(tree, head) != NONE;
    return words.equals("by") && !value && !active
        ? Edge.AGENT
        : PREPOSITIONS.getOrDefault(words, words);
  }

  private void add(int head, String marker, int dependent) {
    if (head != dependent && nodes.containsKey(head) && nodes.containsKey(dependent)) {
      edges.add(new Edge(head, marker, dependent));
    }
  }
}
