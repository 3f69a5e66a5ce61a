package dev.paramine.core.clusters;

import dev.paramine.core.vectors.SparseVector;
import java.util.Arrays;

/** A cluster's size, centroid and sum of squared errors, which is all that a merge needs. */
final class Spread {
  private final int size;
  private final int[] features;
  private final double[] centroid;
  private final double sumOfSquaredErrors;

  private Spread(int size, int[] features, double[] centroid, double sumOfSquaredErrors) {
    this.size = size;
    this.features = features;
    this.centroid = centroid;
    this.sumOfSquaredErrors = sumOfSquaredErrors;
  }

  static Spread of(SparseVector point) {
    double[] centroid = new double[point.size()];
    Arrays.setAll(centroid, i -> point.weights()[i]);
    return new Spread(1, point.features(), centroid, 0);
  }

  double sumOfSquaredErrors() {
    return sumOfSquaredErrors;
  }

  /** Ward's identity: a merge adds mn/(m+n) times the squared distance between the centroids. */
  Spread merge(Spread other) {
    int[] union = new int[features.length + other.features.length];
    double[] mean = new double[union.length];
    double share = (double) other.size / (size + other.size);
    double squaredDistance = 0;
    int i = 0;
    int j = 0;
    int length = 0;
    while (i < features.length || j < other.features.length) {
      long mine = i < features.length ? features[i] : Long.MAX_VALUE;
      long theirs = j < other.features.length ? other.features[j] : Long.MAX_VALUE;
      double here = mine <= theirs ? centroid[i++] : 0;
      double there = theirs <= mine ? other.centroid[j++] : 0;
      squaredDistance += (there - here) * (there - here);
      union[length] = (int) Math.min(mine, theirs);
      mean[length++] = here + (there - here) * share;
    }
    return new Spread(
        size + other.size,
        Arrays.copyOf(union, length),
        Arrays.copyOf(mean, length),
        sumOfSquaredErrors + other.sumOfSquaredErrors + size * share * squaredDistance);
  }
}
