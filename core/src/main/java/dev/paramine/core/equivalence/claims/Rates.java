package dev.paramine.core.equivalence.claims;

import static dev.paramine.core.analysis.parse.Forms.isAny;

import dev.paramine.core.analysis.parse.Dep;
import dev.paramine.core.analysis.parse.Grammar;
import dev.paramine.core.analysis.parse.Tree;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** Reads "per year", "every year", "$5 a year" and "annually" as one adverb of their clause. */
final class Rates {
  private static final Map<String, String> ADVERBS = Claim.WORDS.equations("rates");
  private static final Set<String> AS_ADVERBS = Set.copyOf(ADVERBS.values());

  /** How far before "a year" its amount may stand, as in "400 new cars a year". */
  private static final int REACH = 4;

  private Rates() {}

  /** The adverb that a leaf stands for, if it tells a rate. */
  static Optional<String> at(Tree tree, int at) {
    String form = tree.form(at);
    String before = tree.form(at - 1);
    if (!ADVERBS.containsKey(form) && !AS_ADVERBS.contains(form)) {
      return Optional.empty();
    }
    boolean rate =
        form.endsWith("ly")
            ? tree.dep(at) == Dep.ADVMOD
            : before.equals("per")
                || (tree.children(at).equals(List.of(at - 1))
                    && tree.dep(at) != Dep.NSUBJ
                    && (isAny(before, "each", "every")
                        || (isAny(before, "a", "an") && followsAmount(tree, at))));
    return Optional.of(ADVERBS.getOrDefault(form, form)).filter(adverb -> rate);
  }

  private static boolean followsAmount(Tree tree, int at) {
    return !isAny(tree.form(at + 1), "ago", "earlier", "later", "before", "after")
        && IntStream.range(Math.max(0, at - REACH), at)
            .anyMatch(one -> Grammar.isAmount(tree, one));
  }

  /** The clause that a leaf is in, wherever in it the parser hung the leaf. */
  static int clauseOf(Tree tree, int at) {
    int head = tree.head(at);
    while (!Grammar.isPredicate(tree, head) && tree.head(head) != Tree.NONE) {
      head = tree.head(head);
    }
    return head;
  }
}
