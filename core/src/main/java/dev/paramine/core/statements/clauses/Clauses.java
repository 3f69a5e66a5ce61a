package dev.paramine.core.statements.clauses;

import static dev.paramine.core.analysis.parse.Forms.isAny;
import static dev.paramine.core.analysis.parse.Grammar.firstVerb;
import static dev.paramine.core.analysis.parse.Grammar.isFinite;
import static dev.paramine.core.analysis.parse.Grammar.isPredicate;
import static dev.paramine.core.analysis.parse.Grammar.preposition;
import static dev.paramine.core.analysis.parse.Grammar.subject;
import static dev.paramine.core.analysis.parse.Tree.NONE;

import dev.paramine.core.analysis.parse.Dep;
import dev.paramine.core.analysis.parse.Grammar;
import dev.paramine.core.analysis.parse.Pos;
import dev.paramine.core.analysis.parse.Tree;
import dev.paramine.core.knowledge.lexicon.Lexicon;
import dev.paramine.core.knowledge.lexicon.PartOfSpeech;
import dev.paramine.core.knowledge.words.Inflections;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Follows assertion down from a sentence's main clause, through joined, reported and adverbial
 * ones.
 */
final class Clauses {
  /** A longer line without a full stop is cut off, or leads to a list. */
  private static final int LONGEST_HEADLINE = 12;

  private static final Pattern CLOSED = Pattern.compile(".*[.!\"”’')\\]]");

  private final Tree tree;
  private final List<Clause> found = new ArrayList<>();
  private final boolean supposes;

  private Clauses(Tree tree) {
    this.tree = tree;
    supposes =
        isAny(tree.form(0), "had", "should", "were")
            || IntStream.range(0, tree.size())
                .anyMatch(at -> ClauseWord.CONDITION.has(tree.form(at)));
  }

  /** The clauses of a sentence, then those that its descriptions of names imply. */
  static List<Clause> of(Tree tree, IntPredicate isPlace) {
    if (IntStream.range(tree.size() - 2, tree.size()).anyMatch(at -> tree.form(at).equals("?"))) {
      return List.of(Clause.refused(tree.root(), Refusal.QUESTION));
    }

    if (tree.size() > LONGEST_HEADLINE && !CLOSED.matcher(tree.form(tree.size() - 1)).matches()) {
      return List.of(Clause.refused(tree.root(), Refusal.BROKEN));
    }
    Clauses clauses = new Clauses(tree);
    if (endsInDoubt(tree)) {
      clauses.found.add(Clause.refused(tree.root(), Refusal.NOT_ASSERTED));
    } else {
      clauses.finite(tree.root(), List.of());
    }
    Appositions.of(tree, isPlace).forEach(clauses::asserted);
    return clauses.found;
  }

  /** "…, the lawsuit claims." The parser often takes that for a noun phrase. */
  private static boolean endsInDoubt(Tree tree) {
    int comma =
        IntStream.range(0, tree.size()).filter(at -> tree.form(at).equals(",")).max().orElse(NONE);
    boolean rumoured =
        tree.form(comma + 1).equals("according")
            && IntStream.range(comma + 1, tree.size())
                .anyMatch(at -> ClauseWord.DOUBTFUL_SOURCE.has(tree, at));
    return rumoured
        || (comma != NONE
            && IntStream.of(comma + 1, tree.size() - 2)
                .anyMatch(
                    at ->
                        at > comma
                            && !tree.form(at).endsWith("ing")
                            && !tree.form(comma + 1).equals("and")
                            && ClauseWord.DOUBTING.has(
                                Lexicon.builtIn().base(tree.form(at), PartOfSpeech.VERB, true))
                            && IntStream.range(comma, at)
                                .noneMatch(other -> tree.pos(other).isFinite())));
  }

  private void finite(int predicate, List<Integer> borrowed) {
    int subject =
        tree.form(tree.child(predicate, Dep.EXPL)).equals("there")
            ? tree.child(predicate, Dep.EXPL)
            : subject(tree, predicate);
    if (subject == NONE
        || (subject > predicate && !ClauseWord.TRUSTED_REPORT.has(tree, predicate))
        || !isFinite(tree, predicate)
        || isParted(subject, predicate)) {
      found.add(Clause.refused(predicate, Refusal.NO_SUBJECT));
    } else {
      asserted(Clause.of(predicate, subject, borrowed));
    }
  }

  /** A lone comma after a subject opens a participle, and not its verb: "X, rumoured to". */
  private boolean isParted(int subject, int predicate) {
    int verb = firstVerb(tree, predicate);
    return subject < verb
        && tree.form(verb - 1).equals(",")
        && !isAny(tree.form(verb - 2), "\"", "”")
        && IntStream.range(subject, verb - 1).noneMatch(at -> tree.form(at).equals(","));
  }

  private void asserted(Clause clause) {
    int predicate = clause.predicate();
    Scope scope = Scope.of(tree, clause);
    if (supposes && (!scope.past() || scope.unreal())) {
      found.add(Clause.refused(predicate, Refusal.CONDITION));
      return;
    } else if (tree.children(predicate).stream().anyMatch(this::takesBack)) {
      found.add(Clause.refused(predicate, Refusal.NOT_ASSERTED));
      return;
    }
    int reported = tree.child(predicate, Dep.CCOMP);
    boolean trusted =
        ClauseWord.TRUSTED_REPORT.has(tree, predicate)
            && !scope.denied()
            && !isModal(predicate)
            && !ClauseWord.DOUBTFUL_SOURCE.has(tree, clause.subject())
            && tree.children(predicate).stream()
                .noneMatch(child -> ClauseWord.HEDGE.has(tree.form(child)));
    // Without "said", "it would buy" no longer tells of a plan.
    if (reported != NONE && trusted && !tree.form(firstVerb(tree, reported)).endsWith("ould")) {
      found.add(Clause.refused(predicate, Refusal.REPORT));
      tree.children(predicate, Dep.CCOMP).forEach(child -> reported(child, limits(predicate)));
    } else if (reported == NONE && ClauseWord.SPEECH.has(tree, predicate)) {
      found.add(Clause.refused(predicate, Refusal.REPORT));
    } else {
      found.add(withoutHad(clause));
    }
    for (int child : tree.children(predicate)) {
      boolean joined = tree.dep(child) == Dep.CONJ || tree.dep(child) == Dep.PARATAXIS;
      if (!isPredicate(tree, child) || !(joined || tree.dep(child) == Dep.ADVCL)) {
        continue;
      }
      if (reported != NONE && child > reported && !trusted) {
        found.add(Clause.refused(child, Refusal.NOT_ASSERTED));
      } else if (joined) {
        joined(clause, scope, child);
      } else {
        adverbial(clause, scope, child);
      }
    }
  }

  /** The phrases of a clause that limit or doubt the clauses within it and beside it as well. */
  private List<Integer> limits(int predicate) {
    return tree.children(predicate).stream()
        .filter(
            child ->
                (child < predicate && tree.dep(child) != Dep.CCOMP && !tree.pos(child).isVerb())
                    || (tree.dep(child) == Dep.ADVCL && child < predicate))
        .filter(
            child ->
                ClauseWord.LIMIT.has(tree.form(tree.first(child)))
                    || (preposition(tree, child).equals("according to")
                        && ClauseWord.DOUBTFUL_SOURCE.has(tree, child)))
        .toList();
  }

  private void reported(int predicate, List<Integer> limits) {
    boolean asked =
        Grammar.contains(
            tree,
            predicate,
            at -> at < predicate && tree.pos(at).isWh() && tree.head(at) == predicate);
    int subject = subject(tree, predicate);
    // In "said that he feels X is right", the parser may pass over the verb between.
    boolean nested =
        subject > tree.head(predicate)
            && tree.first(subject) > 0
            && tree.first(subject) - 1 > tree.head(predicate)
            && tree.pos(tree.first(subject) - 1).isFinite();
    if (asked || nested) {
      found.add(Clause.refused(predicate, asked ? Refusal.QUESTION : Refusal.NOT_ASSERTED));
    } else {
      finite(predicate, limits);
    }
  }

  /** "Had bought" looks back from a time that the statement leaves out. */
  private Clause withoutHad(Clause clause) {
    int verb = clause.predicate();
    int had = firstVerb(tree, verb);
    boolean plain =
        tree.form(had).equals("had")
            && tree.pos(verb) == Pos.VBN
            && tree.dep(verb) == Dep.CCOMP
            && !tree.has(verb, Dep.AUX_PASS, Dep.ADVMOD)
            && !tree.lemma(verb).equals("be");
    return plain
        ? clause.without(had).withVerb(Inflections.past(tree.lemma(verb), tree.form(verb)))
        : clause;
  }

  /** "…, it seems", or "… or B sold C". */
  private boolean takesBack(int child) {
    if (tree.dep(child) == Dep.CONJ) {
      return isPredicate(tree, child) && isAny(tree.form(tree.child(child, Dep.CC)), "or", "nor");
    }
    return tree.dep(child) == Dep.PARATAXIS
        && tree.pos(child).isVerb()
        && !ClauseWord.TRUSTED_REPORT.has(tree, child)
        && !tree.has(child, Dep.OBJ, Dep.XCOMP, Dep.CCOMP, Dep.AUX_PASS)
        && !tree.form(tree.first(child)).equals(";");
  }

  private boolean isModal(int predicate) {
    return tree.pos(firstVerb(tree, predicate)) == Pos.MD;
  }

  /** What opens the first clause, or hedges it, may hold for those joined to it. */
  private void joined(Clause first, Scope scope, int verb) {
    int head = first.predicate();
    List<Integer> borrowed = new ArrayList<>(first.borrowed());
    borrowed.removeIf(at -> at > head || isAuxiliary(at));
    for (int child : tree.children(head)) {
      boolean opens =
          child < first.subject()
              && first.subject() < head
              && (tree.dep(child) == Dep.OBL || tree.dep(child) == Dep.ADVCL);
      if ((opens && (tree.dep(verb) == Dep.CONJ || limits(head).contains(child)))
          || (child < head && ClauseWord.HEDGE.has(tree.form(child)))) {
        borrowed.add(child);
      }
    }
    if (subject(tree, verb) != NONE || tree.dep(verb) == Dep.PARATAXIS) {
      finite(verb, borrowed);
      return;
    }
    if (tree.children(head, Dep.CONJ).stream()
        .noneMatch(one -> one >= verb && tree.has(one, Dep.CC))) {
      found.add(Clause.refused(verb, Refusal.NO_SUBJECT));
      return;
    }
    // In "wrote and produced X", the object hangs on the first verb.
    tree.children(head).stream()
        .filter(
            child ->
                child > verb
                    && tree.last(verb) == verb
                    && (tree.dep(child) == Dep.OBJ || tree.dep(child) == Dep.OBL))
        .forEach(borrowed::add);
    Clause clause = Clause.of(verb, first.subject(), borrowed);
    List<Integer> auxiliaries = new ArrayList<>(first.borrowed());
    auxiliaries.addAll(tree.children(head));
    auxiliaries.removeIf(at -> !isAuxiliary(at));
    boolean participle = tree.pos(verb) == Pos.VBN || tree.pos(verb) == Pos.VBD;
    boolean underPerfect =
        participle
            && verb == firstVerb(tree, verb)
            && auxiliaries.stream().anyMatch(at -> tree.lemma(at).equals("have"))
            && (scope.denied() || scope.unreal());
    if (underPerfect
        || (participle
            && scope.unreal()
            && Grammar.contains(tree, head, at -> at < verb && tree.form(at).equals("have")))
        || (Grammar.isPassive(tree, head)
            && verb == firstVerb(tree, verb)
            && tree.has(verb, Dep.OBJ)
            && ClauseWord.TWO_OBJECTS.has(tree, verb))) {
      found.add(Clause.refused(verb, Refusal.NOT_ASSERTED));
    } else if (standsAlone(verb, head)
        || (auxiliaries.isEmpty() && first.copula().isEmpty() && tree.form(verb).endsWith("ed"))) {
      asserted(clause);
    } else if (scope.denied()
        || (tree.pos(verb) != tree.pos(head)
            && !(Grammar.isPassive(tree, head) && tree.form(verb + 1).equals("by")))
        || tree.has(verb, Dep.AUX, Dep.AUX_PASS, Dep.COP)) {
      found.add(Clause.refused(verb, scope.denied() ? Refusal.NOT_ASSERTED : Refusal.NO_SUBJECT));
    } else if (first.verb().isEmpty()) {
      borrowed.addAll(auxiliaries);
      asserted(Clause.of(verb, first.subject(), borrowed).withCopula(first.copula()));
    } else {
      asserted(clause.withVerb(inTense(verb, scope.past())));
    }
  }

  private boolean isAuxiliary(int at) {
    return tree.dep(at) == Dep.AUX || tree.dep(at) == Dep.AUX_PASS;
  }

  /** After a passive, a past form is active if it has an object: "was born in A and joined B". */
  private boolean standsAlone(int verb, int head) {
    if (verb != firstVerb(tree, verb)
        || !Grammar.isPassive(tree, head)
        || !(tree.pos(verb) == Pos.VBD || tree.pos(verb) == Pos.VBN)) {
      return isFinite(tree, verb);
    }
    return (tree.has(verb, Dep.OBJ) && !ClauseWord.NAMING.has(tree, verb))
        || ClauseWord.INTRANSITIVE.has(tree, verb);
  }

  private void adverbial(Clause main, Scope scope, int verb) {
    int adverb = tree.child(verb, Dep.ADVMOD);
    String opener =
        adverb != NONE && tree.pos(adverb) == Pos.WRB ? tree.form(adverb) : preposition(tree, verb);
    boolean factual = !scope.denied() && !isModal(main.predicate());
    if (subject(tree, verb) != NONE) {
      boolean past = tree.pos(firstVerb(tree, verb)) == Pos.VBD && factual;
      if ((ClauseWord.ASSERTING.has(opener) && !(scope.denied() && opener.equals("because")))
          || (past && ClauseWord.ASSERTING_THE_PAST.has(opener))) {
        finite(verb, limits(main.predicate()));
      } else {
        found.add(Clause.refused(verb, Refusal.NOT_ASSERTED));
      }
    } else if (verb != firstVerb(tree, verb)) {
      found.add(Clause.refused(verb, Refusal.NO_SUBJECT));
    } else if (tree.pos(verb) == Pos.VBN && opener.isEmpty() && verb < main.subject()) {
      asserted(Appositions.participle(tree, verb, main.subject()));
    } else if (tree.pos(verb) == Pos.VBG && factual && isDoneBySubject(main, verb, opener)) {
      asserted(Clause.of(verb, main.subject(), List.of()).withVerb(inTense(verb, scope.past())));
    }
  }

  /** "After buying B, A left" and "A won, beating B", but not "A won, making it the first". */
  private boolean isDoneBySubject(Clause main, int verb, String opener) {
    int head = main.predicate();
    return tree.pos(firstVerb(tree, head)) == Pos.VBD
        && (opener.isEmpty()
            ? ClauseWord.DOING.has(tree, verb)
                && Grammar.isSetOff(tree, verb)
                && !tree.has(head, Dep.XCOMP, Dep.CCOMP)
            : ClauseWord.ASSERTING_THE_PAST.has(opener) && !tree.has(head, Dep.XCOMP));
  }

  private String inTense(int verb, boolean past) {
    return past
        ? Inflections.past(tree.lemma(verb), tree.form(verb))
        : Inflections.present(tree.lemma(verb));
  }
}
