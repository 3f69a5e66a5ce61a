package dev.paramine.core.candidates;

import dev.paramine.core.templates.Template;
import java.util.Comparator;
import java.util.List;

/** What is stored for a template: itself and the templates it proposes, nearest first. */
public record Neighbours(Template template, List<Neighbour> nearest) {
  /** Another template's id, and its distance. */
  public record Neighbour(String id, double distance) {
    static final Comparator<Neighbour> ORDER =
        Comparator.comparingDouble(Neighbour::distance).thenComparing(Neighbour::id);
  }
}
