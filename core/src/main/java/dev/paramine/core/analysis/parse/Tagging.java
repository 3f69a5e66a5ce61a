package dev.paramine.core.analysis.parse;

import dev.paramine.core.knowledge.lists.WordLists;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** A sentence's words, tagged from left to right. The parse picks one of each word's two tags. */
@SuppressWarnings("EnumOrdinal") // The weights know tags and relations by their positions.
public final class Tagging {
  /** The tags, by the numbers that stand for them here. */
  public static final List<Pos> TAGS = List.of(Pos.values());

  /** Where there is no word, or no second tag. */
  public static final int NO_TAG = TAGS.size();

  /** A second tag counts if it scores within so many steps of this size of the first. */
  private static final int DOUBT_STEP = 8;

  private static final int DOUBTS = 8;

  /** How many leaves away a verb is looked for. */
  private static final int HORIZON = 12;

  private static final Set<String> BEFORE_A_PAST =
      WordLists.of(Tagging.class, "tagging.txt").get("before a past");

  // Sets of tags, a bit for each.
  private static final long FINITE = bits(TAGS.stream().filter(Pos::isFinite));
  private static final long JOINING = bits(Stream.of(Pos.MARK, Pos.CC, Pos.WDT, Pos.WP));

  private final List<Leaf> leaves;
  private final Word[] words;
  private final int[] first;
  private final int[] second;
  private final int[] doubt;

  /** With no tags yet. */
  public Tagging(List<Leaf> leaves, Words words) {
    this.leaves = leaves;
    this.words = leaves.stream().map(words::of).toArray(Word[]::new);
    first = new int[leaves.size()];
    second = new int[leaves.size()];
    doubt = new int[leaves.size()];
  }

  private static long bits(Stream<Pos> tags) {
    return tags.mapToLong(tag -> 1L << tag.ordinal()).sum();
  }

  /** The number of leaves. */
  public int size() {
    return words.length;
  }

  /** Tags all leaves. */
  public void tag(byte[] weights) {
    for (int at = 0; at < size(); at++) {
      tag(at, weights);
      if (at > 1
          && leaves.get(at).form().endsWith("ed")
          && BEFORE_A_PAST.contains(leaves.get(at - 2).form() + " " + leaves.get(at - 1).form())) {
        first[at] = Pos.VBD.ordinal();
        second[at] = NO_TAG;
        doubt[at] = 0;
      }
    }
  }

  /** Tags the leaf after those that are tagged. A slot's tag follows from its kind. */
  public void tag(int at, byte[] weights) {
    Leaf leaf = leaves.get(at);
    if (leaf.isSlot()) {
      first[at] = Pos.ofSlot(leaf).ordinal();
      second[at] = NO_TAG;
      return;
    }
    int[] scores = features(at).scores(weights, TAGS.size());
    first[at] = Features.best(scores, NO_TAG);
    int next = Features.best(scores, first[at]);
    doubt[at] = Math.max(0, DOUBTS - (scores[first[at]] - scores[next]) / DOUBT_STEP);
    second[at] = doubt[at] > 0 ? next : NO_TAG;
  }

  /** The likeliest tag. */
  public int first(int at) {
    return at < 0 || at >= size() ? NO_TAG : first[at];
  }

  /** The next likeliest, if it comes near. */
  public int second(int at) {
    return at >= size() ? NO_TAG : second[at];
  }

  /** How near the second tag comes. */
  int doubt(int at) {
    return at >= size() ? 0 : doubt[at];
  }

  Word word(int at) {
    return at < 0 || at >= size() ? Word.NONE : words[at];
  }

  /** The tag of the next verb with a tense, with the last mark or joining word before it. */
  int verbAhead(int from) {
    int joint = 0;
    for (int at = from; at < Math.min(size(), from + HORIZON); at++) {
      if ((FINITE >>> first[at] & 1) != 0) {
        return joint * 64 + first[at];
      }
      joint = (JOINING >>> first[at] & 1) != 0 ? first[at] + 1 : joint;
    }
    return -1;
  }

  /** What decides a leaf's tag. */
  public Features features(int at) {
    Word word = word(at);
    Word before = word(at - 1);
    Word after = word(at + 1);
    Word later = word(at + 2);
    int tag = first(at - 1);
    int verb = at - 1;
    while (verb >= 0
        && verb > at - HORIZON
        && (first[verb] < Pos.VB.ordinal() || first[verb] > Pos.VBZ.ordinal())) {
      verb--;
    }
    Features all = new Features().add(word.form()).add(word.readings(), word.ending(1));
    all.add(word.ending(2)).add(word.ending(3)).add(word.ending()).add(word.start());
    all.add(word.group()).add(word.shape(), at == 0 ? 1 : 0, word.readings() == 0 ? 1 : 0);
    all.add(before.shape(), word.shape(), after.shape()).add(word.form(), word.shape());
    all.add(tag, first(at - 2)).add(tag, word.form()).add(tag, word.readings());
    all.add(before.form()).add(before.group()).add(word(at - 2).form());
    all.add(after.form()).add(after.group()).add(after.readings(), after.ending(1));
    all.add(later.group()).add(after.readings(), later.readings(), word.readings());
    all.add(before.form(), word.form()).add(word.form(), after.form());
    all.add(word.form(), after.group()).add(tag, word.readings(), after.form());
    return all.add(first(verb), word.readings(), tag).add(word(verb).stem(), word.readings());
  }
}
