package dev.paramine.core.analysis.parse;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;

/** The hashed features of one decision. A feature's place in the list is part of its hash. */
public final class Features {
  /** A table of weights has a power of two of cells, and this many more for its last choices. */
  public static final int SPARE = 64;

  private static final int MOST = 72;
  private static final long SIGNS = 0x8080808080808080L;
  private static final long LOW_BYTES = 0x00FF00FF00FF00FFL;
  private static final VarHandle EIGHT =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

  private final int[] keys = new int[MOST];
  private int size;

  @SuppressWarnings("UnusedVariable") // Without it, the compiler would drop the reads.
  private int fetched;

  /** How many there are. */
  public int size() {
    return size;
  }

  /** Where a feature's weights start, one for each choice. */
  public int cell(int feature, byte[] weights) {
    return keys[feature] & (weights.length - SPARE - 1);
  }

  /** The sum of the features' weights for each choice. */
  public int[] scores(byte[] weights, int choices) {
    fetch(weights, choices);
    int[] scores = new int[(choices + 7) / 8 * 8];
    // Eight choices at a time, each in sixteen bits of a register, with 128 added to every weight.
    for (int choice = 0; choice < choices; choice += 8) {
      long even = 0;
      long odd = 0;
      for (int feature = 0; feature < size; feature++) {
        long eight = (long) EIGHT.get(weights, cell(feature, weights) + choice) ^ SIGNS;
        even += eight & LOW_BYTES;
        odd += (eight >>> 8) & LOW_BYTES;
      }
      for (int lane = 0; lane < 4; lane++) {
        scores[choice + 2 * lane] = (char) (even >>> (16 * lane)) - 128 * size;
        scores[choice + 2 * lane + 1] = (char) (odd >>> (16 * lane)) - 128 * size;
      }
    }
    return scores.length == choices ? scores : Arrays.copyOf(scores, choices);
  }

  /** In a loop this short, the processor waits for many cells at once and not for each in turn. */
  private void fetch(byte[] weights, int choices) {
    int sum = 0;
    for (int feature = 0; feature < size; feature++) {
      int cell = cell(feature, weights);
      sum += weights[cell] + weights[cell + choices];
    }
    fetched = sum;
  }

  /** The first choice with the highest score, other than {@code barred}. */
  public static int best(int[] scores, int barred) {
    int best = barred == 0 ? 1 : 0;
    for (int choice = best + 1; choice < scores.length; choice++) {
      best = choice != barred && scores[choice] > scores[best] ? choice : best;
    }
    return best;
  }

  Features add(int a) {
    return add(a, 0, 0, 0);
  }

  Features add(int a, int b) {
    return add(a, b, 0, 0);
  }

  Features add(int a, int b, int c) {
    return add(a, b, c, 0);
  }

  Features add(int a, int b, int c, int d) {
    long hash = a * 0x9E3779B97F4A7C15L + b * 0xC2B2AE3D27D4EB4FL + c * 0xD6E8FEB86659FD93L;
    hash += d * 0xFF51AFD7ED558CCDL + size * 0xC4CEB9FE1A85EC53L;
    keys[size++] = (int) (((hash ^ (hash >>> 32)) * 0xBF58476D1CE4E5B9L) >>> 32);
    return this;
  }
}
