package dev.paramine.core.oracle;

import dev.paramine.core.candidates.Candidate;
import dev.paramine.core.candidates.Nearness;
import dev.paramine.core.templates.Template;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.ToDoubleFunction;

/** Candidates by brute force: each template's nearest, ties broken by id. */
public final class BatchCandidates {
  private BatchCandidates() {}

  public static <P> Set<Candidate> of(Collection<Template> group, Nearness<P> nearness) {
    Map<String, P> points = new HashMap<>();
    group.forEach(template -> points.put(template.id(), nearness.point(template)));
    Set<Candidate> candidates = new HashSet<>();
    for (Template one : group) {
      ToDoubleFunction<Template> distance =
          other -> nearness.distance(points.get(one.id()), points.get(other.id()));
      group.stream()
          .filter(other -> !other.equals(one) && Double.isFinite(distance.applyAsDouble(other)))
          .sorted(Comparator.comparingDouble(distance).thenComparing(Template::id))
          .limit(nearness.neighbours())
          .map(
              other ->
                  one.id().compareTo(other.id()) < 0
                      ? new Candidate(one, other, true)
                      : new Candidate(other, one, true))
          .forEach(candidates::add);
    }
    return candidates;
  }
}
