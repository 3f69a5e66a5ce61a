package dev.paramine.core.statements.clauses;

import static dev.paramine.core.analysis.parse.Forms.isAny;
import static dev.paramine.core.analysis.parse.Grammar.determiner;
import static dev.paramine.core.analysis.parse.Grammar.isSetOff;
import static dev.paramine.core.analysis.parse.Grammar.preposition;
import static dev.paramine.core.analysis.parse.Tree.NONE;

import dev.paramine.core.analysis.parse.Dep;
import dev.paramine.core.analysis.parse.Grammar;
import dev.paramine.core.analysis.parse.Pos;
import dev.paramine.core.analysis.parse.Tree;
import dev.paramine.core.analysis.values.ValueType;
import java.util.function.IntPredicate;

/**
 * Decides which dependents a clause's statement keeps. Whatever is not known to be dispensable
 * stays.
 *
 * @param isPlace tells whether a leaf is the name of a place
 */
record Pruning(Tree tree, Clause clause, Scope scope, IntPredicate isPlace) {

  /** What becomes of a dependent. */
  enum Fate {
    KEPT,
    DROPPED,
    /** An argument that the clause is true without, such as a price. */
    OPTIONAL,
    /** A date or place that any statement could carry. */
    ADJUNCT,
    /** The clause holds only if this does. */
    CONDITION,
    /** The clause was most likely misread, or cannot be cut here. */
    DOUBTFUL
  }

  Fate of(int child) {
    Fate fate = alone(child);
    int head = tree.head(child);
    if (fate == Fate.KEPT
        || fate == Fate.CONDITION
        || tree.dep(child) == Dep.PUNCT
        || head == clause.predicate()
        || head == NONE) {
      return fate;
    }
    // The phrases of "the shares held by X" say which, and those of a list's last item may be the
    // whole list's.
    boolean restricts =
        (tree.dep(head) == Dep.ACL || tree.dep(head) == Dep.ACL_RELCL)
            && tree.dep(child) == Dep.OBL;
    boolean listed =
        tree.dep(head) == Dep.CONJ
            && !tree.leaf(head).isSlot()
            && !tree.pos(head).isVerb()
            && child > head
            && !isSetOff(tree, child)
            && fate == Fate.DROPPED;
    return restricts && !clause.borrowed().contains(child)
        ? Fate.KEPT
        : listed ? Fate.DOUBTFUL : fate;
  }

  /** What stands in brackets goes, unless it limits or doubts the clause. */
  Fate ofAside(int child) {
    boolean matters =
        Grammar.contains(
            tree,
            child,
            at ->
                (ClauseWord.LIMIT.has(tree.form(at)) && !tree.form(at).equals("per"))
                    || ClauseWord.HEDGE.has(tree.form(at))
                    || ClauseWord.CONDITION.has(tree.form(at))
                    || (scope.ranked() && isAny(tree.form(at), "after", "behind")));
    return matters ? Fate.CONDITION : Fate.DROPPED;
  }

  private Fate alone(int child) {
    int head = tree.head(child);
    boolean main = head == clause.predicate() || clause.borrowed().contains(child);
    return switch (tree.dep(child)) {
      case PARATAXIS, DISCOURSE, VOCATIVE, LIST -> Fate.DROPPED;
      case MARK, CC -> keptIf(!main);
      case CASE -> keptIf(!main || tree.has(head, Dep.COP));
      case PUNCT ->
          keptIf(
              joinsWords(child)
                  || (!main
                      && tree.dep(head) == Dep.CONJ
                      && child < head
                      && tree.form(child).equals(",")
                      && tree.children(tree.head(head), Dep.CONJ).size() > 1));
      case ADVMOD -> keptIf(!isLoose(child));
      case ADVCL -> adverbial(head, child);
      case OBL -> oblique(head, child);
      case NMOD -> nounPhrase(head, child);
      case APPOS ->
          keptIf(!isSetOff(tree, child) && !tree.leaf(head).isName() && child != clause.subject());
      case ACL, ACL_RELCL -> keptIf(restricts(head, child));
      case AMOD, COMPOUND -> keptIf(!isOrnament(child));
      case CONJ -> conjunct(head, child);
      case DEP -> Fate.DOUBTFUL;
      default -> Fate.KEPT;
    };
  }

  private static Fate keptIf(boolean needed) {
    return needed ? Fate.KEPT : Fate.DROPPED;
  }

  private boolean isOrnament(int at) {
    if (ClauseWord.ORNAMENT.has(tree.form(at - 1) + " " + tree.form(at))) {
      return tree.head(at - 1) == at;
    }
    return (ClauseWord.ORNAMENT.has(tree.form(at))
            || (ClauseWord.DIVIDEND_ORNAMENT.has(tree.form(at))
                && tree.form(tree.head(at)).equals("dividend")
                && determiner(tree, tree.head(at)).equals("a")))
        && !scope.needsAll()
        && tree.children(at).isEmpty()
        && tree.head(at) != clause.predicate()
        && !isAny(tree.form(at - 1), "-", "most", "more")
        && !isAny(tree.form(at + 1), "-", "flow");
  }

  private boolean joinsWords(int mark) {
    return isAny(tree.form(mark), "-", "/", "–", "#", "'")
        && mark + 1 < tree.size()
        && tree.leaf(mark).end() == tree.leaf(mark + 1).start();
  }

  /**
   * "Later" and "two years later", but not the "just" of "just 5 miles" or the "well" of "sold
   * well".
   */
  private boolean isLoose(int adverb) {
    int head = tree.head(adverb);
    String word = tree.form(adverb);
    if (tree.form(adverb + 1).equals("-")
        || (!Grammar.isPredicate(tree, head) && head != clause.predicate())
        || (tree.pos(adverb) == Pos.WRB && head != clause.predicate())) {
      return false;
    } else if (isAny(word, "well", "together", "there", "so", "further")) {
      return adverb < Grammar.firstVerb(tree, head)
          || tree.form(adverb - 1).equals("as")
          || (word.equals("there") && scope.isEvent() && tree.has(head, Dep.OBJ));
    }
    return (ClauseWord.LOOSE_ADVERB.has(word)
            && (!scope.denied()
                || adverb < clause.subject()
                || isAny(word, "also", "then", "later")))
        || (word.equals("not") && tree.form(adverb + 1).equals("only"))
        || (word.equals("only") && tree.form(adverb - 1).equals("not"));
  }

  private Fate adverbial(int head, int clauseHead) {
    int mark = tree.child(clauseHead, Dep.MARK);
    String first =
        tree.form(tree.first(clauseHead) + (tree.pos(tree.first(clauseHead)) == Pos.MARK ? 1 : 0));
    String opener = mark == NONE || ClauseWord.CONDITION.has(first) ? first : tree.form(mark);
    // What is only planned may depend on any clause.
    if (first.equals("only")
        || (scope.unreal()
            && Grammar.subject(tree, clauseHead) != NONE
            && !ClauseWord.ASSERTING.has(opener))) {
      return Fate.CONDITION;
    }
    boolean inverted =
        isAny(opener, "had", "should", "were") && Grammar.subject(tree, clauseHead) != NONE;
    boolean whenever =
        ClauseWord.ASSERTING_THE_PAST.has(opener)
            && !scope.past()
            && !isAny(opener, "as", "since", "after");
    if (inverted || whenever || ClauseWord.CONDITION.has(opener) || opener.equals("subject")) {
      return Fate.CONDITION;
    } else if (clauseHead < head || isSetOff(tree, clauseHead)) {
      return keptIf(ClauseWord.LIMIT.has(opener));
    }
    if (scope.needsAll() && Grammar.subject(tree, clauseHead) != NONE) {
      return Fate.DOUBTFUL;
    }
    // Only what is bought or founded for a purpose is so without it: not whoever is "urged to".
    int object = tree.child(head, Dep.OBJ);
    boolean completes =
        opener.equals("to") && (object == NONE || !ClauseWord.PURPOSEFUL.has(tree, head));
    return keptIf(
        completes
            || scope.needsAll()
            || (isAny(opener, "than", "from", "as", "into", "with", "for", "of")
                && Grammar.subject(tree, clauseHead) == NONE)
            || !tree.pos(head).isVerb());
  }

  private boolean isCompletedBefore(int verb, int at) {
    return (verb == clause.predicate() && clause.object() != NONE)
        || tree.children(verb).stream()
            .anyMatch(
                child ->
                    verb < child
                        && child < at
                        && (tree.dep(child) == Dep.OBJ
                            || tree.dep(child) == Dep.XCOMP
                            || (tree.dep(child) == Dep.OBL && !Adjuncts.isTime(tree, child))));
  }

  /** A name needs no phrase to say which, so one that hangs on it is read as the verb's. */
  private Fate nounPhrase(int noun, int phrase) {
    String preposition = preposition(tree, phrase);
    boolean named =
        tree.leaf(noun).isName()
            || (Appositions.namedBy(tree, noun) != NONE && noun != clause.predicate());
    if (named
        && (preposition.equals("of")
            || noun == clause.subject()
            || phrase < Appositions.namedBy(tree, noun))) {
      return keptIf(ClauseWord.LIMIT.has(preposition));
    } else if (phrase < noun || preposition.equals("of")) {
      return Fate.KEPT;
    }
    int verb = noun;
    while (verb != clause.predicate() && tree.head(verb) != NONE && !tree.pos(verb).isVerb()) {
      verb = tree.head(verb);
    }
    boolean loose =
        Adjuncts.isTime(tree, phrase)
            || isSetOff(tree, phrase)
            || ClauseWord.CIRCUMSTANCE.has(preposition);
    return named || (loose && noun != clause.subject()) ? oblique(verb, phrase) : Fate.KEPT;
  }

  private Fate oblique(int verb, int phrase) {
    String preposition = preposition(tree, phrase);
    boolean fronted = phrase < Grammar.firstVerb(tree, verb);
    if (ClauseWord.LOOSE_PHRASE.has(preposition + " " + tree.lemma(phrase))
        && (fronted || !tree.has(phrase, Dep.NMOD))) {
      return Fate.DROPPED;
    } else if (preposition.equals("according to")) {
      return keptIf(ClauseWord.DOUBTFUL_SOURCE.has(tree, phrase));
    } else if (ClauseWord.LIMIT.has(preposition)
        || scope.needsAll()
        || ClauseWord.PARTIAL.has(preposition + " " + tree.lemma(phrase))) {
      return Fate.KEPT;
    } else if (Adjuncts.isTime(tree, phrase)) {
      return time(verb, phrase, preposition, fronted);
    } else if (ClauseWord.CIRCUMSTANCE.has(preposition)) {
      boolean dispensable =
          fronted
              || isSetOff(tree, phrase)
              || isCompletedBefore(verb, phrase)
              || Grammar.isPassive(tree, verb);
      boolean narrows =
          scope.counted()
              && !fronted
              && !isSetOff(tree, phrase)
              && isAny(preposition, "before", "after", "within", "via", "through", "throughout");
      return keptIf(!dispensable || narrows || (scope.general() && !scope.past()));
    } else if (isPlace.test(phrase) && ClauseWord.WHERE.has(preposition) && scope.isEvent()) {
      return fronted || !ClauseWord.PLACING.has(tree, verb) ? Fate.ADJUNCT : Fate.KEPT;
    } else if (fronted) {
      return Fate.KEPT;
    }
    return isSetOff(tree, phrase) && isCompletedBefore(verb, phrase)
        ? Fate.DROPPED
        : argument(verb, phrase, preposition);
  }

  private Fate time(int verb, int phrase, String preposition, boolean fronted) {
    boolean dated = Grammar.contains(tree, phrase, at -> Grammar.isDate(tree, at));
    boolean period =
        preposition.equals("for")
            && !Grammar.isDate(tree, phrase)
            && (fronted || isCompletedBefore(verb, phrase));
    if (preposition.isEmpty() && isAny(determiner(tree, phrase), "a", "an", "each", "every")) {
      return Fate.KEPT;
    } else if (preposition.isEmpty() || period || ClauseWord.WHEN.has(preposition)) {
      return dated ? Fate.ADJUNCT : keptIf(scope.general() && !scope.past() && !scope.counted());
    }
    return keptIf(
        !(scope.past()
            && (fronted || (scope.isEvent() && ClauseWord.CIRCUMSTANCE.has(preposition)))));
  }

  private Fate argument(int verb, int phrase, String preposition) {
    boolean passive = Grammar.isPassive(tree, verb);
    boolean completed = isCompletedBefore(verb, phrase);
    boolean slot = tree.leaf(phrase).isSlot() || Appositions.namedBy(tree, phrase) != NONE;
    boolean price =
        preposition.equals("for")
            && Grammar.contains(tree, phrase, at -> tree.leaf(at).is(ValueType.MONEY));
    if ((completed && (price || tree.leaf(phrase).is(ValueType.SCORE)))
        || (scope.isEvent() && passive && slot && preposition.equals("by"))) {
      return Fate.OPTIONAL;
    } else if (!scope.isEvent() || !completed || tree.pos(phrase) == Pos.PRP) {
      return Fate.KEPT;
    } else if (ClauseWord.SETTING.has(preposition) && !ClauseWord.PLACING.has(tree, verb)) {
      return slot ? Fate.OPTIONAL : Fate.DROPPED;
    }
    boolean named = tree.has(verb, Dep.OBJ) && tree.leaf(tree.child(verb, Dep.OBJ)).isName();
    return (named && !slot && preposition.equals("for"))
            || (named && slot && preposition.equals("from"))
        ? Fate.OPTIONAL
        : Fate.KEPT;
  }

  /**
   * "The firm that bought B" needs its clause, and so do "a plan to buy B" and "at a time when".
   */
  private boolean restricts(int noun, int description) {
    if (isSetOff(tree, description)
        || tree.leaf(noun).isSlot()
        || description == clause.predicate()
        || (Appositions.namedBy(tree, noun) != NONE && noun != clause.predicate())) {
      return false;
    }
    return tree.has(description, Dep.MARK)
        || scope.needsAll()
        || noun == clause.subject()
        || (isAny(tree.form(noun - 1), "a", "an") && tree.dep(noun) == Dep.OBL)
        || !isAny(determiner(tree, noun), "a", "an");
  }

  /** Joined verbs make statements of their own, and ", or 12 cents a share" only repeats. */
  private Fate conjunct(int first, int second) {
    boolean or = tree.form(tree.child(second, Dep.CC)).equals("or");
    if (tree.pos(second).isVerb() && tree.pos(first).isVerb()) {
      return keptIf(
          first != clause.predicate() && (or || scope.denied() || tree.last(first) == second));
    } else if (first == clause.predicate() && Grammar.isPredicate(tree, second)) {
      return Fate.DROPPED;
    }
    int next = tree.last(second) + 1;
    boolean opensClause =
        second > clause.predicate() && next < tree.size() && tree.pos(next).isFinite();
    boolean unlike =
        tree.has(second, Dep.CASE)
            && !tree.has(first, Dep.CASE)
            && second > clause.predicate()
            && first <= clause.predicate();
    if (opensClause
        || unlike
        || Grammar.isPredicate(tree, second)
        || tree.pos(first).isVerb()
        || tree.form(tree.child(second, Dep.CC)).equals("but")
        || tree.children(first, Dep.CONJ).stream().noneMatch(one -> tree.has(one, Dep.CC))) {
      return Fate.DOUBTFUL;
    }
    return keptIf(
        !(isSetOff(tree, second)
            && ((or && Grammar.isAmount(tree, second)) || Grammar.isFinite(tree, second))
            && tree.children(first, Dep.CONJ).size() == 1));
  }
}
