package dev.paramine.core.equivalence.claims;

import static dev.paramine.core.analysis.parse.Forms.isAny;
import static dev.paramine.core.analysis.parse.Tree.NONE;

import dev.paramine.core.analysis.parse.Dep;
import dev.paramine.core.analysis.parse.Grammar;
import dev.paramine.core.analysis.parse.Pos;
import dev.paramine.core.analysis.parse.Tree;
import dev.paramine.core.analysis.values.ValueType;
import dev.paramine.core.knowledge.words.Kinds;
import dev.paramine.core.statements.templates.TemplateText;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Tells which leaf stands for which in a {@link Claim}. In "X is a city that has the Y museum",
 * "city" and "that" stand for X, and "has" is no more than the role of X for the museum.
 */
final class Referents {
  private static final Set<String> NAMING = Claim.WORDS.get("giving a name");
  private static final Set<String> TRANSPARENT = Claim.WORDS.get("transparent");

  private static final Set<String> PARTICLES = Claim.WORDS.get("particle");

  private static final Set<String> PASSING =
      Stream.concat(
              Stream.of("have", "be"), TRANSPARENT.stream().map(words -> words.split(" ", 2)[0]))
          .collect(Collectors.toSet());

  private static final Set<String> SIGNS = Set.of("<", ">", "+", "~", "±", "≤", "≥");
  private static final Set<String> ROUNDING = Claim.WORDS.get("rounding");

  private final Tree tree;

  /** For a noun that stands beside a slot and says what it is, that slot. */
  private final int[] described;

  /** For a noun that only names a slot's kind, beside it or after "is", that slot. */
  private final int[] kindOf;

  private final int[] first;
  private final int[] passing;
  private final BitSet naming = new BitSet();

  Referents(Tree tree) {
    this.tree = tree;
    described = new int[tree.size()];
    kindOf = new int[tree.size()];
    first = new int[tree.size()];
    Arrays.fill(described, NONE);
    Arrays.fill(kindOf, NONE);
    passing = new int[tree.size()];
    Arrays.setAll(passing, this::findPassing);
    Map<String, Integer> slots = new HashMap<>();
    for (int at = 0; at < tree.size(); at++) {
      int leaf = at;
      first[at] =
          tree.leaf(at).isSlot() ? slots.computeIfAbsent(tree.leaf(at).text(), name -> leaf) : at;
    }
    for (int at = 0; at < tree.size(); at++) {
      if (!tree.leaf(at).isSlot() && tree.pos(at).isNoun()) {
        int slot = slotBeside(at);
        described[at] = slot == NONE ? NONE : first[slot];
      }
    }
    for (int at = 0; at < tree.size(); at++) {
      int slot = described[at] != NONE ? described[at] : bearer(at);
      if (slot != at
          && !tree.leaf(at).isSlot()
          && tree.leaf(slot).isName()
          && isOnlyKind(at, slot)) {
        kindOf[at] = slot;
      }
    }
  }

  private int slotBeside(int noun) {
    int head = tree.head(noun);
    boolean bare =
        !tree.has(noun, Dep.CASE) && isBeside(noun) && (noun < head || tree.dep(noun) == Dep.APPOS);
    if (bare && tree.leaf(head).isName() && !tree.has(noun, Dep.COP)) {
      return head;
    }
    for (int child : tree.children(noun)) {
      boolean names =
          tree.dep(child) == Dep.ACL
              && NAMING.contains(tree.lemma(child))
              && !tree.has(child, Dep.ADVMOD);
      int slot = names ? tree.child(child, Dep.XCOMP, Dep.OBJ) : child;
      if (slot == NONE || !tree.leaf(slot).isName()) {
        continue;
      }
      boolean fits =
          !type(slot).equals(Kinds.UNKNOWN)
              && Kinds.isNounFor(type(slot), tree.lemma(noun))
              && tree.pos(noun) != Pos.NNS;
      // "The city of X" is X, but "the largest city of X" is not.
      boolean of =
          fits
              && Kinds.isA(type(slot), "place")
              && Grammar.preposition(tree, slot).equals("of")
              && tree.form(noun - 1).equals("the")
              && !tree.has(noun, Dep.COP);
      boolean beside =
          isBeside(slot)
              && !tree.has(slot, Dep.CASE)
              && (slot > noun
                  ? !tree.form(slot - 1).equals("(")
                  : fits && !isAny(tree.form(noun - 2), "a", "an"));
      if (names || of || beside) {
        naming.set(child, names);
        return slot;
      }
    }
    return NONE;
  }

  private boolean isBeside(int at) {
    return switch (tree.dep(at)) {
      case APPOS, FLAT, COMPOUND, NMOD -> true;
      default -> false;
    };
  }

  /** "A city in Y" says no more than "in Y", but "the capital city" and "the largest city" do. */
  private boolean isOnlyKind(int noun, int slot) {
    return Kinds.isNounFor(type(slot), tree.lemma(noun))
        && !(tree.has(noun, Dep.COP) && Grammar.determiner(tree, noun).equals("the"))
        && tree.children(noun).stream()
            .noneMatch(
                child ->
                    first[child] != slot
                        && (tree.pos(child) == Pos.JJS
                            || (tree.has(child, Dep.ADVMOD) && tree.dep(child) == Dep.AMOD)
                            || tree.leaf(child).is(ValueType.COUNTER)
                            || (tree.dep(child) == Dep.NMOD_POSS && tree.pos(child) != Pos.PRPS)
                            || (tree.dep(child) == Dep.COMPOUND && !tree.leaf(child).isSlot())
                            || (tree.dep(child) == Dep.NMOD
                                && Grammar.preposition(tree, child).equals("of"))));
  }

  private String type(int slot) {
    return TemplateText.typeOf(tree.leaf(slot).text());
  }

  /** Whether a leaf only shows how others are related. */
  boolean isFunctional(int at) {
    return switch (tree.dep(at)) {
      case AUX, AUX_PASS, COP, CASE, MARK, CC, PUNCT, FIXED, EXPL, COMPOUND_PRT ->
          !tree.leaf(at).isSlot() && !rounds(at);
      default -> false;
    };
  }

  /** Whether a leaf is a sign that changes the amount beside it, as in "-5", "40+" and "&lt; 3". */
  boolean isSign(int at) {
    if (tree.form(at).length() != 1) {
      return false;
    }
    boolean before = at + 1 < tree.size() && Grammar.isAmount(tree, at + 1);
    boolean after = at > 0 && Grammar.isAmount(tree, at - 1);
    if (isAny(tree.form(at), "-", "−")) {
      return before
          && tree.leaf(at).end() == tree.leaf(at + 1).start()
          && (at == 0 || tree.leaf(at - 1).end() < tree.leaf(at).start());
    }
    return SIGNS.contains(tree.form(at)) && (before || after);
  }

  boolean isPlace(int at) {
    return tree.leaf(at).isName() && Kinds.isA(type(at), "place");
  }

  /** The slot that a noun stands beside and describes. */
  OptionalInt described(int noun) {
    return described[noun] == NONE ? OptionalInt.empty() : OptionalInt.of(described[noun]);
  }

  boolean isIdle(int noun) {
    return kindOf[noun] != NONE;
  }

  /**
   * A verb's particle, or {@link Tree#NONE}. The parser takes the "off" of "gave off heat" for one
   * thing here and another there, so any such word right after its verb counts. A slot never does.
   */
  int particle(int verb) {
    int next = verb + 1;
    boolean beside =
        tree.pos(verb).isVerb()
            && PARTICLES.contains(tree.form(next))
            && !isAny(tree.lemma(verb), "be", "have")
            && !(tree.form(next).equals("over")
                && next + 1 < tree.size()
                && Grammar.isAmount(tree, next + 1));
    int found = beside ? next : tree.child(verb, Dep.COMPOUND_PRT);
    return found != NONE && tree.leaf(found).isSlot() ? NONE : found;
  }

  /** Whether a leaf only rounds the amount after it, as in "about 40" and "over $5". */
  boolean rounds(int at) {
    return ROUNDING.contains(tree.form(at))
        && at + 1 < tree.size()
        && Grammar.isAmount(tree, at + 1)
        && !tree.leaf(at + 1).is(ValueType.DURATION);
  }

  /** The words that govern a phrase, but for a particle and one that rounds. */
  String preposition(int noun) {
    String words = Grammar.preposition(tree, noun);
    for (int word : tree.children(noun, Dep.CASE)) {
      words = rounds(word) ? words.replace(tree.form(word), "").strip() : words;
    }
    int first = tree.child(noun, Dep.CASE);
    return first > 0 && particle(first - 1) == first && !rounds(first)
        ? words.substring(words.indexOf(tree.form(first)) + tree.form(first).length()).strip()
        : words;
  }

  /** Whether a leaf has no node, because others hold all that it says. */
  boolean isEmpty(int at) {
    return naming.get(at) || passesTo(at) != NONE || antecedent(at) != NONE;
  }

  /** The node that a phrase is about, when it has a role. */
  int entity(int at) {
    int other =
        antecedent(at) != NONE
            ? bearer(antecedent(at))
            : tree.pos(at).isVerb() ? NONE : passesTo(at);
    return other != NONE ? entity(other) : described[at] != NONE ? described[at] : first[at];
  }

  /** The node that the dependents of a leaf have their roles for. */
  int holder(int at) {
    int other = passesTo(at);
    return other != NONE ? holder(other) : kindOf[at] != NONE ? kindOf[at] : first[at];
  }

  /** Whom a description of a noun is about: in "X is a band formed in Ohio", that is X. */
  int bearer(int noun) {
    int subject =
        tree.has(noun, Dep.COP) && !tree.has(noun, Dep.CASE) && !tree.leaf(noun).isSlot()
            ? Grammar.subject(tree, noun)
            : NONE;
    int at = subject == NONE ? noun : antecedent(subject) == NONE ? subject : antecedent(subject);
    return described[at] != NONE ? described[at] : first[at];
  }

  private int antecedent(int pronoun) {
    int verb = tree.head(pronoun);
    boolean relative =
        (tree.pos(pronoun) == Pos.WDT
                || tree.pos(pronoun) == Pos.WP
                || tree.form(pronoun).equals("that"))
            && verb != NONE
            && tree.dep(verb) == Dep.ACL_RELCL;
    return relative ? tree.head(verb) : NONE;
  }

  /** What holds all that is said by "has", "there is", "a total of" or "went on to". */
  private int passesTo(int at) {
    return passing[at];
  }

  private int findPassing(int at) {
    if (at > 0 && particle(at - 1) == at && tree.head(at - 1) != at) {
      return at - 1;
    } else if (tree.leaf(at).isSlot() || !PASSING.contains(tree.lemma(at))) {
      return NONE;
    }
    String word = (tree.lemma(at) + " " + tree.form(particle(at))).strip();
    int next = tree.child(at, Dep.XCOMP, Dep.ADVCL, Dep.NMOD);
    if (word.equals("have") && !tree.has(at, Dep.XCOMP, Dep.CCOMP)) {
      return tree.child(at, Dep.OBJ);
    } else if (word.equals("be") && tree.has(at, Dep.EXPL)) {
      return Grammar.subject(tree, at);
    }
    return next != NONE
            && TRANSPARENT.contains(word + " " + Grammar.preposition(tree, next))
            && (tree.pos(at).isVerb() || !tree.leaf(next).isName())
        ? next
        : NONE;
  }
}
