package dev.paramine.core.statements.clauses;

import static dev.paramine.core.analysis.parse.Forms.isAny;

import dev.paramine.core.analysis.parse.Dep;
import dev.paramine.core.analysis.parse.Grammar;
import dev.paramine.core.analysis.parse.Tree;
import dev.paramine.core.analysis.values.ValueType;
import java.util.BitSet;

/**
 * What a sentence's brackets and quotation marks enclose, however it was parsed.
 *
 * @param asides the leaves in brackets, and in afterthoughts such as "payable May 1"
 * @param quoted the leaves in quotations, other than names that are quoted as titles
 */
record Marks(BitSet asides, BitSet quoted) {

  /** Takes whether the sentence starts within a quotation. */
  static Marks of(Tree tree, boolean quoting) {
    Marks marks = new Marks(new BitSet(), new BitSet());
    int depth = 0;
    boolean inQuotation = quoting;
    boolean afterthought = false;
    for (int at = 0; at < tree.size(); at++) {
      String form = tree.form(at);
      boolean ticker = form.equals("<") && tree.form(at + 2).equals(">");
      depth += form.equals("(") || form.equals("[") || ticker ? 1 : 0;
      afterthought =
          (afterthought && !form.equals(",") && !tree.pos(at).isFinite())
              || opensAfterthought(tree, at);
      marks.asides.set(at, depth > 0 || afterthought);
      depth -= depth > 0 && (form.equals(")") || form.equals("]") || form.equals(">")) ? 1 : 0;
      boolean closes = form.equals("’") && isStop(tree.form(at - 1));
      if ((isQuote(form) || closes)
          && !isTitle(tree, at + 1)
          && !isTitle(tree, at - 1)
          && !(isStop(tree.form(at - 1)) && isTitle(tree, at - 2))) {
        boolean opens =
            at + 1 < tree.size()
                && tree.leaf(at).end() == tree.leaf(at + 1).start()
                && (at == 0 || tree.leaf(at - 1).end() < tree.leaf(at).start());
        if (!opens && !inQuotation) {
          // The quotation began in an earlier sentence.
          marks.quoted.set(0, at);
        }
        inQuotation = opens;
      }
      marks.quoted.set(at, inQuotation);
    }
    return marks;
  }

  private static boolean opensAfterthought(Tree tree, int at) {
    String form = tree.form(at);
    if (at == 0
        || (!tree.form(at - 1).equals(",")
            && !tree.pos(at - 1).isNoun()
            && !tree.leaf(at - 1).isSlot())) {
      return false;
    }
    // ", or 12 cents a share" and ", up 5% from last year" restate an amount.
    boolean restates =
        (isAny(form, "or", "up", "down")
                && tree.form(at - 1).equals(",")
                && at + 1 < tree.size()
                && Grammar.isAmount(tree, at + 1))
            || (form.equals("or")
                && at + 1 < tree.size()
                && tree.leaf(at - 1).is(ValueType.MONEY)
                && tree.leaf(at + 1).is(ValueType.MONEY));
    return restates
        || ((ClauseWord.AFTERTHOUGHT.has(form)
                || ClauseWord.AFTERTHOUGHT.has(form + " " + tree.form(at + 1)))
            && !tree.has(at, Dep.COP, Dep.AUX)
            && tree.dep(at) != Dep.XCOMP
            && !(tree.dep(at) == Dep.MARK && tree.dep(tree.head(at)) == Dep.XCOMP));
  }

  /** Whether a leaf is a name in quotation marks of its own. */
  static boolean isTitle(Tree tree, int at) {
    return at > 0
        && at < tree.size()
        && tree.leaf(at).isName()
        && isQuote(tree.form(at - 1))
        && tree.leaf(at - 1).end() == tree.leaf(at).start()
        && isQuote(tree.form(isStop(tree.form(at + 1)) ? at + 2 : at + 1));
  }

  private static boolean isQuote(String form) {
    return form.length() == 1 && "\"“”‘".contains(form);
  }

  private static boolean isStop(String form) {
    return form.equals(",") || form.equals(".");
  }
}
