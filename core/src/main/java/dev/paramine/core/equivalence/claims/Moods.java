package dev.paramine.core.equivalence.claims;

import static dev.paramine.core.analysis.parse.Forms.isAny;
import static dev.paramine.core.analysis.parse.Tree.NONE;

import dev.paramine.core.analysis.parse.Dep;
import dev.paramine.core.analysis.parse.Pos;
import dev.paramine.core.analysis.parse.Tree;
import dev.paramine.core.equivalence.claims.Claim.Mood;
import dev.paramine.core.knowledge.lists.WordLists;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;

/** Finds what denies or hedges the nodes of a {@link Claim}. */
final class Moods {
  private static final Map<String, String> WORDS = WordLists.of(Claim.class, "moods.txt").byItem();
  private static final Set<String> RECALLING = Claim.WORDS.get("recalling");
  private static final Set<String> LOOKING_BACK = Claim.WORDS.get("looking back");

  private Moods() {}

  static Set<Mood> of(Tree tree, Referents referents, SortedMap<Integer, Node> nodes) {
    Set<Mood> moods = new LinkedHashSet<>();
    for (int at = 0; at < tree.size(); at++) {
      int head = tree.head(at);
      if (head == NONE) {
        continue;
      }
      int holder = referents.holder(head);
      String word =
          isAny(tree.form(at), "not", "n't") || referents.isFunctional(at) ? word(tree, at) : "";
      if (word.equals(Mood.NOT)
          && isAny(tree.form(at - 1), "", "but", "and", ",")
          && !nodes.tailMap(at).isEmpty()) {
        moods.add(new Mood(nodes.tailMap(at).firstKey(), Mood.BUT_NOT));
      } else if (!word.isEmpty()
          && !moods.add(new Mood(holder, word))
          && tree.form(at).equals("not")) {
        moods.add(new Mood(holder, "not not"));
      }
      if (tree.pos(at) == Pos.MD && isPerfect(tree, head)) {
        moods.add(new Mood(holder, "have"));
      } else if (isProgressive(tree, at, head)) {
        moods.add(new Mood(holder, "under way"));
      } else if (tree.pos(at) == Pos.VBG
          && head == at - 1
          && RECALLING.contains(tree.lemma(head))) {
        moods.add(new Mood(holder, "doing"));
      }
    }
    return Collections.unmodifiableSet(moods);
  }

  /**
   * "Said it would buy" looks ahead, "would later buy" tells what happened, "would buy" supposes.
   */
  private static String word(Tree tree, int at) {
    if (!tree.form(at).equals("would")) {
      return WORDS.getOrDefault(tree.form(at), "");
    } else if (tree.dep(tree.head(at)) == Dep.CCOMP) {
      return "will";
    }
    return LOOKING_BACK.contains(tree.form(at + 1)) && !isPerfect(tree, tree.head(at))
        ? ""
        : "would";
  }

  private static boolean isPerfect(Tree tree, int verb) {
    return tree.children(verb, Dep.AUX).stream().anyMatch(at -> tree.lemma(at).equals("have"));
  }

  /** Who "is buying" has not bought. */
  private static boolean isProgressive(Tree tree, int at, int head) {
    return tree.dep(at) == Dep.AUX
        && tree.lemma(at).equals("be")
        && (tree.pos(head) == Pos.VBG || tree.form(at + 1).equals("being"));
  }
}
