package dev.paramine.core.equivalence.candidates;

import dev.paramine.core.equivalence.wordings.Phrasebook;
import dev.paramine.core.equivalence.wordings.Reading;
import dev.paramine.core.equivalence.wordings.WordBits;
import dev.paramine.core.knowledge.encoder.Embedding;
import dev.paramine.core.statements.templates.Template;
import it.unimi.dsi.fastutil.HashCommon;
import java.util.Collection;
import java.util.List;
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
  private static final int LARGEST_LEAF = 2048;

  /** The distance between templates that have the same content words. */
  private static final double REORDERED = 0.25;

  /** The distance between templates that differ only in their wordings of one meaning. */
  private static final double SAME_MEANING = 0.02;

  private static final int MOST_KEYS = 5;

  /** So many of the trees keep the templates with a {@link Gist#keys key} in common together. */
  private static final int TREES_BY_KEY = 2;

  /** Up to this many content words, one that is put for another moves the vector far. */
  private static final int SHORT = 3;

  /**
   * With more content words that only one of them has, the judge hardly ever finds two templates a
   * pair. Without a meaning in common it is fewer, and a word that is put for another counts
   * thrice.
   */
  private static final int MOST_OWN_WORDS = 6;

  private static final int MOST_OWN_WITHOUT_MEANING = 5;

  private static final int WORDS = Embedding.DIMENSIONS / Long.SIZE;
  private static final int SIGNS_IN_A_WAY = Embedding.DIMENSIONS / Forest.TREES;

  // Where a sketch has what.
  private static final int IS_SHORT = 0;
  private static final int SIGNS = 1;
  private static final int LARGE = SIGNS + WORDS;
  private static final int SQUARED_LENGTH = LARGE + WORDS;
  private static final int OUTLINE = SQUARED_LENGTH + 1;
  private static final int CONTENT_WORDS = OUTLINE + 1;
  private static final int WORD_BITS = CONTENT_WORDS + 1;
  private static final int MEANING_BITS = WORD_BITS + 1;
  private static final int KEYS = MEANING_BITS + 1;
  private static final int LENGTH = KEYS + MOST_KEYS;

  /** The least cosine of a candidate's sketches: for long ones, and where both are short. */
  private static final double[] LEAST_COSINE = {0.49, 0.31};

  /** The most signs that may then differ. Counting them is quicker than the product. */
  private static final int[] MOST_DIFFERING = {139, 166};

  private final Phrasebook phrasebook;

  /** With the meanings in use. */
  public WordNearness(Phrasebook phrasebook) {
    this.phrasebook = phrasebook;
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
    Reading reading = phrasebook.read(template);
    Embedding gist = Gist.vector(reading);
    long[] sketch = new long[LENGTH];
    for (int i = 0; i < Embedding.DIMENSIONS; i++) {
      int value = gist.values()[i];
      long large = value * value * Embedding.DIMENSIONS > gist.squaredLength() ? 1 : 0;
      sketch[SIGNS + i / Long.SIZE] |= (value > 0 ? 1L : 0) << (i % Long.SIZE);
      sketch[LARGE + i / Long.SIZE] |= large << (i % Long.SIZE);
      sketch[SQUARED_LENGTH] += 1 + 8 * large;
    }
    Set<String> words = reading.contentWords();
    sketch[IS_SHORT] = words.size() <= SHORT ? 1 : 0;
    int[] keys = Gist.keys(reading, MOST_KEYS);
    for (int i = 0; i < keys.length; i++) {
      sketch[KEYS + i] = keys[i];
    }
    sketch[WORD_BITS] = WordBits.of(words);
    sketch[MEANING_BITS] = WordBits.of(Gist.meanings(reading));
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
    long key =
        point
            .sketch()[
            KEYS + (point.sketch()[KEYS + tree % TREES_BY_KEY] == 0 ? 0 : tree % TREES_BY_KEY)];
    if (tree < TREES_BY_KEY && key != 0) {
      return key << Integer.SIZE | id >>> Integer.SIZE;
    }
    return signs << (Long.SIZE - SIGNS_IN_A_WAY) | id >>> SIGNS_IN_A_WAY;
  }

  @Override
  public double distance(Point one, Point other) {
    return distance(one.sketch(), 0, other.sketch(), 0);
  }

  /** In one array, the sketches are read several times as fast as from all over the heap. */
  @Override
  public Distances among(List<Point> points) {
    long[] all = new long[points.size() * LENGTH];
    for (int i = 0; i < points.size(); i++) {
      System.arraycopy(points.get(i).sketch(), 0, all, i * LENGTH, LENGTH);
    }
    return (one, other) -> distance(all, one * LENGTH, all, other * LENGTH);
  }

  /** Of the sketches that start at {@code i} and {@code j}. */
  private static double distance(long[] one, int i, long[] other, int j) {
    int own = Long.bitCount(one[i + WORD_BITS] & ~other[j + WORD_BITS]);
    int its = Long.bitCount(other[j + WORD_BITS] & ~one[i + WORD_BITS]);
    if ((one[i + MEANING_BITS] & other[j + MEANING_BITS]) == 0) {
      if (own + its + Math.min(own, its) > MOST_OWN_WITHOUT_MEANING) {
        return Double.POSITIVE_INFINITY;
      }
    } else if (one[i + CONTENT_WORDS] != other[j + CONTENT_WORDS] && shareKey(one, i, other, j)) {
      return SAME_MEANING;
    } else if (own + its > MOST_OWN_WORDS) {
      return Double.POSITIVE_INFINITY;
    }
    int differing = 0;
    for (int k = SIGNS; k < LARGE; k++) {
      differing += Long.bitCount(one[i + k] ^ other[j + k]);
    }
    int bothShort = (int) (one[i + IS_SHORT] & other[j + IS_SHORT]);
    if (differing > MOST_DIFFERING[bothShort] || one[i + OUTLINE] == other[j + OUTLINE]) {
      return Double.POSITIVE_INFINITY;
    } else if (one[i + CONTENT_WORDS] == other[j + CONTENT_WORDS]) {
      return REORDERED;
    }
    double lengths = Math.sqrt((double) one[i + SQUARED_LENGTH] * other[j + SQUARED_LENGTH]);
    double cosine = (Embedding.DIMENSIONS - 2 * differing + surplus(one, i, other, j)) / lengths;
    return cosine < LEAST_COSINE[bothShort] ? Double.POSITIVE_INFINITY : 1 - cosine;
  }

  private static boolean shareKey(long[] one, int i, long[] other, int j) {
    for (int k = i + KEYS; k < i + LENGTH && one[k] != 0; k++) {
      for (int l = j + KEYS; l < j + LENGTH && other[l] != 0; l++) {
        if (one[k] == other[l]) {
          return true;
        }
      }
    }
    return false;
  }

  /** What the large dimensions add to the product of the signs: 1 becomes 3, or 9 if both are. */
  private static int surplus(long[] one, int i, long[] other, int j) {
    int sum = 0;
    for (int k = 0; k < WORDS; k++) {
      long opposed = one[i + SIGNS + k] ^ other[j + SIGNS + k];
      long either = one[i + LARGE + k] | other[j + LARGE + k];
      long both = one[i + LARGE + k] & other[j + LARGE + k];
      sum += 2 * signed(either, opposed) + 6 * signed(both, opposed);
    }
    return sum;
  }

  private static int signed(long dimensions, long opposed) {
    return Long.bitCount(dimensions) - 2 * Long.bitCount(dimensions & opposed);
  }
}
