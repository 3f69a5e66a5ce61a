package dev.paramine.core.equivalence.claims;

import static dev.paramine.core.analysis.parse.Forms.isAny;

import dev.paramine.core.analysis.parse.Dep;
import dev.paramine.core.analysis.parse.Forms;
import dev.paramine.core.analysis.parse.Leaf;
import dev.paramine.core.analysis.parse.Pos;
import dev.paramine.core.analysis.parse.Tree;
import dev.paramine.core.equivalence.claims.Node.Sort;
import dev.paramine.core.knowledge.lists.WordLists;
import java.util.BitSet;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Finds which leaves of a tree are the nodes of its {@link Claim}, and what each stands for. */
final class NodeReader {
  private static final Set<String> SET_PHRASES = Claim.WORDS.get("set phrases");
  private static final Set<String> IN_SET_PHRASES =
      SET_PHRASES.stream()
          .flatMap(phrase -> WordLists.fields(phrase).stream())
          .collect(Collectors.toSet());
  private static final Set<String> IDLE = Claim.WORDS.get("idle");

  final SortedMap<Integer, Node> nodes = new TreeMap<>();

  /** The leaves that say nothing, and so have no edge either. */
  final BitSet skipped = new BitSet();

  private final Tree tree;
  private final Referents referents;

  NodeReader(Tree tree, Referents referents) {
    this.tree = tree;
    this.referents = referents;
    for (int at = 0; at < tree.size(); at++) {
      if (IDLE.contains(tree.form(at)) || opensCleft(at)) {
        skipped.set(at);
      } else if (tree.form(at).equals("in")
          && IDLE.contains("in " + tree.form(at + 1))
          && tree.children(at + 1).size() == 1) {
        skipped.set(at, at + 2);
      }
      if (!skipped.get(at)) {
        addNode(at);
      }
    }
  }

  /** The "it" of "it was X who founded Y". */
  private boolean opensCleft(int at) {
    int root = tree.root();
    return at == 0
        && tree.form(at).equals("it")
        && root <= 3
        && tree.leaf(root).isName()
        && tree.has(root, Dep.COP)
        && isAny(tree.form(root + 1), "who", "that");
  }

  private void addNode(int at) {
    Leaf leaf = tree.leaf(at);
    Pos pos = tree.pos(at);
    String form = tree.form(at);
    if (leaf.isSlot()) {
      if (referents.entity(at) == at) {
        nodes.put(at, new Node(at, leaf.text(), Sort.SLOT, false, false));
      }
      return;
    }
    boolean word = Forms.isWord(form) || form.equals("#");
    boolean empty =
        referents.isFunctional(at)
            || pos == Pos.PRPS
            || pos == Pos.POS
            || isAny(form, "a", "an", "the", "not", "n't")
            || referents.isEmpty(at)
            || (isAny(form, "each", "every") && Rates.at(tree, at + 1).isPresent());
    Optional<String> rate = Rates.at(tree, at);
    if (referents.isSign(at) || rate.isPresent()) {
      nodes.put(at, new Node(at, rate.orElse(form), Sort.QUALITY, false, false));
    } else if (word && !empty) {
      String particle = tree.form(referents.particle(at));
      Sort sort =
          pos.isVerb()
              ? Sort.VERB
              : pos.isNoun() || (tree.has(at, Dep.DET) && !tree.has(at, Dep.COP))
                  ? Sort.NOUN
                  : pos == Pos.PRP ? Sort.PRONOUN : Sort.QUALITY;
      nodes.put(
          at,
          new Node(
              at,
              particle.isEmpty() ? baseOf(at) : baseOf(at) + " " + particle,
              sort,
              pos == Pos.NNS,
              referents.isIdle(at)));
    }
  }

  /** A word's base form, or the set phrase that it is part of. */
  private String baseOf(int at) {
    String form = tree.form(at);
    if (IN_SET_PHRASES.contains(form)) {
      String before = tree.form(at - 1) + " " + form;
      boolean opensName = at + 2 < tree.size() && tree.leaf(at + 2).isName();
      String after = opensName ? form : form + " " + tree.form(at + 1);
      if (SET_PHRASES.contains(before) || SET_PHRASES.contains(after)) {
        return SET_PHRASES.contains(before) ? before : after;
      }
    }
    return isAny(form, "#", "no.", "nos.") ? "number" : tree.lemma(at);
  }
}
