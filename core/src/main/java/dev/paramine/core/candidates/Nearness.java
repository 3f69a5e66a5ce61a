package dev.paramine.core.candidates;

import dev.paramine.core.templates.Template;

/**
 * A cheap, symmetric measure of how near two templates are.
 *
 * @param <P> what is computed once for each template
 */
public interface Nearness<P> {
  /** How many of its nearest templates each template proposes. */
  int neighbours();

  /** The template as a point. */
  P point(Template template);

  /** The distance, or infinity if the two are too far apart to be a candidate. */
  double distance(P one, P other);
}
