package dev.paramine.core.facts.grounding;

import dev.paramine.core.analysis.parse.Dep;
import dev.paramine.core.analysis.parse.Grammar;
import dev.paramine.core.analysis.parse.Pos;
import dev.paramine.core.analysis.parse.Tree;
import dev.paramine.core.analysis.values.ValueType;
import dev.paramine.core.facts.lexicon.Entry;
import dev.paramine.core.facts.words.English;
import dev.paramine.core.knowledge.lexicon.Lexicon;
import dev.paramine.core.rephrasing.filling.Trait;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** What the parse of a wording tells. */
final class Syntax {
  private static final Pattern PLAIN = Pattern.compile("[\\p{L}\\p{M}\\p{N}\\p{Sc} ,'%-]*");

  /** A writer has pasted the name of a predicate, such as "almaMater". */
  private static final Pattern GLUED = Pattern.compile("\\b\\p{Ll}{2,}\\p{Lu}");

  private final Shape shape;
  private final Tree tree;

  Syntax(Shape shape) {
    this.shape = shape;
    tree = shape.tree();
  }

  /** Whether it is one sentence with a subject and a tense, whose slots stand apart. */
  boolean isSentence() {
    List<String> literals = shape.text().literals();
    String all = String.join("", literals);
    if (!PLAIN.matcher(all.substring(0, all.length() - 1)).matches()
        || GLUED.matcher(all).find()
        || literals.subList(1, literals.size() - 1).stream()
            .anyMatch(between -> !between.matches("(?:[ ,]|'s |%).*[ \\p{Sc}]|, "))
        || !literals.get(0).matches("|.*[ \\p{Sc}]")
        || !literals.get(literals.size() - 1).matches("[ ,.%'].*")
        || (shape.roles().size() == 1 && all.contains(","))) {
      return false;
    }
    int root = tree.root();
    int subject = Grammar.subject(tree, root);
    return subject != Tree.NONE
        && opensWell()
        && Grammar.isFinite(tree, root)
        && IntStream.range(0, tree.size()).noneMatch(this::isFaulty);
  }

  /** Not with a figure, nor with a slot that a noun follows, as in "[subject] owner is". */
  private boolean opensWell() {
    String next = tree.form(1);
    return !tree.leaf(0).isSlot()
        || (tree.leaf(0).isName()
            && (English.isGrammatical(next)
                || next.equals(",")
                || tree.pos(1) == Pos.RB
                || (tree.pos(1).isVerb()
                    && (next.endsWith("s") || Lexicon.builtIn().isPastForm(next)))));
  }

  /** Whether it is only "[subject] has [object]" or "[subject] is [object]", which fit anything. */
  boolean isEmpty() {
    return shape.text().words().stream()
        .allMatch(word -> English.is("auxiliaries", word) || word.equals("the"));
  }

  /**
   * Whether it has a number without saying what is counted, as in "[subject] received [object]".
   */
  boolean hasBareNumber(Set<String> named) {
    return named.isEmpty()
        && shape.valued().containsValue(Entry.NUMBER)
        && IntStream.range(0, tree.size())
            .noneMatch(at -> !tree.leaf(at).isSlot() && tree.pos(at).isNoun());
  }

  boolean isPast() {
    int verb = Grammar.firstVerb(tree, tree.root());
    return tree.pos(verb) == Pos.VBD || tree.pos(verb) == Pos.VBN;
  }

  /**
   * "Is lead by", "was found in", "the the", "was born [date]", and "was leaving", which is not yet
   * done.
   */
  private boolean isFaulty(int at) {
    String word = tree.form(at);
    if (tree.leaf(at).is(ValueType.DATE)) {
      return !tree.form(at - 1).matches("in|is|was|since|of|from|until")
          && !(tree.form(at - 1).equals("the") && !tree.form(at + 1).equals("."));
    } else if (tree.leaf(at).isSlot()) {
      return !tree.leaf(at).isName() && Trait.ORDINAL.isIn(tree.form(at - 1));
    }
    return word.equals(tree.form(at + 1))
        || (word.equals("current") && isPast())
        || disagrees(at)
        || (word.equals("found") && tree.form(at - 1).matches("was|were"))
        || (English.is("prepositions", word)
            && tree.pos(at) != Pos.RP
            && tree.form(at + 1).equals("."))
        || (word.equals("and") && tree.form(at + 1).matches("are|were|have"))
        || (tree.pos(at) == Pos.VBG && tree.has(at, Dep.AUX))
        || (tree.form(at - 1).matches("is|are|was|were|been")
            && tree.form(at + 1).equals("by")
            && !English.isOwnParticiple(word)
            && !Lexicon.builtIn().isPastForm(word));
  }

  /** As in "The champions of [subject] is" and "is compete in". */
  private boolean disagrees(int at) {
    String word = tree.form(at);
    if (at == Grammar.subject(tree, tree.root())) {
      return tree.pos(at) == Pos.NNS
          && English.isPlural(word)
          && tree.form(Grammar.firstVerb(tree, tree.root())).matches("is|was|has");
    }
    return tree.form(at - 1).matches("is|was") && English.isBareVerb(word);
  }

  /** Whether a word is the verb of a clause. */
  boolean isVerb(String word) {
    int at = leafOf(word);
    return at != Tree.NONE
        && tree.pos(at).isVerb()
        && tree.dep(at) != Dep.AMOD
        && tree.dep(at) != Dep.ACL;
  }

  /**
   * Whether a word is a noun that relates the slots, as in "the seat of [subject]" and "has
   * [object] inhabitants", and does not say what one of them is, as in "is a town in" and "the town
   * of".
   */
  boolean isRelation(String word) {
    int at = leafOf(word);
    if (at == Tree.NONE || !tree.pos(at).isNoun() || tree.dep(at) == Dep.COMPOUND) {
      return false;
    }
    int subject = Grammar.subject(tree, tree.root());
    return (at == tree.root() || at == subject || tree.dep(at) == Dep.OBJ)
        && (tree.has(at, Dep.NUMMOD, Dep.NMOD_POSS)
            || tree.children(at, Dep.NMOD).stream()
                .anyMatch(owner -> Grammar.preposition(tree, owner).equals("of")));
  }

  private int leafOf(String word) {
    return IntStream.range(0, tree.size())
        .filter(at -> tree.form(at).equals(word))
        .findFirst()
        .orElse(Tree.NONE);
  }
}
