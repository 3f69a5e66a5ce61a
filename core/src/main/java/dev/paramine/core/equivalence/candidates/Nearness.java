package dev.paramine.core.equivalence.candidates;

import dev.paramine.core.statements.templates.Template;
import java.util.List;

/**
 * A cheap, symmetric measure of how near two templates are. Once a point is made, only its sketch
 * and its template's id and vector count.
 */
public interface Nearness {
  /** How many of its nearest templates each template proposes. */
  int neighbours();

  /** The template as a point. */
  Point point(Template template);

  /** The distance, or infinity if the two are too far apart to be a candidate. */
  double distance(Point one, Point other);

  /** The distances between the points of a list, by their indexes. */
  interface Distances {
    double between(int one, int other);
  }

  /** Prepares for many distances among some points. */
  default Distances among(List<Point> points) {
    return (one, other) -> distance(points.get(one), points.get(other));
  }

  /** The most templates that are all compared with each other. */
  default int largestLeaf() {
    return Integer.MAX_VALUE;
  }

  /**
   * The way to a point's leaf in one tree, from the top bit down. Near points' ways start alike.
   */
  default long way(Point point, int tree) {
    return 0;
  }
}
