package dev.paramine.core.equivalence.wordings;

import static dev.paramine.core.analysis.parse.Forms.isAny;

import dev.paramine.core.analysis.parse.Dep;
import dev.paramine.core.analysis.parse.Pos;
import dev.paramine.core.analysis.parse.Tree;
import dev.paramine.core.equivalence.claims.Claim;
import dev.paramine.core.equivalence.claims.Node;
import dev.paramine.core.statements.templates.TemplateText;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A template as it is compared: what it claims, and which wordings of the meanings it has.
 * Thread-safe.
 */
public final class Reading {
  private final TemplateText text;
  private final Claim claim;
  private final List<Integer> slots;
  private final SortedSet<String> contentWords;
  private final Function<Claim, List<Match>> search;
  private volatile @Nullable List<Match> matches;
  private volatile @Nullable List<String> outline;

  Reading(TemplateText text, Claim claim, Function<Claim, List<Match>> search) {
    this.text = text;
    this.claim = claim;
    this.search = search;
    List<Integer> found = new ArrayList<>();
    SortedSet<String> words = new TreeSet<>();
    for (Node node : claim.nodes().values()) {
      if (node.is(Node.Sort.SLOT)) {
        found.add(node.leaf());
      } else if (!node.idle() && !node.is(Node.Sort.PRONOUN)) {
        words.add(node.word());
      }
    }
    slots = List.copyOf(found);
    contentWords = Collections.unmodifiableSortedSet(words);
  }

  /** The template. */
  public TemplateText text() {
    return text;
  }

  /** What it claims. */
  public Claim claim() {
    return claim;
  }

  /** The node of each distinct slot, in order. */
  public List<Integer> slots() {
    return slots;
  }

  /** The wordings that it has. Finding them is most of the work, so that waits for this call. */
  public List<Match> matches() {
    List<Match> known = matches;
    if (known == null) {
      known = search.apply(claim);
      matches = known;
    }
    return known;
  }

  /** Its parse. */
  public Tree tree() {
    return claim.tree();
  }

  /** Its content words' base forms: what stays when they are only inflected or moved. */
  public SortedSet<String> contentWords() {
    return contentWords;
  }

  /**
   * What is left without punctuation, determiners, auxiliaries, connectives, inflections and the
   * choice of a pronoun. Templates with the same outline are copies of each other, and no
   * rewording.
   */
  public List<String> outline() {
    List<String> known = outline;
    if (known == null) {
      known = List.copyOf(drawOutline());
      outline = known;
    }
    return known;
  }

  private List<String> drawOutline() {
    Tree tree = tree();
    List<String> parts = new ArrayList<>();
    for (int at = 0; at < tree.size(); at++) {
      Node node = claim.nodes().get(at);
      if (tree.leaf(at).isSlot()) {
        parts.add("[" + TemplateText.typeOf(tree.leaf(at).text()));
      } else if (node != null) {
        parts.add(
            node.is(Node.Sort.PRONOUN)
                ? "it"
                : node.is(Node.Sort.QUALITY) && !node.word().equals("number")
                    ? tree.form(at)
                    : node.word());
      } else if (tree.dep(at) == Dep.CASE
          || (tree.dep(at) == Dep.MARK && !isAny(tree.form(at), "that", "to"))
          || tree.dep(at) == Dep.AUX_PASS
          || tree.dep(at) == Dep.EXPL
          || (tree.pos(at).isVerb() && tree.dep(at) != Dep.AUX)) {
        parts.add(
            isAny(tree.form(at), "on", "at")
                ? "in"
                : tree.pos(at) == Pos.POS ? "'s" : tree.lemma(at));
      }
    }
    claim.moods().stream().map(Claim.Mood::word).sorted().forEach(parts::add);
    return parts;
  }
}
