package dev.paramine.core.statements.clauses;

import static dev.paramine.core.analysis.parse.Forms.isAny;

import dev.paramine.core.analysis.entities.Mention;
import dev.paramine.core.analysis.parse.Dep;
import dev.paramine.core.analysis.parse.Grammar;
import dev.paramine.core.analysis.parse.Leaf;
import dev.paramine.core.analysis.parse.Pos;
import dev.paramine.core.analysis.parse.Tree;
import dev.paramine.core.analysis.text.Words;
import dev.paramine.core.analysis.values.ValueType;
import dev.paramine.core.knowledge.lexicon.Lexicon;
import dev.paramine.core.knowledge.lexicon.PartOfSpeech;
import dev.paramine.core.statements.clauses.Antecedents.Name;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The words of a clause, in parts of which its statements take some. */
final class Sketch {
  /** A statement with more slots, words or content words hardly ever finds a paraphrase. */
  private static final int MOST_SLOTS = 4;

  private static final int MOST_WORDS = 16;
  private static final int MOST_CONTENT_WORDS = 5;

  private static final Pattern CAPITALISED = Pattern.compile("A|\\p{Lu}\\p{Ll}+");

  private final Tree tree;
  private final List<Word> words = new ArrayList<>();
  private final List<Part> parts = new ArrayList<>(List.of(new Part(false)));
  private int predicate;
  private int afterVerb;
  private boolean selfSufficient;
  private int lastLeaf = Tree.NONE;

  /** The core of the clause, an optional argument or an adjunct. */
  static final class Part {
    private final boolean adjunct;
    private @Nullable Refusal refusal;

    private Part(boolean adjunct) {
      this.adjunct = adjunct;
    }

    /** Rules out the statements that have this part. */
    void refuse(Refusal reason) {
      refusal = refusal == null ? reason : refusal;
    }
  }

  /**
   * @param mention of a slot, of which only the kind counts
   * @param leaf the last leaf of what it stands for, if it stands in its place
   */
  private record Word(String text, boolean spaced, @Nullable Mention mention, Part part, int leaf) {
    boolean isName() {
      return mention != null && mention.value() == null;
    }
  }

  Sketch(Tree tree) {
    this.tree = tree;
  }

  Part core() {
    return parts.get(0);
  }

  Part newPart(boolean adjunct) {
    parts.add(new Part(adjunct));
    return parts.get(parts.size() - 1);
  }

  int size() {
    return words.size();
  }

  /** Notes that the predicate has been written. A verb needs something after it. */
  void endPredicate(boolean verb, boolean needsNoObject) {
    selfSufficient = needsNoObject;
    predicate = words.size() - 1;
    afterVerb = verb ? words.size() : 0;
  }

  boolean hasNameFrom(int from) {
    return words.subList(from, words.size()).stream().anyMatch(Word::isName);
  }

  /** Adds a leaf as it was written, but for a capital that only opened the sentence. */
  void addLeaf(int at, Part part) {
    Leaf leaf = tree.leaf(at);
    boolean touches =
        at > 0
            && tree.leaf(at - 1).end() == leaf.start()
            && (lastLeaf == at - 1
                || (!Character.isLetterOrDigit(leaf.text().charAt(0)) && !leaf.isSlot()));
    boolean opening =
        at == 0
            && CAPITALISED.matcher(leaf.text()).matches()
            && !leaf.isSlot()
            && (tree.pos(at).isVerb() || Words.isFunctionWord(leaf.form()));
    words.add(new Word(opening ? leaf.form() : leaf.text(), !touches, leaf.mention(), part, at));
    lastLeaf = at;
  }

  void addWord(String text, Part part) {
    add(new Word(text, true, null, part, Tree.NONE));
  }

  void addMark(String text, Part part) {
    add(new Word(text, false, null, part, Tree.NONE));
  }

  void addPossessive(Part part) {
    addMark(words.get(words.size() - 1).text.endsWith("s") ? "'" : "'s", part);
  }

  void addName(Name name, Part part) {
    if (name.article()) {
      addWord("the", part);
    }
    if (name.quoted()) {
      addWord("\"", part);
    }
    boolean joined =
        name.quoted()
            || (!words.isEmpty() && isAny(words.get(words.size() - 1).text, "-", "/", "–"));
    add(new Word(name.text(), !joined, new Mention(0, 0, null), part, Tree.NONE));
    if (name.quoted()) {
      addMark("\"", part);
    }
  }

  /** Notes that the last word ends what the sentence has up to this leaf. */
  void follows(int leaf) {
    Word last = words.remove(words.size() - 1);
    words.add(new Word(last.text, last.spaced, last.mention, last.part, leaf));
  }

  private void add(Word word) {
    words.add(word);
    lastLeaf = Tree.NONE;
  }

  /**
   * The statement with all its arguments, and the one with none that are optional. Where too little
   * is left without them, each adjunct is what a statement says: "X was founded in 1950".
   */
  Cut cut(String word) {
    List<Statement> statements = new ArrayList<>();
    Refusal refusal = write(part -> !part.adjunct, statements);
    boolean optional = parts.stream().skip(1).anyMatch(part -> !part.adjunct);
    Refusal bare = optional ? write(part -> part == core(), statements) : refusal;
    boolean complete =
        selfSufficient
            || words.stream()
                .skip(afterVerb)
                .anyMatch(
                    one ->
                        one.part == core()
                            && one.leaf != Tree.NONE
                            && tree.dep(one.leaf) != Dep.COMPOUND_PRT)
            || afterVerb == 0;
    for (Part extra : parts.subList(1, parts.size())) {
      if (extra.adjunct
          ? bare == Refusal.TOO_FEW_SLOTS && complete
          : refusal == Refusal.TOO_LONG || refusal == Refusal.CONTEXT) {
        write(part -> part == core() || part == extra, statements);
      }
    }
    return new Cut(
        word, statements.stream().distinct().toList(), statements.isEmpty() ? refusal : null);
  }

  private @Nullable Refusal write(Predicate<Part> taken, List<Statement> statements) {
    for (Part part : parts) {
      if (taken.test(part) && part.refusal != null) {
        return part.refusal;
      }
    }
    List<Word> kept = words.stream().filter(word -> taken.test(word.part)).toList();
    long slots =
        kept.stream().filter(word -> word.mention != null).map(Word::text).distinct().count();
    if (slots < 2
        || kept.stream().noneMatch(Word::isName)
        || words.stream().skip(afterVerb).noneMatch(word -> taken.test(word.part))) {
      return Refusal.TOO_FEW_SLOTS;
    } else if (slots > MOST_SLOTS
        || kept.size() > MOST_WORDS
        || kept.stream().filter(this::isContent).count() > MOST_CONTENT_WORDS) {
      return Refusal.TOO_LONG;
    }
    if (isTorn(kept) || hasGap(kept) || isPatched(kept) || isFused(kept)) {
      return Refusal.BROKEN;
    }
    StringBuilder text = new StringBuilder();
    List<Mention> mentions = new ArrayList<>();
    int root = 0;
    for (int at = 0; at < words.size(); at++) {
      Word word = words.get(at);
      if (!taken.test(word.part)) {
        continue;
      }
      text.append(word.spaced && !text.isEmpty() ? " " : "");
      root = at == predicate ? text.length() : root;
      if (word.mention != null) {
        mentions.add(
            new Mention(text.length(), text.length() + word.text.length(), word.mention.value()));
      }
      boolean article =
          word.mention == null
              && isAny(word.text, "a", "an")
              && at + 1 < words.size()
              && words.get(at + 1).leaf > word.leaf + 1;
      text.append(
          article
              ? ("aeiou".indexOf(words.get(at + 1).text.charAt(0)) < 0 ? "a" : "an")
              : word.text);
    }
    if (kept.get(0).mention == null) {
      text.setCharAt(0, Character.toUpperCase(text.charAt(0)));
    }
    String sentence =
        ".!".indexOf(text.charAt(text.length() - 1)) >= 0 ? text.toString() : text + ".";
    Tree parsed = Tree.parse(sentence, mentions);
    if (!isSentence(parsed) || parsed.leaf(parsed.root()).start() != root) {
      return Refusal.BROKEN;
    }
    statements.add(new Statement(sentence, mentions, parsed.pack()));
    return null;
  }

  /** "Chief executive officer" counts once, and the "share" of "$5 a share" not at all. */
  private boolean isContent(Word word) {
    int at = word.leaf;
    return word.mention == null
        && Character.isLetter(word.text.charAt(0))
        && !Words.isFunctionWord(word.text.toLowerCase(Locale.ROOT))
        && (at == Tree.NONE
            || !(tree.dep(at) == Dep.COMPOUND
                || (at > 1
                    && Grammar.isAmount(tree, at - 2)
                    && isAny(tree.form(at - 1), "a", "per"))));
  }

  /** Whether the statement ends within a phrase of the sentence, which was then misread. */
  private boolean isTorn(List<Word> kept) {
    Word end = kept.get(kept.size() - 1);
    int last = end.leaf;
    int next = last + 1;
    if (last == Tree.NONE || next == tree.size()) {
      return false;
    }
    return switch (tree.pos(last)) {
      case DT, IN, TO, CC, PDT, PRPS, POS, MD, MARK -> !end.text.equals("\"");
      case VB, VBG -> tree.pos(next) == Pos.CC;
      default ->
          isAny(tree.form(next), "-", ":", "than")
              || (isAny(tree.form(next), "/", "–")
                  && tree.leaf(last).end() == tree.leaf(next).start())
              || (isAny(tree.form(next), "vs", "vs.")
                  && (end.isName() || tree.pos(tree.size() - 1) != Pos.MARK))
              || (tree.leaf(last).is(ValueType.NUMBER)
                  && next + 1 < tree.size()
                  && tree.pos(next + 1).isNoun()
                  && (tree.pos(next).isAdjective() || tree.pos(next) == Pos.VBN))
              || (tree.form(next).equals("of") && !end.isName())
              || ((tree.pos(next).isNoun() || tree.pos(next) == Pos.CD)
                  && !Adjuncts.isTime(tree, next));
    };
  }

  /** Whether a word is lost, as in "a candidate for the in France", or half of one. */
  private boolean hasGap(List<Word> kept) {
    Set<Integer> leaves = kept.stream().map(Word::leaf).collect(Collectors.toSet());
    return leaves.stream()
        .filter(at -> at != Tree.NONE && at + 1 < tree.size())
        .anyMatch(
            at ->
                (tree.form(at).equals("-") && !leaves.contains(at + 1))
                    || (isAny(tree.form(at), "a", "an", "the")
                        && isAny(tree.form(at + 1), "in", "of", "on", "at", "and", ","))
                    || (isAny(tree.form(at), "for", "of", "at", "from")
                        && (tree.form(at + 1).equals(tree.form(at))
                            || isAny(tree.form(at + 1), ",", "(")))
                    || (tree.form(at + 1).equals(",") && tree.form(at + 2).equals(",")));
  }

  /**
   * Whether something after the predicate is taken from beyond a comma or an "and" that is left
   * out. The parser is often wrong about what such a phrase belongs to.
   */
  private boolean isPatched(List<Word> kept) {
    int from = words.get(predicate).leaf;
    for (Word word : kept.subList(kept.indexOf(words.get(predicate)) + 1, kept.size())) {
      int comma =
          IntStream.range(from + 1, word.leaf)
              .filter(at -> isAny(tree.form(at), ",", ";", ":", "—", "--", "and", "but"))
              .findFirst()
              .orElse(Tree.NONE);
      // A name after its description is what that stands for.
      if (from != Tree.NONE
          && comma != Tree.NONE
          && !(tree.form(comma).equals("and") && tree.pos(comma - 1).isVerb())
          && !(word.isName() && tree.dep(word.leaf) == Dep.APPOS)
          && !isAside(from, comma, word.leaf)) {
        return true;
      }
      from = Math.max(from, word.leaf);
    }
    return false;
  }

  /** Whether a label or a heading has become part of the subject: "NOTE: Net includes". */
  private boolean isFused(List<Word> kept) {
    List<Word> opening = kept.subList(0, kept.indexOf(words.get(predicate)) + 1);
    for (int i = 1; i < opening.size(); i++) {
      int from = opening.get(i - 1).leaf;
      int to = opening.get(i).leaf;
      long breaks =
          from == Tree.NONE
              ? 0
              : IntStream.range(from + 1, to)
                  .filter(
                      at ->
                          isAny(tree.form(at), ":", "—", "–", "--")
                              || (tree.form(at).equals("-")
                                  && tree.leaf(at - 1).end() < tree.leaf(at).start()))
                  .count();
      if (breaks % 2 == 1 || (to > 0 && from == to - 2 && tree.pos(to - 1) == Pos.TO)) {
        return true;
      }
    }
    return false;
  }

  /** Whether a name or an amount is described between two commas, right up to another word. */
  private boolean isAside(int before, int comma, int after) {
    return comma == before + 1
        && tree.leaf(before).isSlot()
        && tree.form(after - 1).equals(",")
        && after - 1 > comma
        && tree.pos(after) == Pos.IN;
  }

  /** Short sentences are parsed more surely than long ones, so this finds many a wrong cut. */
  private static boolean isSentence(Tree parsed) {
    int root = parsed.root();
    return (!parsed.pos(root).isVerb()
            || Lexicon.builtIn().lookUp(parsed.form(root)).canBe(PartOfSpeech.VERB)
            || parsed.form(root).endsWith("ed"))
        && Grammar.isFinite(parsed, root)
        && Grammar.subject(parsed, root) != Tree.NONE
        && parsed.children(root).stream()
                .filter(at -> parsed.dep(at) == Dep.NSUBJ || parsed.dep(at) == Dep.NSUBJ_PASS)
                .count()
            == 1
        && !parsed.has(root, Dep.PARATAXIS, Dep.DEP);
  }
}
