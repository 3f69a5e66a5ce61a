package dev.paramine.core.knowledge.encoder;

import dev.paramine.core.store.packs.Pack;

/** One transformer layer of the {@link Network}. Thread-safe. */
final class Layer {
  /** The dimensions of one head of attention. */
  private static final int HEAD = 32;

  private static final int REACH = 6;
  private static final int STEPS = 256;

  /** The normal distribution function, from minus {@link #REACH} to that, at so many STEPS each. */
  private static final float[] NORMAL = normal();

  private final Dense query;
  private final Dense key;
  private final Dense value;
  private final Dense mix;
  private final Norm afterAttention;
  private final Dense widen;
  private final Dense narrow;
  private final Norm last;

  Layer(Pack pack, String name) {
    query = new Dense(pack, name + ".attention.self.query");
    key = new Dense(pack, name + ".attention.self.key");
    value = new Dense(pack, name + ".attention.self.value");
    mix = new Dense(pack, name + ".attention.output.dense");
    afterAttention = new Norm(pack, name + ".attention.output");
    widen = new Dense(pack, name + ".intermediate.dense");
    narrow = new Dense(pack, name + ".output.dense");
    last = new Norm(pack, name + ".output");
  }

  /** Takes a row for each piece of some texts that are all of this length. */
  float[][] apply(float[][] rows, int length) {
    float[][] queries = query.apply(rows);
    float[][] keys = key.apply(rows);
    float[][] values = value.apply(rows);
    float[][] heard = new float[rows.length][Embedding.DIMENSIONS];
    for (int row = 0; row < rows.length; row++) {
      int first = row - row % length;
      for (int head = 0; head < Embedding.DIMENSIONS; head += HEAD) {
        float[] shares = attention(queries[row], keys, first, length, head);
        for (int other = 0; other < length; other++) {
          for (int i = head; i < head + HEAD; i++) {
            heard[row][i] += shares[other] * values[first + other][i];
          }
        }
      }
    }
    float[][] attended = afterAttention.ofSum(mix.apply(heard), rows);
    float[][] wide = widen.apply(attended);
    for (float[] row : wide) {
      gelu(row);
    }
    return last.ofSum(narrow.apply(wide), attended);
  }

  /** The share of one head's attention that each piece of a text gets. */
  private static float[] attention(float[] query, float[][] keys, int first, int length, int head) {
    float[] shares = new float[length];
    float most = -Float.MAX_VALUE;
    for (int other = 0; other < length; other++) {
      float[] key = keys[first + other];
      float product = 0;
      for (int i = head; i < head + HEAD; i++) {
        product += query[i] * key[i];
      }
      shares[other] = product;
      most = Math.max(most, product);
    }
    float sum = 0;
    for (int other = 0; other < length; other++) {
      shares[other] = (float) StrictMath.exp((shares[other] - most) / Math.sqrt(HEAD));
      sum += shares[other];
    }
    for (int other = 0; other < length; other++) {
      shares[other] /= sum;
    }
    return shares;
  }

  /** Multiplies each value by the chance that a normal variable is less. */
  private static void gelu(float[] row) {
    for (int i = 0; i < row.length; i++) {
      float place = (Math.min(REACH, Math.max(-REACH, row[i])) + REACH) * STEPS;
      int below = (int) place;
      row[i] *= NORMAL[below] + (NORMAL[below + 1] - NORMAL[below]) * (place - below);
    }
  }

  private static float[] normal() {
    float[] table = new float[2 * REACH * STEPS + 2];
    double sum = 0;
    for (int i = 1; i < table.length; i++) {
      double middle = (i - 0.5) / STEPS - REACH;
      sum += StrictMath.exp(-middle * middle / 2) / Math.sqrt(2 * Math.PI) / STEPS;
      table[i] = (float) sum;
    }
    return table;
  }
}
