package dev.paramine.core.alignment;

import dev.paramine.core.templates.Template;
import java.util.List;
import java.util.stream.Stream;

/**
 * Which slot of one template plays the role of which slot of another.
 *
 * @param roles for each distinct slot of the second template, the index of its match in the first
 * @param fit from 0 to 1: how alike the surroundings of matched slots are, halfway between the mean
 *     and the worst
 * @param clash whether some slot acts in one template and is acted on in the other
 */
public record SlotAlignment(List<Integer> roles, double fit, boolean clash) {
  /** With no other evidence, slots of one type keep their order. */
  private static final double KEEPS_ORDER = 0.15;

  /** The best of all matchings that keep types; there are at most 120. */
  public static SlotAlignment of(Template a, Template b) {
    List<SlotContext> first = Wording.of(a.text()).slots();
    List<SlotContext> second = Wording.of(b.text()).slots();
    double[][] gains = new double[second.size()][first.size()];
    for (int j = 0; j < second.size(); j++) {
      for (int i = 0; i < first.size(); i++) {
        gains[j][i] = gain(first.get(i), second.get(j));
      }
    }
    List<Integer> roles = best(gains, List.of());
    double mean = 0;
    double worst = 1;
    boolean clash = false;
    for (int j = 0; j < roles.size(); j++) {
      double one = first.get(roles.get(j)).fit(second.get(j));
      mean += one / roles.size();
      worst = Math.min(worst, one);
      clash |= first.get(roles.get(j)).clashesWith(second.get(j));
    }
    return new SlotAlignment(roles, (mean + worst) / 2, clash);
  }

  private static double gain(SlotContext one, SlotContext other) {
    if (!one.type().equals(other.type())) {
      return Double.NEGATIVE_INFINITY;
    }
    return one.fit(other) + (one.rank() == other.rank() ? KEEPS_ORDER : 0);
  }

  /** The best way to complete a partial matching; of equally good ones, the first. */
  private static List<Integer> best(double[][] gains, List<Integer> chosen) {
    List<Integer> best = chosen;
    double bestTotal = Double.NEGATIVE_INFINITY;
    for (int i = 0; chosen.size() < gains.length && i < gains.length; i++) {
      if (!chosen.contains(i) && gains[chosen.size()][i] > Double.NEGATIVE_INFINITY) {
        List<Integer> whole = best(gains, Stream.concat(chosen.stream(), Stream.of(i)).toList());
        double total = 0;
        for (int j = 0; j < whole.size(); j++) {
          total += gains[j][whole.get(j)];
        }
        if (total > bestTotal) {
          bestTotal = total;
          best = whole;
        }
      }
    }
    return best;
  }
}
