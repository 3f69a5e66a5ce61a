package dev.paramine.core.knowledge.encoder;

import dev.paramine.core.store.packs.Pack;

/** Layer normalisation in the {@link Network}. Thread-safe. */
final class Norm {
  private static final double LEAST_VARIANCE = 1e-12;

  private final float[] gain;
  private final float[] bias;

  Norm(Pack pack, String name) {
    gain = Dense.floats(pack, name + ".LayerNorm.weight");
    bias = Dense.floats(pack, name + ".LayerNorm.bias");
  }

  /** Adds other rows to some rows and normalises each, in place. */
  float[][] ofSum(float[][] rows, float[][] others) {
    for (int at = 0; at < rows.length; at++) {
      float[] row = rows[at];
      double sum = 0;
      double squares = 0;
      for (int i = 0; i < row.length; i++) {
        row[i] += others[at][i];
        sum += row[i];
        squares += (double) row[i] * row[i];
      }
      float mean = (float) (sum / row.length);
      float scale = (float) (1 / Math.sqrt(squares / row.length - mean * mean + LEAST_VARIANCE));
      for (int i = 0; i < row.length; i++) {
        row[i] = (row[i] - mean) * scale * gain[i] + bias[i];
      }
    }
    return rows;
  }
}
