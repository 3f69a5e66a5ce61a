package dev.paramine.core.candidates;

import static java.util.Objects.requireNonNull;

import dev.paramine.core.candidates.Neighbours.Neighbour;
import dev.paramine.core.state.Change;
import dev.paramine.core.state.Table;
import dev.paramine.core.templates.Template;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the exact nearest neighbours of every template in one type set. It is an index in memory
 * over a table, and can be dropped and loaded again between any two batches. Not thread-safe.
 */
public final class Neighbourhood<P> {
  private final Nearness<P> nearness;
  private final Table<Neighbours> table;
  private final Map<String, Node<P>> byId = new HashMap<>();
  private final List<Node<P>> nodes = new ArrayList<>();

  /** The nodes that the current batch has changed, with the neighbours that they had before it. */
  private final Map<String, Neighbours> before = new HashMap<>();

  private record Node<P>(Template template, P point, List<Neighbour> nearest) {
    String id() {
      return template.id();
    }
  }

  private record Edge(String a, String b) {
    static Edge between(String one, String other) {
      return one.compareTo(other) < 0 ? new Edge(one, other) : new Edge(other, one);
    }
  }

  /** Loads the index from the table, to which {@link #apply} then writes. */
  public Neighbourhood(Nearness<P> nearness, Table<Neighbours> table) {
    this.nearness = nearness;
    this.table = table;
    table.forEach((id, stored) -> register(node(stored.template(), stored.nearest())));
  }

  /** How many templates it holds. */
  public int size() {
    return nodes.size();
  }

  /** Applies a batch of changes, and reports retracted candidates and then new ones. */
  public void apply(List<Change<Template>> changes, Consumer<Candidate> out) {
    Map<String, Change<Template>> latest = new LinkedHashMap<>();
    changes.forEach(change -> latest.put(change.id(), change));
    latest.values().removeIf(change -> Objects.equals(change.value(), templateOf(change.id())));

    List<Node<P>> bereft = remove(latest.keySet());
    for (Change<Template> change : latest.values()) {
      if (change.value() != null) {
        add(node(change.value(), List.of()));
      }
    }
    bereft.forEach(this::searchAgain);
    report(latest.keySet(), out);
    for (String id : before.keySet()) {
      Node<P> node = byId.get(id);
      table.set(id, node == null ? null : snapshot(node));
    }
    before.clear();
  }

  /** Returns the nodes whose full list lost a neighbour, so that another may now belong in it. */
  private List<Node<P>> remove(Set<String> ids) {
    List<Node<P>> bereft = new ArrayList<>();
    List<Node<P>> gone = ids.stream().map(byId::remove).filter(Objects::nonNull).toList();
    if (gone.isEmpty()) {
      return bereft;
    }
    gone.forEach(this::touch);
    nodes.removeIf(node -> ids.contains(node.id()));
    for (Node<P> node : nodes) {
      if (node.nearest.stream().anyMatch(neighbour -> ids.contains(neighbour.id()))) {
        touch(node);
        if (node.nearest.size() == nearness.neighbours()) {
          bereft.add(node);
        }
        node.nearest.removeIf(neighbour -> ids.contains(neighbour.id()));
      }
    }
    return bereft;
  }

  private void add(Node<P> newcomer) {
    touch(newcomer);
    for (Node<P> node : nodes) {
      double distance = nearness.distance(newcomer.point, node.point);
      if (distance < Double.POSITIVE_INFINITY) {
        offer(newcomer, node, distance);
        offer(node, newcomer, distance);
      }
    }
    register(newcomer);
  }

  private void searchAgain(Node<P> seeker) {
    seeker.nearest.clear();
    for (Node<P> node : nodes) {
      double distance = nearness.distance(seeker.point, node.point);
      if (distance < Double.POSITIVE_INFINITY && !node.id().equals(seeker.id())) {
        offer(seeker, node, distance);
      }
    }
  }

  private void offer(Node<P> node, Node<P> other, double distance) {
    Neighbour neighbour = new Neighbour(other.id(), distance);
    int rank = -Collections.binarySearch(node.nearest, neighbour, Neighbour.ORDER) - 1;
    if (rank < nearness.neighbours()) {
      touch(node);
      node.nearest.add(rank, neighbour);
      if (node.nearest.size() > nearness.neighbours()) {
        node.nearest.remove(node.nearest.size() - 1);
      }
    }
  }

  /** A pair with a replaced template is retracted and proposed again, to be verified afresh. */
  private void report(Set<String> replaced, Consumer<Candidate> out) {
    Set<Edge> had = new LinkedHashSet<>();
    Set<Edge> has = new LinkedHashSet<>();
    before.forEach(
        (id, old) -> {
          Node<P> node = byId.get(id);
          collectEdges(id, old.nearest(), had);
          collectEdges(id, node == null ? List.of() : node.nearest, has);
        });
    for (Edge edge : had) {
      if (!has.contains(edge) || replaced.contains(edge.a) || replaced.contains(edge.b)) {
        out.accept(new Candidate(formerTemplate(edge.a), formerTemplate(edge.b), false));
      }
    }
    for (Edge edge : has) {
      if (!had.contains(edge) || replaced.contains(edge.a) || replaced.contains(edge.b)) {
        out.accept(
            new Candidate(
                requireNonNull(templateOf(edge.a)), requireNonNull(templateOf(edge.b)), true));
      }
    }
  }

  /** Leaves out edges that an unchanged node also proposes: those were and still are candidates. */
  private void collectEdges(String id, List<Neighbour> nearest, Set<Edge> edges) {
    for (Neighbour neighbour : nearest) {
      if (before.containsKey(neighbour.id())
          || requireNonNull(byId.get(neighbour.id())).nearest.stream()
              .noneMatch(back -> back.id().equals(id))) {
        edges.add(Edge.between(id, neighbour.id()));
      }
    }
  }

  private Template formerTemplate(String id) {
    Neighbours old = before.get(id);
    return old == null ? requireNonNull(templateOf(id)) : old.template();
  }

  private @Nullable Template templateOf(String id) {
    Node<P> node = byId.get(id);
    return node == null ? null : node.template;
  }

  private void touch(Node<P> node) {
    before.computeIfAbsent(node.id(), id -> snapshot(node));
  }

  private Neighbours snapshot(Node<P> node) {
    return new Neighbours(node.template, List.copyOf(node.nearest));
  }

  private Node<P> node(Template template, List<Neighbour> nearest) {
    return new Node<>(template, nearness.point(template), new ArrayList<>(nearest));
  }

  private void register(Node<P> node) {
    nodes.add(node);
    byId.put(node.id(), node);
  }
}
