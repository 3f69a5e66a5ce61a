package dev.paramine.core.statements.vectors;

import dev.paramine.core.store.state.Memo;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * A vector given by its non-zero features. The arrays are never changed.
 *
 * @param features in ascending order, which is also the order of every sum
 */
@SuppressWarnings("ArrayRecordComponent") // Flink stores arrays compactly; equality is by content.
public record SparseVector(int[] features, float[] weights) {
  /** The vector without features. */
  public static final SparseVector EMPTY = new SparseVector(new int[0], new float[0]);

  /** Shared by the dense vectors of one size, of which clustering holds a whole type set's. */
  private static final Memo<Integer, int[]> INDEXES =
      new Memo<>(2, size -> IntStream.range(0, size).toArray());

  /** The vector whose features are the indexes of {@code weights}. */
  public static SparseVector dense(float... weights) {
    return new SparseVector(INDEXES.get(weights.length), weights);
  }

  /** How many features it has. */
  public int size() {
    return features.length;
  }

  /** The cosine with another vector; 0 if either is empty. */
  public double cosine(SparseVector other) {
    double lengths = Math.sqrt(squaredLength() * other.squaredLength());
    return lengths == 0 ? 0 : dot(other) / lengths;
  }

  private double squaredLength() {
    double sum = 0;
    for (float weight : weights) {
      sum += (double) weight * weight;
    }
    return sum;
  }

  private double dot(SparseVector other) {
    double sum = 0;
    int j = 0;
    for (int i = 0; i < features.length; i++) {
      while (j < other.features.length && other.features[j] < features[i]) {
        j++;
      }
      if (j < other.features.length && other.features[j] == features[i]) {
        sum += (double) weights[i] * other.weights[j];
      }
    }
    return sum;
  }

  /** The squared Euclidean distance. */
  public double squaredDistance(SparseVector other) {
    return squaredDistance(other, Double.POSITIVE_INFINITY);
  }

  /** The squared Euclidean distance if it is below {@code limit}; else at least {@code limit}. */
  public double squaredDistance(SparseVector other, double limit) {
    double sum = 0;
    int i = 0;
    int j = 0;
    while (sum < limit && (i < size() || j < other.size())) {
      long mine = i < size() ? features[i] : Long.MAX_VALUE;
      long theirs = j < other.size() ? other.features[j] : Long.MAX_VALUE;
      double difference = 0;
      if (mine <= theirs) {
        difference += weights[i++];
      }
      if (theirs <= mine) {
        difference -= other.weights[j++];
      }
      sum += difference * difference;
    }
    return sum;
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof SparseVector vector
        && Arrays.equals(features, vector.features)
        && Arrays.equals(weights, vector.weights);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(weights);
  }

  @Override
  public String toString() {
    return Arrays.toString(features) + "=" + Arrays.toString(weights);
  }
}
