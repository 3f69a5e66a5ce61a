package dev.paramine.core.equivalence.candidates;

import static java.util.Objects.requireNonNull;

import dev.paramine.core.statements.templates.Template;
import dev.paramine.core.store.state.Change;
import dev.paramine.core.store.state.Table;
import it.unimi.dsi.fastutil.objects.Object2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.objects.ReferenceOpenHashSet;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Keeps the nearest neighbours of every template in one type set. It is an index in memory over two
 * tables, and can be dropped and loaded again between any two batches. The texts stay in their
 * table, since a type set can have millions. Not thread-safe.
 */
public final class Neighbourhood {
  /** The heap that a template takes, without its vector. */
  private static final int BYTES_OF_NODE = 550;

  private final Nearness nearness;
  private final Table<Point> points;
  private final Table<Neighbours> lists;
  private final Forest forest;
  private final Map<String, Node> byId = new Object2ObjectOpenHashMap<>();
  private long bytes = BYTES_OF_NODE;

  /** Loads the index from the tables, to which {@link #apply} then writes. */
  public Neighbourhood(Nearness nearness, Table<Point> points, Table<Neighbours> lists) {
    this.nearness = nearness;
    this.points = points;
    this.lists = lists;
    forest = new Forest(nearness);
    points.forEach((id, point) -> plant(point, leaf -> {}));
    lists.forEach(
        (id, stored) -> {
          Node node = requireNonNull(byId.get(id));
          stored.nearest().forEach(other -> node.take(requireNonNull(byId.get(other))));
          node.nearest().forEach(other -> other.proposers.add(node));
        });
  }

  /** The number of templates. */
  public int size() {
    return byId.size();
  }

  /** About how much of the heap it takes. */
  public long bytes() {
    return bytes;
  }

  /** Applies a batch of changes, and reports retracted candidates and then new ones. */
  public void apply(Stream<Change<Point>> changes, Consumer<Candidate> out) {
    Batch batch = new Batch();
    changes.forEachOrdered(batch::take);
    batch.commit(out);
  }

  private Node plant(Point point, Consumer<List<Node>> divided) {
    Node node = new Node(point, nearness);
    byId.put(node.id(), node);
    forest.add(node, divided);
    bytes += bytesOf(point.template());
    return node;
  }

  private static long bytesOf(Template template) {
    return BYTES_OF_NODE + 8L * template.vector().size();
  }

  /**
   * The same nodes, each followed by its nearest. A template's pairs then come close together, and
   * the judge mostly still has its reading.
   */
  private static List<Node> depthFirst(List<Node> nodes) {
    Set<Node> left = new ReferenceOpenHashSet<>(nodes);
    Deque<Node> open = new ArrayDeque<>(nodes);
    List<Node> order = new ArrayList<>();
    while (!open.isEmpty()) {
      Node node = open.pop();
      if (left.remove(node)) {
        order.add(node);
        node.nearest().forEach(open::push);
      }
    }
    return order;
  }

  private final class Batch {
    private final List<Node> changed = new ArrayList<>();
    private final Set<Node> parted = new LinkedHashSet<>();

    /** Their pairs have yet to be retracted, and the table no longer has them. */
    private final Map<Node, Template> departed = new HashMap<>();

    void take(Change<Point> change) {
      Point point = change.value();
      Node known = byId.get(change.id());
      if (known != null) {
        Point stored = requireNonNull(points.get(change.id()));
        if (stored.equals(point)) {
          return;
        }
        departed.put(known, stored.template());
        remove(known);
      }
      if (point != null) {
        add(point);
      }
    }

    private void remove(Node gone) {
      byId.remove(gone.id());
      for (Node proposer : gone.proposers) {
        if (proposer.isFull()) {
          reset(proposer);
        } else {
          touch(proposer);
          proposer.nearest().remove(gone);
        }
      }
      reset(gone);
      forest.remove(gone, leaf -> leaf.forEach(this::reset));
      bytes -= bytesOf(gone.point.template());
      points.set(gone.id(), null);
      lists.set(gone.id(), null);
    }

    private void add(Point point) {
      Node node =
          plant(point, leaf -> leaf.stream().filter(one -> !one.seeking).forEach(parted::add));
      reset(node);
      node.isNew = true;
      points.set(node.id(), point);
    }

    void commit(Consumer<Candidate> out) {
      for (Node node : parted) {
        if (!node.nearest().stream().allMatch(other -> forest.shareALeaf(node, other))) {
          reset(node);
        }
      }
      forest
          .leavesOf(changed.stream().filter(node -> node.seeking && isPresent(node)).toList())
          .forEach(this::search);
      List<Node> paired =
          depthFirst(
              changed.stream()
                  .filter(node -> !node.nearest().isEmpty() || !node.formerNearest().isEmpty())
                  .toList());
      paired.forEach(node -> report(node, Node::formerNearest, Node::nearest, false, out));
      for (Node node : paired) {
        report(node, Node::nearest, Node::formerNearest, true, out);
        if (updateProposers(node) && isPresent(node)) {
          lists.set(node.id(), node.stored());
        }
      }
      changed.forEach(Node::settle);
    }

    private boolean isPresent(Node node) {
      return !departed.containsKey(node);
    }

    private Template templateOf(Node node) {
      Template gone = departed.get(node);
      return gone != null ? gone : requireNonNull(points.get(node.id())).template();
    }

    /** Returns whether the node's list has changed. */
    private boolean updateProposers(Node node) {
      Set<Node> former = node.formerNearest();
      List<Node> lost = former.stream().filter(other -> !node.nearest().contains(other)).toList();
      List<Node> won = node.nearest().stream().filter(other -> !former.contains(other)).toList();
      lost.forEach(other -> other.proposers.remove(node));
      won.forEach(other -> other.proposers.add(node));
      return !lost.isEmpty() || !won.isEmpty();
    }

    /**
     * Seekers meet all the others, and newcomers also offer themselves to those that do not seek.
     */
    private void search(List<Node> members) {
      List<Node> leaf = new ArrayList<>(members);
      leaf.sort(Comparator.comparing(node -> !node.seeking));
      Nearness.Distances distances = nearness.among(leaf.stream().map(node -> node.point).toList());
      for (int i = 0; i < leaf.size() && leaf.get(i).seeking; i++) {
        search(leaf, i, distances, leaf.get(i).isNew);
      }
    }

    /** Those before the seeker are seekers too, and have met it already. */
    private void search(List<Node> leaf, int seeker, Nearness.Distances distances, boolean isNew) {
      for (int other = seeker + 1; other < leaf.size(); other++) {
        double distance = distances.between(seeker, other);
        if (distance < Double.POSITIVE_INFINITY) {
          offer(leaf.get(other), leaf.get(seeker), distance);
          if (isNew || leaf.get(other).seeking) {
            offer(leaf.get(seeker), leaf.get(other), distance);
          }
        }
      }
    }

    private void offer(Node node, Node to, double distance) {
      if (to.wants(node, distance)) {
        touch(to);
        to.take(node);
      }
    }

    /**
     * Reports, once each, a node's pairs that are in some lists and not in the others. A replaced
     * template is another node, so its pairs are retracted and proposed again.
     */
    private void report(
        Node node,
        Function<Node, Set<Node>> in,
        Function<Node, Set<Node>> notIn,
        boolean present,
        Consumer<Candidate> out) {
      for (Node other : in.apply(node)) {
        boolean first = node.id().compareTo(other.id()) < 0;
        if (!notIn.apply(node).contains(other)
            && !notIn.apply(other).contains(node)
            && (first || !in.apply(other).contains(node))) {
          Template own = templateOf(node);
          Template its = templateOf(other);
          out.accept(new Candidate(first ? own : its, first ? its : own, present));
        }
      }
    }

    private void reset(Node node) {
      touch(node);
      node.forget();
      node.seeking = true;
    }

    private void touch(Node node) {
      if (node.remember()) {
        changed.add(node);
      }
    }
  }
}
