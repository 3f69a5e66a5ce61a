package dev.paramine.core.candidates;

import dev.paramine.core.encoder.Embedding;
import dev.paramine.core.templates.Template;
import dev.paramine.core.wording.Gist;
import dev.paramine.core.wording.Reading;
import it.unimi.dsi.fastutil.HashCommon;
import java.util.Collection;
import java.util.Set;

/**
 * About one minus the cosine between two templates' {@link Gist}s, with rewordings put first: a
 * copy that differs only in punctuation or an article is no neighbour, and a mere reordering is a
 * distant one.
 *
 * <p>A sketch keeps two bits of each dimension: its sign, and whether it counts as 3 or as 1. A
 * product of two sketches is then a few dozen bit counts, and gives the cosine to about 0.03.
 */
public final class WordNearness implements Nearness {
  private static final int NEIGHBOURS = 10;
  private static final int LARGEST_LEAF = Integer.getInteger("leaf", 2048);

  /** The distance between templates that have the same content words. */
  private static final double REORDERED = 0.25;

  /** Up to this many content words, one that is put for another moves the vector far. */
  private static final int SHORT = 3;

  private static final int WORDS = Embedding.DIMENSIONS / Long.SIZE;
  private static final int SIGNS_IN_A_WAY = Embedding.DIMENSIONS / Forest.TREES;

  // Where a sketch has what.
  private static final int IS_SHORT = 0;
  private static final int SIGNS = 1;
  private static final int LARGE = SIGNS + WORDS;
  private static final int SQUARED_LENGTH = LARGE + WORDS;
  private static final int OUTLINE = SQUARED_LENGTH + 1;
  private static final int CONTENT_WORDS = OUTLINE + 1;

  /**
   * The least cosine of a candidate's sketches, and the most signs that may differ. Counting signs
   * rules out nearly all pairs in a few instructions.
   */
  private record Limit(double cosine, int signs) {
    static final Limit LONG_ONES = new Limit(Integer.getInteger("long", 49) / 100.0, 139);
    static final Limit SHORT_ONES = new Limit(Integer.getInteger("short", 31) / 100.0, 166);

    static Limit of(long[] sketch, long[] other) {
      return (sketch[IS_SHORT] & other[IS_SHORT]) == 0 ? LONG_ONES : SHORT_ONES;
    }
  }

  @Override
  public int neighbours() {
    return NEIGHBOURS;
  }

  @Override
  public int largestLeaf() {
    return LARGEST_LEAF;
  }

  @Override
  public Point point(Template template) {
    Reading reading = Reading.of(template.parse());
    Embedding gist = Gist.of(reading);
    long[] sketch = new long[CONTENT_WORDS + 1];
    for (int i = 0; i < Embedding.DIMENSIONS; i++) {
      int value = gist.values()[i];
      long large = value * value * Embedding.DIMENSIONS > gist.squaredLength() ? 1 : 0;
      sketch[SIGNS + i / Long.SIZE] |= (value > 0 ? 1L : 0) << (i % Long.SIZE);
      sketch[LARGE + i / Long.SIZE] |= large << (i % Long.SIZE);
      sketch[SQUARED_LENGTH] += 1 + 8 * large;
    }
    Set<String> words = reading.contentWords();
    sketch[IS_SHORT] = words.size() <= SHORT ? 1 : 0;
    sketch[OUTLINE] = hash(reading.outline());
    sketch[CONTENT_WORDS] = hash(words);
    return new Point(template, sketch);
  }

  private static long hash(Collection<String> words) {
    long hash = 0;
    for (String word : words) {
      hash = HashCommon.murmurHash3(hash + word.hashCode());
    }
    return hash;
  }

  /** Each tree has signs of its own, and then bits of the id for templates that agree in those. */
  @Override
  public long way(Point point, int tree) {
    int from = tree * SIGNS_IN_A_WAY;
    int word = SIGNS + from / Long.SIZE;
    int shift = from % Long.SIZE;
    long signs =
        point.sketch()[word] >>> shift | (shift == 0 ? 0 : point.sketch()[word + 1] << -shift);
    long id = HashCommon.murmurHash3((long) point.template().id().hashCode() * Forest.TREES + tree);
    return signs << (Long.SIZE - SIGNS_IN_A_WAY) | id >>> SIGNS_IN_A_WAY;
  }

  @Override
  public boolean mayBeNear(long[] sketch, long[] other) {
    int differing = 0;
    for (int i = SIGNS; i < LARGE; i++) {
      differing += Long.bitCount(sketch[i] ^ other[i]);
    }
    return differing <= Limit.of(sketch, other).signs;
  }

  @Override
  public double distance(Point point, Point otherPoint) {
    long[] one = point.sketch();
    long[] other = otherPoint.sketch();
    if (!mayBeNear(one, other) || one[OUTLINE] == other[OUTLINE]) {
      return Double.POSITIVE_INFINITY;
    } else if (one[CONTENT_WORDS] == other[CONTENT_WORDS]) {
      return REORDERED;
    }
    double cosine =
        product(one, other) / Math.sqrt((double) one[SQUARED_LENGTH] * other[SQUARED_LENGTH]);
    return cosine < Limit.of(one, other).cosine ? Double.POSITIVE_INFINITY : 1 - cosine;
  }

  /** A dimension gives 1, or 3 if one side is large, or 9 if both are. */
  private static int product(long[] one, long[] other) {
    int sum = 0;
    for (int i = 0; i < WORDS; i++) {
      long opposed = one[SIGNS + i] ^ other[SIGNS + i];
      long either = one[LARGE + i] | other[LARGE + i];
      long both = one[LARGE + i] & other[LARGE + i];
      sum += signed(-1, opposed) + 2 * signed(either, opposed) + 6 * signed(both, opposed);
    }
    return sum;
  }

  private static int signed(long dimensions, long opposed) {
    return Long.bitCount(dimensions) - 2 * Long.bitCount(dimensions & opposed);
  }
}
