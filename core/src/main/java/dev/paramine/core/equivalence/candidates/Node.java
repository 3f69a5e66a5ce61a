package dev.paramine.core.equivalence.candidates;

import static java.util.Objects.requireNonNull;

import it.unimi.dsi.fastutil.objects.ReferenceArraySet;
import java.util.LinkedHashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A template in a {@link Neighbourhood}, with the nearest that it has been offered. */
final class Node {
  /** A list of up to so many is searched through, which takes less memory than a hash table. */
  private static final int FEW = 32;

  final Point point;

  /** The nodes that had it among their nearest when the last batch ended. */
  final Set<Node> proposers;

  /** Whether the current batch searches for its neighbours afresh. */
  boolean seeking;

  /** Whether the current batch has added it. */
  boolean isNew;

  /** Its nearest before the current batch, if that has changed it. */
  private @Nullable Set<Node> former;

  private final Nearness nearness;
  private final Set<Node> nearest;

  /** Null until the list is full. */
  private @Nullable Node farthest;

  private double reach = Double.POSITIVE_INFINITY;

  Node(Point point, Nearness nearness) {
    this.point = point.bare();
    this.nearness = nearness;
    proposers = setOf(Set.of());
    nearest = setOf(Set.of());
  }

  private Set<Node> setOf(Set<Node> nodes) {
    return nearness.neighbours() <= FEW
        ? new ReferenceArraySet<>(nodes)
        : new LinkedHashSet<>(nodes);
  }

  String id() {
    return point.template().id();
  }

  Set<Node> nearest() {
    return nearest;
  }

  /** Its nearest when the last batch ended. */
  Set<Node> formerNearest() {
    return former == null ? nearest : former;
  }

  /** Comes before a change to its nearest. Returns whether that is the batch's first. */
  boolean remember() {
    if (former != null) {
      return false;
    }
    former = nearest.isEmpty() ? Set.of() : setOf(nearest);
    return true;
  }

  /** Ends its part in a batch. */
  void settle() {
    former = null;
    seeking = false;
    isNew = false;
  }

  /** Whether it may have turned a node away. */
  boolean isFull() {
    return farthest != null;
  }

  void forget() {
    nearest.clear();
    farthest = null;
    reach = Double.POSITIVE_INFINITY;
  }

  /** Whether a node at a finite distance belongs among the nearest, and is not there yet. */
  boolean wants(Node other, double distance) {
    return (distance < reach || (distance == reach && goesFirst(other, requireNonNull(farthest))))
        && !nearest.contains(other);
  }

  /** Takes a node that it {@link #wants}. */
  void take(Node other) {
    if (farthest != null) {
      nearest.remove(farthest);
      farthest = null;
    }
    nearest.add(other);
    if (nearest.size() < nearness.neighbours()) {
      return;
    }
    for (Node node : nearest) {
      double distance = nearness.distance(point, node.point);
      if (farthest == null
          || distance > reach
          || (distance == reach && goesFirst(farthest, node))) {
        reach = distance;
        farthest = node;
      }
    }
  }

  /** Each breaks ties in its own way, or a family of equals would all propose the same few. */
  private boolean goesFirst(Node one, Node other) {
    int own = id().hashCode();
    int order = Integer.compare(own ^ one.id().hashCode(), own ^ other.id().hashCode());
    return (order == 0 ? one.id().compareTo(other.id()) : order) < 0;
  }

  @Nullable Neighbours stored() {
    return nearest.isEmpty()
        ? null
        : new Neighbours(nearest.stream().map(Node::id).sorted().toList());
  }
}
