package dev.paramine.core.candidates;

import dev.paramine.core.encoder.Embedding;
import dev.paramine.core.encoder.WordVectors;
import dev.paramine.core.templates.Template;
import dev.paramine.core.text.Words;
import java.util.List;

/** One minus the cosine between the sums of two templates' content word vectors. */
public final class WordNearness implements Nearness<WordNearness.Point> {
  /** The least cosine of a candidate. */
  public static final double LEAST_COSINE = 0.5;

  private static final int NEIGHBOURS = 10;

  /**
   * At the least cosine, a third of the 384 signs differ, give or take 9. Counting them takes a few
   * instructions, and spares nearly all of the products.
   */
  private static final int MOST_DIFFERING_SIGNS = 146;

  /** A sum of word vectors, and the sign of each dimension. */
  public static final class Point {
    private final Embedding sum;
    private final long[] signs = new long[Embedding.DIMENSIONS / Long.SIZE];

    private Point(Embedding sum) {
      this.sum = sum;
      for (int i = 0; i < Embedding.DIMENSIONS; i++) {
        signs[i / Long.SIZE] |= sum.values()[i] > 0 ? 1L << (i % Long.SIZE) : 0;
      }
    }
  }

  @Override
  public int neighbours() {
    return NEIGHBOURS;
  }

  @Override
  public Point point(Template template) {
    List<String> words = template.parse().words();
    List<String> content = words.stream().filter(word -> !Words.isFunctionWord(word)).toList();
    return new Point(Embedding.sum(content.stream().map(WordVectors.builtIn()::of).toList()));
  }

  @Override
  public double distance(Point one, Point other) {
    int differing = 0;
    for (int i = 0; i < one.signs.length; i++) {
      differing += Long.bitCount(one.signs[i] ^ other.signs[i]);
    }
    if (differing > MOST_DIFFERING_SIGNS) {
      return Double.POSITIVE_INFINITY;
    }
    double cosine = one.sum.cosine(other.sum);
    return cosine < LEAST_COSINE ? Double.POSITIVE_INFINITY : 1 - cosine;
  }
}
