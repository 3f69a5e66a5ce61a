package dev.paramine.core.statements.clauses;

import static dev.paramine.core.analysis.parse.Forms.isAny;

import dev.paramine.core.analysis.parse.Dep;
import dev.paramine.core.analysis.parse.Grammar;
import dev.paramine.core.analysis.parse.Pos;
import dev.paramine.core.analysis.parse.Tree;
import dev.paramine.core.analysis.values.ValueType;
import java.util.ArrayList;
import java.util.List;

/**
 * How far a clause's truth rests on the phrases around it. What happened in Ohio happened, but what
 * never did there, is largest there or earned $5 there may be otherwise elsewhere.
 *
 * @param denied it has a negation, or a verb such as "fail"
 * @param ranked it has a superlative, or says that something is the first or the only one
 * @param counted its subject or object is an amount
 * @param general it tells a state or a habit
 * @param past it is in the past tense
 * @param unreal it has a modal, or tells of a plan
 */
record Scope(
    boolean denied,
    boolean ranked,
    boolean counted,
    boolean general,
    boolean past,
    boolean unreal) {

  static Scope of(Tree tree, Clause clause) {
    int predicate = clause.predicate();
    int verb =
        clause.borrowed().stream()
            .filter(at -> tree.dep(at) == Dep.AUX || tree.dep(at) == Dep.AUX_PASS)
            .findFirst()
            .orElse(Grammar.firstVerb(tree, predicate));
    List<Integer> core = new ArrayList<>();
    addCore(tree, predicate, core);
    addCore(tree, clause.subject(), core);
    boolean state =
        !tree.pos(predicate).isVerb()
            || isAny(tree.lemma(predicate), "be", "become", "remain", "have");
    boolean past =
        clause.copula().isEmpty()
            ? tree.pos(verb) == Pos.VBD || tree.pos(verb) == Pos.VBN || tree.pos(verb) == Pos.VBG
            : clause.copula().equals("was");
    boolean dated =
        isAny(tree.lemma(verb), "have", "will")
            || tree.pos(predicate) == Pos.VBG
            || tree.has(predicate, Dep.XCOMP);
    return new Scope(
        core.stream()
            .anyMatch(
                at ->
                    ClauseWord.DENIAL.has(tree, at)
                        && (!tree.pos(at).isNoun() || tree.form(at).startsWith("no"))
                        && !tree.form(at + 1).equals("only")),
        core.stream().anyMatch(at -> isSuperlative(tree, at) || (state && isRank(tree, at))),
        core.stream()
            .anyMatch(at -> Grammar.isAmount(tree, at) && !tree.leaf(at).is(ValueType.SCORE)),
        state || !(past || dated),
        past,
        core.stream()
            .anyMatch(
                at ->
                    tree.pos(Grammar.firstVerb(tree, at)) == Pos.MD
                        || (tree.dep(at) == Dep.XCOMP && tree.pos(at) == Pos.VB)));
  }

  /** A phrase with its arguments and the words before them, short of what describes a name. */
  private static void addCore(Tree tree, int at, List<Integer> core) {
    core.add(at);
    if (tree.leaf(at).isName()
        || (Appositions.namedBy(tree, at) != Tree.NONE
            && !tree.has(at, Dep.COP)
            && core.size() > 1)) {
      return;
    }
    for (int child : tree.children(at)) {
      boolean belongs =
          switch (tree.dep(child)) {
            case OBJ, IOBJ, XCOMP, ADVMOD, DET, AMOD, NUMMOD, COMPOUND -> true;
            case CCOMP ->
                !ClauseWord.TRUSTED_REPORT.has(tree, at)
                    || tree.pos(Grammar.firstVerb(tree, child)) == Pos.MD;
            case NMOD -> Grammar.preposition(tree, child).equals("of");
            case OBL -> tree.leaf(child).is(ValueType.PERCENTAGE);
            default -> false;
          };
      if (belongs) {
        addCore(tree, child, core);
      }
    }
  }

  private static boolean isSuperlative(Tree tree, int at) {
    return (tree.pos(at) == Pos.JJS || tree.pos(at) == Pos.RBS) && !tree.form(at - 1).equals("at");
  }

  private static boolean isRank(Tree tree, int at) {
    return ClauseWord.RANK.has(tree.form(at)) || tree.leaf(at).is(ValueType.COUNTER);
  }

  /** Whether even a date is part of the claim. */
  boolean needsAll() {
    return denied || ranked;
  }

  /** Whether it tells of something that happens once, wherever and however. */
  boolean isEvent() {
    return !needsAll() && !counted && !general;
  }
}
