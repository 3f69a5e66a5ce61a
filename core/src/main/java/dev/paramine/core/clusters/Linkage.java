package dev.paramine.core.clusters;

import dev.paramine.core.statements.vectors.SparseVector;
import dev.paramine.core.store.numbers.Rounding;

/**
 * The settings of single linkage.
 *
 * @param threshold τ, the bound on the natural logarithm of a cluster's SSE
 * @param minScore the least score of an emitted pair
 */
public record Linkage(Method method, double threshold, double minScore) {
  /** Where links are verified, the most templates of a cluster. */
  public static final int LARGEST_CLUSTER = 1_000;

  /** Where the two profiles differ. */
  public enum Method {
    /**
     * SSE is over Equation 1 vectors, the first link that breaks the rule stops the whole group,
     * and all templates in a cluster are pairs.
     */
    PAPER,
    /**
     * SSE is over sums of word vectors, a link that breaks the rule is only passed over, and a pair
     * needs a link of its own.
     */
    VERIFIED
  }

  /** The stop rule: whether a cluster with this SSE may be formed. */
  public boolean admits(double sumOfSquaredErrors) {
    return StrictMath.log(sumOfSquaredErrors) < threshold;
  }

  boolean admitsSize(int templates) {
    return method == Method.PAPER || templates <= LARGEST_CLUSTER;
  }

  /** The score of two Equation 1 vectors, which are never more than √2 apart. */
  public static double score(SparseVector one, SparseVector other) {
    return Rounding.round(Math.max(0, 1 - Math.sqrt(one.squaredDistance(other) / 2)));
  }
}
