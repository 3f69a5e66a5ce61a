package dev.paramine.core.phrases.neural;

import dev.paramine.core.phrases.language.Matching;
import dev.paramine.core.phrases.language.SentencePair;
import dev.paramine.core.phrases.pivot.Pivots;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The network's input for a sentence pair: measures of each cell, and the keys of categories, such
 * as a token's word and tag, that each have a learnt vector.
 */
public final class Cells {
  /** Measures are kept in a byte each, so that a training corpus fits in memory. */
  private static final float STEPS = 100;

  final int rows;
  final int columns;
  public final SentencePair pair;
  private final byte[][] measures;

  private Cells(SentencePair pair, List<Grid> grids) {
    this.pair = pair;
    rows = pair.a().size();
    columns = pair.b().size();
    measures = new byte[grids.size()][rows * columns];
    for (int k = 0; k < measures.length; k++) {
      float[] values = grids.get(k).values;
      for (int at = 0; at < values.length; at++) {
        measures[k][at] = (byte) (values[at] * STEPS);
      }
    }
  }

  /**
   * The input for a pair, and for the same pair the other way round.
   *
   * @param pivots null where there is no paraphrase table
   * @param wordLinks what another network found, if this one is to build on it
   * @param encoded whether the sentence encoder reads both sentences
   */
  public static List<Cells> bothWays(
      Matching matching, @Nullable Pivots pivots, @Nullable Grid wordLinks, boolean encoded) {
    Likeness.Measures measures = Likeness.of(matching, pivots, encoded);
    if (wordLinks != null) {
      measures = measures.with(wordLinks);
    }
    return List.of(
        new Cells(matching.pair(), measures.expanded()),
        new Cells(matching.pair().swapped(), measures.transposed().expanded()));
  }

  /** How many measures a cell has. */
  public int measures() {
    return measures.length;
  }

  /** Copies the measures of some cells to the first rows of {@code inputs}. */
  void gather(int[] cells, float[][] inputs) {
    for (int k = 0; k < measures.length; k++) {
      byte[] from = measures[k];
      float[] to = inputs[k];
      for (int n = 0; n < cells.length; n++) {
        to[n] = from[cells[n]] * (1 / STEPS);
      }
    }
  }

  /** Whether the cell's link is settled: a slot is linked to itself, and to nothing else. */
  boolean isAnchored(int cell) {
    return pair.a().get(cell / columns).slot() || pair.b().get(cell % columns).slot();
  }
}
