package dev.paramine.core.statements.clauses;

import static dev.paramine.core.analysis.parse.Forms.isAny;
import static dev.paramine.core.analysis.parse.Tree.NONE;

import dev.paramine.core.analysis.parse.Dep;
import dev.paramine.core.analysis.parse.Grammar;
import dev.paramine.core.analysis.parse.Pos;
import dev.paramine.core.analysis.parse.Tree;
import dev.paramine.core.knowledge.words.Inflections;
import dev.paramine.core.knowledge.words.Kinds;
import dev.paramine.core.statements.clauses.Antecedents.Name;
import dev.paramine.core.statements.clauses.Pruning.Fate;
import dev.paramine.core.statements.clauses.Sketch.Part;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Writes what one clause keeps in the order of a plain sentence, with names for what stands for
 * them.
 */
final class ClauseWriter {
  private final Tree tree;
  private final Marks marks;
  private final Antecedents antecedents;
  private final Map<Integer, Name> resolved;
  private final Clause clause;
  private final Pruning pruning;
  private final Sketch sketch;
  private final @Nullable Name subject;
  private boolean inSubject;

  ClauseWriter(
      Tree tree, Marks marks, Antecedents antecedents, Map<Integer, Name> resolved, Clause clause) {
    this.tree = tree;
    this.marks = marks;
    this.antecedents = antecedents;
    this.resolved = resolved;
    this.clause = clause;
    sketch = new Sketch(tree);
    subject = nameOf(clause.subject());
    pruning = new Pruning(tree, clause, Scope.of(tree, clause), this::isPlace);
  }

  Sketch write() {
    int predicate = clause.predicate();
    List<Integer> dependents = new ArrayList<>(tree.children(predicate));
    dependents.addAll(clause.borrowed());
    dependents.removeIf(at -> at == clause.subject() || at == clause.gap());
    dependents.add(predicate);
    dependents.sort(null);
    // What stands before the subject, or before the relative pronoun that is one, opens the clause.
    boolean relative =
        clause.object() == NONE && clause.verb().isEmpty() && clause.gap() < predicate;
    int opening =
        clause.subject() > predicate
            ? NONE
            : Math.max(clause.subject(), relative ? clause.gap() : NONE);
    List<Integer> adjuncts = new ArrayList<>();
    for (int at : dependents.stream().filter(at -> at < opening).toList()) {
      Fate fate = pruning.of(at);
      if (fate == Fate.ADJUNCT && !clause.borrowed().contains(at)) {
        adjuncts.add(at);
      } else if (fate != Fate.ADJUNCT && tree.dep(at) != Dep.PUNCT) {
        int before = sketch.size();
        dependent(at, sketch.core());
        if (sketch.size() > before) {
          sketch.addMark(",", sketch.core());
          if (!(tree.dep(at) == Dep.OBL && tree.has(at, Dep.CASE))
              && !ClauseWord.HEDGE.has(tree.form(at))) {
            sketch.core().refuse(Refusal.BROKEN);
          }
        }
      }
    }
    writeSubject();
    for (int at : dependents.stream().filter(at -> at > opening).toList()) {
      if (at != predicate) {
        dependent(at, sketch.core());
        continue;
      }
      word(at, clause.verb(), sketch.core());
      boolean passive =
          tree.has(at, Dep.AUX_PASS)
              || !clause.copula().isEmpty()
              || clause.borrowed().stream().anyMatch(one -> tree.dep(one) == Dep.AUX_PASS);
      sketch.endPredicate(
          tree.pos(at).isVerb(),
          passive || clause.object() != NONE || ClauseWord.SELF_SUFFICIENT.has(tree, at));
      if (clause.object() != NONE) {
        bare(clause.object());
      }
    }
    adjuncts.forEach(at -> dependent(at, sketch.core()));
    return sketch;
  }

  private void writeSubject() {
    if (marks.asides().get(clause.subject())) {
      sketch.core().refuse(Refusal.BROKEN);
    }
    int from = sketch.size();
    inSubject = true;
    if ((tree.head(clause.subject()) == clause.predicate() && clause.copula().isEmpty())
        || subject == null) {
      phrase(clause.subject(), sketch.core());
    } else {
      bare(clause.subject());
    }
    inSubject = false;
    if (!sketch.hasNameFrom(from)
        && !isAny(tree.form(tree.first(clause.subject())), "a", "an", "there", "[number]")) {
      sketch.core().refuse(Refusal.CONTEXT);
    }
    if (!clause.copula().isEmpty()) {
      sketch.addWord(agreeing(clause.copula()), sketch.core());
    }
  }

  /** A name that is taken from its place in another clause. */
  private void bare(int at) {
    Name name = nameOf(at);
    if (name == null || !Name.isWhole(tree, at)) {
      sketch.core().refuse(Refusal.CONTEXT);
    } else {
      sketch.addName(name, sketch.core());
    }
  }

  /** The name that a phrase is, or stands for. */
  private @Nullable Name nameOf(int at) {
    int leaf = tree.leaf(at).isName() ? at : Appositions.namedBy(tree, at);
    return leaf == NONE ? resolved.get(at) : Name.of(tree, leaf);
  }

  private boolean isPlace(int at) {
    Name name = nameOf(at);
    return name != null && antecedents.isPlace(name);
  }

  private void dependent(int at, Part part) {
    Fate fate = marks.asides().get(at) ? pruning.ofAside(at) : pruning.of(at);
    switch (fate) {
      case KEPT -> phrase(at, part);
      case OPTIONAL, ADJUNCT ->
          phrase(
              at,
              part == sketch.core() || fate == Fate.ADJUNCT
                  ? sketch.newPart(fate == Fate.ADJUNCT)
                  : part);
      case CONDITION -> part.refuse(Refusal.CONDITION);
      case DOUBTFUL -> part.refuse(Refusal.BROKEN);
      case DROPPED -> {}
    }
  }

  private void phrase(int head, Part part) {
    Name name = nameOf(head);
    // "Acme said it would" keeps its pronoun.
    boolean bound =
        !inSubject
            && subject != null
            && !tree.pos(head).isNoun()
            && antecedents.fits(tree.form(head), subject)
            && (name == null ? tree.pos(head) == Pos.PRPS : name.isLike(subject));
    boolean replaced = name != null && !bound && !isNarrowed(head);
    int apposed = Appositions.namedBy(tree, head);
    for (int child : tree.children(head)) {
      if (child < head && (!replaced || isLink(child))) {
        dependent(child, part);
      }
    }
    if (bound) {
      sketch.addLeaf(head, part);
    } else if (replaced && name != null) {
      if (tree.leaf(head).isName()
          && !Name.isWhole(tree, head)
          && inSubject
          && !tree.form(head - 1).equals("'s")) {
        part.refuse(Refusal.BROKEN);
      }
      sketch.addName(name, part);
      sketch.follows(Math.max(head, apposed));
      if (tree.pos(head) == Pos.PRPS || isPossessive(Math.max(head, apposed) + 1)) {
        sketch.addPossessive(part);
      }
      if (marks.quoted().get(head)) {
        part.refuse(Refusal.QUOTATION);
      }
    } else if (tree.leaf(head).isName() && Marks.isTitle(tree, head)) {
      sketch.addName(Name.of(tree, head), part);
    } else {
      word(head, "", part);
    }
    for (int child : tree.children(head)) {
      if (child == apposed || (apposed != NONE && child == tree.head(apposed))) {
        tree.children(apposed).stream()
            .filter(at -> at > apposed && !isPossessive(at))
            .forEach(at -> dependent(at, part));
      } else if (child > head && !(replaced && isPossessive(child))) {
        dependent(child, part);
      }
    }
  }

  private boolean isPossessive(int at) {
    return tree.form(at).equals("'s")
        ? tree.pos(at) == Pos.POS
        : tree.form(at).equals("'")
            && (tree.form(at - 1).endsWith("s") || tree.form(at - 1).equals("[name]"))
            && tree.leaf(at - 1).text().endsWith("s");
  }

  private boolean isLink(int at) {
    return tree.dep(at) == Dep.CASE
        || tree.dep(at) == Dep.CC
        || tree.dep(at) == Dep.MARK
        || (tree.form(at).equals(",") && at == tree.first(tree.head(at)));
  }

  /** "Northern Ohio" is not Ohio, and nor is "only Ohio", but "the search firm Acme" is Acme. */
  private boolean isNarrowed(int name) {
    if (!tree.leaf(name).isName() || name == 0) {
      return tree.has(name, Dep.COP);
    }
    List<Integer> before =
        tree.children(name).stream()
            .filter(at -> at < name && !isLink(at) && tree.dep(at) != Dep.PUNCT)
            .toList();
    boolean described =
        before.stream()
            .anyMatch(
                at ->
                    (tree.pos(at).isNoun()
                            && !tree.leaf(at).isSlot()
                            && tree.dep(at) != Dep.NMOD_POSS)
                        || ClauseWord.LASTING.has(tree, at));
    boolean bare =
        before.isEmpty() || (before.size() == 1 && tree.form(before.get(0)).equals("the"));
    return tree.has(name, Dep.COP, Dep.ADVMOD)
        || isAny(Grammar.determiner(tree, name), "no", "every", "each", "all", "any", "some")
        || !(described || bare);
  }

  /** Adds a leaf as it is, or in another form, and notes what that says against the statement. */
  private void word(int at, String form, Part part) {
    boolean verb =
        tree.pos(at).isFinite()
            && (at == clause.predicate()
                || tree.head(at) == clause.predicate()
                || clause.borrowed().contains(at));
    String agreed =
        verb && form.isEmpty() && resolved.containsKey(clause.subject())
            ? agreeing(tree.form(at))
            : form;
    if (agreed.isEmpty()) {
      sketch.addLeaf(at, part);
    } else {
      sketch.addWord(agreed, part);
      sketch.follows(at);
    }
    boolean definite =
        tree.form(at - 1).equals("the")
            && tree.head(at - 1) == at
            && !tree.leaf(at).isSlot()
            && !ClauseWord.UNIQUE.has(tree, at)
            && !tree.has(at, Dep.NMOD, Dep.ACL, Dep.ACL_RELCL);
    boolean pointing =
        ClauseWord.POINTING.has(tree.form(at))
            || (tree.form(at).equals("that") && tree.pos(at) == Pos.DT);
    if (marks.quoted().get(at) || marks.asides().get(at)) {
      part.refuse(marks.quoted().get(at) ? Refusal.QUOTATION : Refusal.BROKEN);
    } else if (definite || pointing || (verb && tree.form(at).startsWith("'"))) {
      part.refuse(Refusal.CONTEXT);
    }
  }

  /** "The team was" becomes "the Bears were". */
  private String agreeing(String verb) {
    return subject != null
            && subject.text().endsWith("s")
            && Kinds.canBePlural(antecedents.typeOf(subject))
            && (subject.article() || subject.text().startsWith("The "))
        ? Inflections.plural(verb)
        : verb;
  }
}
