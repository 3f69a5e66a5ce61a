package dev.paramine.core.statements.clauses;

import static dev.paramine.core.analysis.parse.Forms.isAny;
import static dev.paramine.core.analysis.parse.Grammar.determiner;
import static dev.paramine.core.analysis.parse.Grammar.subject;
import static dev.paramine.core.analysis.parse.Tree.NONE;

import dev.paramine.core.analysis.parse.Dep;
import dev.paramine.core.analysis.parse.Grammar;
import dev.paramine.core.analysis.parse.Pos;
import dev.paramine.core.analysis.parse.Tree;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * Finds the relative clauses, participles and appositions that describe a name. They hold whatever
 * the rest of the sentence denies or supposes.
 */
final class Appositions {
  private Appositions() {}

  static List<Clause> of(Tree tree, IntPredicate isPlace) {
    List<Clause> found = new ArrayList<>();
    for (int at = 0; at < tree.size(); at++) {
      int noun = tree.head(at);
      if (tree.dep(at) == Dep.APPOS) {
        apposition(tree, noun, at)
            .filter(
                clause ->
                    !isPlace.test(clause.subject())
                        || ClauseWord.PLACE_NOUN.has(tree, clause.predicate()))
            .ifPresent(found::add);
      } else if (tree.dep(at) == Dep.ACL_RELCL && Grammar.isFinite(tree, at)) {
        relative(tree, at, described(tree, noun, at)).ifPresent(found::add);
      } else if (tree.dep(at) == Dep.ACL
          && tree.pos(at) == Pos.VBN
          && at == Grammar.firstVerb(tree, at)
          && subject(tree, at) == NONE
          && described(tree, noun, at) != NONE
          && isPlainlyOf(tree, noun, at)) {
        found.add(participle(tree, at, described(tree, noun, at)));
      }
    }
    return found;
  }

  /** In "was managed by X, produced by Y", the participle only seems to be about X. */
  private static boolean isPlainlyOf(Tree tree, int noun, int participle) {
    int name = namedBy(tree, noun);
    boolean names = name != NONE && tree.head(name) == participle;
    return !names
        && !tree.has(participle, Dep.CC, Dep.MARK, Dep.OBJ)
        && tree.dep(noun) != Dep.NMOD
        && tree.dep(noun) != Dep.OBL;
  }

  /**
   * The name in "the album X", "their drummer, X," or "an album called X", or {@link Tree#NONE}.
   */
  static int namedBy(Tree tree, int noun) {
    if (tree.leaf(noun).isSlot() || !tree.pos(noun).isNoun()) {
      return NONE;
    }
    for (int child : tree.children(noun)) {
      boolean naming = tree.dep(child) == Dep.ACL && ClauseWord.NAMING.has(tree, child);
      int name = naming ? tree.child(child, Dep.XCOMP, Dep.OBJ) : child;
      boolean beside = naming || tree.dep(child) == Dep.APPOS || tree.dep(child) == Dep.FLAT;
      if (beside
          && name > noun
          && tree.leaf(name).isName()
          && !isAny(tree.form(tree.first(child)), "(", "<", "[")
          && !tree.form(name - 1).equals(":")
          && (naming
              || Grammar.isSetOff(tree, child)
              || IntStream.range(noun, name).noneMatch(at -> tree.pos(at) == Pos.IN))
          && (tree.pos(noun) == Pos.NNS) == tree.has(name, Dep.CONJ)) {
        return name;
      }
    }
    return NONE;
  }

  /** Whom a noun's description is about: in "X is a band formed in Ohio", that is X. */
  private static int described(Tree tree, int noun, int description) {
    if (tree.leaf(noun).isName() || namedBy(tree, noun) != NONE) {
      // Without a comma, "the first X that sold" and "songs by X written in Ohio" are not about X.
      boolean nested = tree.dep(noun) == Dep.NMOD;
      return !nested
              && !tree.has(noun, Dep.COP)
              && Grammar.isSetOff(tree, description)
              && tree.dep(noun) != Dep.CONJ
              && !tree.has(noun, Dep.CONJ)
          ? noun
          : NONE;
    } else if (!isAny(determiner(tree, noun), "a", "an")) {
      return NONE;
    } else if (tree.dep(noun) == Dep.APPOS) {
      return tree.leaf(tree.head(noun)).isName() ? tree.head(noun) : NONE;
    }
    return noun == tree.root() && tree.has(noun, Dep.COP) && !tree.has(noun, Dep.ADVMOD, Dep.AUX)
        ? subject(tree, noun)
        : NONE;
  }

  private static Optional<Clause> relative(Tree tree, int verb, int noun) {
    int pronoun = tree.first(verb) + (tree.pos(tree.first(verb)) == Pos.MARK ? 1 : 0);
    int subject = subject(tree, verb);
    if (subject == NONE || tree.head(pronoun) != verb) {
      return Optional.empty();
    } else if (tree.pos(pronoun) == Pos.WRB) {
      return Optional.of(Clause.of(verb, subject, List.of()))
          .filter(clause -> Grammar.isSetOff(tree, verb) && Scope.of(tree, clause).isEvent());
    } else if (noun == NONE || !(tree.pos(pronoun).isWh() || tree.form(pronoun).equals("that"))) {
      return Optional.empty();
    } else if (pronoun == subject) {
      return Optional.of(Clause.of(verb, noun, List.of()).without(pronoun));
    }
    return Optional.of(Clause.of(verb, subject, List.of()).without(pronoun).withObject(noun))
        .filter(
            clause ->
                tree.dep(pronoun) == Dep.OBJ
                    && !tree.has(verb, Dep.XCOMP, Dep.CCOMP)
                    && !isAny(tree.lemma(verb), "deny", "confirm", "dispute", "call"));
  }

  /** "Founded in 1950" was so, and "based in Ohio" is so. */
  static Clause participle(Tree tree, int verb, int noun) {
    boolean lasts = ClauseWord.LASTING.has(tree, verb) && !isPast(tree);
    return Clause.of(verb, noun, List.of()).withCopula(lasts ? "is" : "was");
  }

  /** "X, the capital of Y," and "the capital of Y, X,". */
  private static Optional<Clause> apposition(Tree tree, int first, int second) {
    boolean nameFirst = tree.leaf(first).isName();
    int name = nameFirst ? first : second;
    int noun = nameFirst ? second : first;
    boolean describes =
        tree.leaf(name).isName()
            && !tree.leaf(noun).isSlot()
            && tree.pos(noun) == Pos.NN
            && Grammar.isSetOff(tree, second)
            && !tree.has(name, Dep.CONJ)
            && !tree.has(noun, Dep.COP, Dep.ADVMOD)
            && tree.dep(first) != Dep.CONJ
            && (nameFirst || tree.dep(first) != Dep.APPOS)
            && isAny(
                tree.form(tree.last(second) + (tree.pos(tree.last(second)) == Pos.MARK ? 0 : 1)),
                ",",
                ".",
                ";",
                "\"",
                "”")
            && (nameFirst || (tree.dep(noun) != Dep.OBL && tree.dep(noun) != Dep.NMOD))
            && tree.children(first, Dep.APPOS).stream()
                    .filter(one -> Grammar.isSetOff(tree, one))
                    .count()
                == 1
            && (tree.has(noun, Dep.DET, Dep.NMOD_POSS) || (nameFirst && tree.has(noun, Dep.NMOD)));
    return Optional.of(Clause.of(noun, name, List.of()).withCopula(isPast(tree) ? "was" : "is"))
        .filter(clause -> describes);
  }

  /** News tells in the past what someone said of the present. */
  private static boolean isPast(Tree tree) {
    return tree.pos(Grammar.firstVerb(tree, tree.root())) == Pos.VBD
        && !ClauseWord.TRUSTED_REPORT.has(tree, tree.root());
  }
}
