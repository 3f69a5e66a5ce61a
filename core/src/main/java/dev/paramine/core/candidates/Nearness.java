package dev.paramine.core.candidates;

import dev.paramine.core.templates.Template;

/** A cheap, symmetric measure of how near two templates are. */
public interface Nearness {
  /** How many of its nearest templates each template proposes. */
  int neighbours();

  /** The template as a point. */
  Point point(Template template);

  /** The distance, or infinity if the two are too far apart to be a candidate. */
  double distance(Point one, Point other);

  /** False only if the points with these sketches are too far apart. */
  default boolean mayBeNear(long[] sketch, long[] other) {
    return true;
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
