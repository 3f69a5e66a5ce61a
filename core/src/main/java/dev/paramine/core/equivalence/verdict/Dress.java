package dev.paramine.core.equivalence.verdict;

import static dev.paramine.core.analysis.parse.Forms.isAny;

import dev.paramine.core.analysis.parse.Dep;
import dev.paramine.core.analysis.parse.Grammar;
import dev.paramine.core.analysis.parse.Pos;
import dev.paramine.core.analysis.parse.Tree;
import dev.paramine.core.analysis.values.ValueType;
import dev.paramine.core.equivalence.wordings.Reading;
import dev.paramine.core.knowledge.words.Kinds;
import dev.paramine.core.statements.templates.TemplateText;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Some words around a slot belong to its filler: "the" in "the Eagles", their "were", and the "on"
 * of a day. Two templates take the same fillers, as they are written, only if they agree in these.
 */
final class Dress {
  private Dress() {}

  /** Takes, for each slot of the second, the index of its match in the first. */
  static boolean isAlike(Reading a, Reading b, List<Integer> roles) {
    return IntStream.range(0, roles.size())
        .allMatch(
            slot ->
                isAlike(a.tree(), a.slots().get(roles.get(slot)), b.tree(), b.slots().get(slot)));
  }

  private static boolean isAlike(Tree a, int one, Tree b, int other) {
    if (a.leaf(one).is(ValueType.DATE)) {
      return !isAny(a.form(one - 1) + " " + b.form(other - 1), "in on", "on in");
    } else if (!a.leaf(one).isName()) {
      return true;
    }
    boolean modifies = a.dep(one) == Dep.COMPOUND || b.dep(other) == Dep.COMPOUND;
    return (modifies || article(a, one).equals(article(b, other)))
        && takesPlural(a, one)
            .orElse(seemsPlural(a, one))
            .equals(takesPlural(b, other).orElse(seemsPlural(b, other)));
  }

  private static String article(Tree tree, int name) {
    int before = name - (isAny(tree.form(name - 1), "\"", "“") ? 2 : 1);
    return isAny(tree.form(before), "the", "a", "an") ? tree.form(before) : "";
  }

  /** What its verb shows, if it is a subject. */
  private static Optional<Boolean> takesPlural(Tree tree, int name) {
    if (!(tree.dep(name) == Dep.NSUBJ || tree.dep(name) == Dep.NSUBJ_PASS)
        || tree.has(name, Dep.CONJ)) {
      return Optional.empty();
    }
    int verb = Grammar.firstVerb(tree, tree.head(name));
    boolean plural = tree.pos(verb) == Pos.VBP || tree.form(verb).equals("were");
    return Optional.of(plural)
        .filter(shown -> plural || tree.pos(verb) == Pos.VBZ || tree.form(verb).equals("was"));
  }

  private static boolean seemsPlural(Tree tree, int name) {
    return article(tree, name).equals("the")
        && Kinds.canBePlural(TemplateText.typeOf(tree.leaf(name).text()));
  }
}
