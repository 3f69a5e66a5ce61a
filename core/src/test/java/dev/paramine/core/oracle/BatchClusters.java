package dev.paramine.core.oracle;

import dev.paramine.core.clusters.Linkage;
import dev.paramine.core.equivalence.links.Link;
import dev.paramine.core.statements.templates.SupportedTemplate;
import dev.paramine.core.statements.templates.Template;
import dev.paramine.core.statements.vectors.SparseVector;
import dev.paramine.core.store.numbers.Rounding;
import dev.paramine.schemas.ClusteredTemplate;
import dev.paramine.schemas.Ids;
import dev.paramine.schemas.Pair;
import dev.paramine.schemas.Relation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Single linkage over a whole type set, written for clarity: no components, no running sums, and
 * each SSE computed from the centroid as the paper defines it.
 */
public final class BatchClusters {
  public final List<ClusteredTemplate> templates = new ArrayList<>();
  public final List<Pair> pairs = new ArrayList<>();

  private final Map<String, SupportedTemplate> members = new TreeMap<>();
  private final Map<String, SortedSet<String>> clusterOf = new HashMap<>();
  private final Map<String, List<String>> names = new HashMap<>();

  public BatchClusters(
      Collection<SupportedTemplate> group,
      Collection<Link> links,
      Function<Template, SparseVector> position,
      Linkage linkage) {
    for (SupportedTemplate member : group) {
      members.put(member.template().id(), member);
      clusterOf.put(member.template().id(), new TreeSet<>(Set.of(member.template().id())));
    }
    List<Link> usable =
        links.stream()
            .filter(link -> members.containsKey(link.a()) && members.containsKey(link.b()))
            .filter(link -> !members.get(link.a()).isSiblingOf(members.get(link.b())))
            .sorted(
                Comparator.comparingDouble(Link::distance)
                    .thenComparing(Link::a)
                    .thenComparing(Link::b))
            .toList();
    List<Link> looser =
        usable.stream()
            .filter(link -> link.relation() != null && link.relation() != Relation.EQUIVALENT)
            .toList();
    List<Link> equivalent = usable.stream().filter(link -> !looser.contains(link)).toList();
    nameSlots(link(equivalent, position, linkage));
    members.keySet().stream()
        .filter(
            id ->
                clusterOf.get(id).size() > 1
                    || members.get(id).standsAlone()
                    || looser.stream().anyMatch(link -> link.a().equals(id) || link.b().equals(id)))
        .forEach(id -> templates.add(record(id)));
    if (linkage.method() == Linkage.Method.PAPER) {
      for (String a : members.keySet()) {
        clusterOf.get(a).stream()
            .filter(b -> a.compareTo(b) < 0)
            .forEach(b -> pairs.add(paperPair(a, b)));
      }
    } else {
      looser.forEach(link -> pairs.add(pair(link)));
      equivalent.stream()
          .filter(Link::paired)
          .filter(link -> clusterOf.get(link.a()).contains(link.b()))
          .filter(
              link ->
                  link.roles().stream()
                      .map(names.get(link.a())::get)
                      .toList()
                      .equals(names.get(link.b())))
          .forEach(link -> pairs.add(pair(link)));
    }
    pairs.removeIf(pair -> pair.score() < linkage.minScore());
    pairs.sort(Comparator.comparing(Pair::id));
  }

  private List<Link> link(
      List<Link> links, Function<Template, SparseVector> position, Linkage linkage) {
    List<Link> used = new ArrayList<>();
    for (Link link : links) {
      if (clusterOf.get(link.a()).contains(link.b())) {
        continue;
      }
      SortedSet<String> joined = new TreeSet<>(clusterOf.get(link.a()));
      joined.addAll(clusterOf.get(link.b()));
      double sse = sumOfSquaredErrors(joined.stream().map(this::template).map(position).toList());
      List<Link> tree =
          Stream.concat(used.stream(), Stream.of(link))
              .filter(one -> joined.contains(one.a()))
              .toList();
      if (Math.log(sse) < linkage.threshold()
          && !excludeEachOther(tree)
          && (linkage.method() == Linkage.Method.PAPER
              || joined.size() <= Linkage.LARGEST_CLUSTER)) {
        joined.forEach(id -> clusterOf.put(id, joined));
        used.add(link);
      } else if (linkage.method() == Linkage.Method.PAPER) {
        break;
      }
    }
    return used;
  }

  /** Whether one of these links rests on a meaning that one of them excludes. */
  private static boolean excludeEachOther(List<Link> tree) {
    Set<String> excluded =
        tree.stream().flatMap(link -> link.excluded().stream()).collect(Collectors.toSet());
    return tree.stream().flatMap(link -> link.meanings().stream()).anyMatch(excluded::contains);
  }

  private static double sumOfSquaredErrors(List<SparseVector> points) {
    Map<Integer, double[]> columns = new TreeMap<>();
    for (int row = 0; row < points.size(); row++) {
      SparseVector point = points.get(row);
      for (int i = 0; i < point.size(); i++) {
        columns.computeIfAbsent(point.features()[i], feature -> new double[points.size()])[row] =
            point.weights()[i];
      }
    }
    double sum = 0;
    for (double[] column : columns.values()) {
      double mean = Arrays.stream(column).average().orElseThrow();
      sum += Arrays.stream(column).map(value -> (value - mean) * (value - mean)).sum();
    }
    return sum;
  }

  /** A cluster's smallest member keeps its names, and hands them on along the links used. */
  private void nameSlots(List<Link> used) {
    clusterOf
        .values()
        .forEach(
            cluster ->
                names.put(cluster.first(), template(cluster.first()).parse().distinctSlots()));
    while (names.size() < members.size()) {
      for (Link link : used) {
        if (names.containsKey(link.a()) && !names.containsKey(link.b())) {
          names.put(link.b(), link.roles().stream().map(names.get(link.a())::get).toList());
        } else if (names.containsKey(link.b()) && !names.containsKey(link.a())) {
          String[] ofA = new String[link.roles().size()];
          for (int slot = 0; slot < ofA.length; slot++) {
            ofA[link.roles().get(slot)] = names.get(link.b()).get(slot);
          }
          names.put(link.a(), List.of(ofA));
        }
      }
    }
  }

  private ClusteredTemplate record(String id) {
    Template template = template(id);
    return new ClusteredTemplate(
        id,
        template.text(),
        template.types(),
        clusterOf.get(id).first(),
        template.parse().renamed(names.get(id)).write(),
        members.get(id).support(),
        members.get(id).examples());
  }

  private Pair paperPair(String a, String b) {
    List<Integer> roles = names.get(b).stream().map(names.get(a)::indexOf).toList();
    return pair(a, b, roles, Linkage.score(template(a).vector(), template(b).vector()), null);
  }

  private Pair pair(Link link) {
    return pair(
        link.a(), link.b(), link.roles(), Rounding.round(1 - link.distance()), link.relation());
  }

  private Pair pair(String a, String b, List<Integer> roles, double score, Relation relation) {
    List<String> renamed = roles.stream().map(template(a).parse().distinctSlots()::get).toList();
    return new Pair(
        Ids.of(a, b),
        template(a).types(),
        score,
        relation,
        new Pair.Side(a, template(a).text()),
        new Pair.Side(b, template(b).parse().renamed(renamed).write()));
  }

  private Template template(String id) {
    return members.get(id).template();
  }
}
