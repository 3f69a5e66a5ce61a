package dev.paramine.core.candidates;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** A template in a {@link Neighbourhood}, with the nearest that it has been offered. */
final class Node {
  final Point point;

  /** The nodes that had it among their nearest when the last batch ended. */
  final List<Node> proposers = new ArrayList<>(0);

  /** Whether the current batch searches for its neighbours afresh. */
  boolean seeking;

  private final List<Node> nearest = new ArrayList<>(0);

  /** Once the list is full: the distance of its farthest, which is then its last. */
  private double reach = Double.POSITIVE_INFINITY;

  Node(Point point) {
    this.point = point;
  }

  String id() {
    return point.template().id();
  }

  /** In no particular order. */
  List<Node> nearest() {
    return nearest;
  }

  void forget() {
    nearest.clear();
    reach = Double.POSITIVE_INFINITY;
  }

  /** Whether a node at a finite distance belongs among the nearest, and is not there yet. */
  boolean wants(Node other, double distance) {
    return (distance < reach
            || (distance == reach && goesFirst(other, nearest.get(nearest.size() - 1))))
        && !nearest.contains(other);
  }

  /** Takes a node that it {@link #wants}. */
  void take(Node other, Nearness nearness) {
    if (nearest.size() == nearness.neighbours()) {
      nearest.remove(nearest.size() - 1);
    }
    nearest.add(other);
    if (nearest.size() < nearness.neighbours()) {
      return;
    }
    int farthest = 0;
    reach = Double.NEGATIVE_INFINITY;
    for (int i = 0; i < nearest.size(); i++) {
      double distance = nearness.distance(point, nearest.get(i).point);
      if (distance > reach
          || (distance == reach && goesFirst(nearest.get(farthest), nearest.get(i)))) {
        reach = distance;
        farthest = i;
      }
    }
    Collections.swap(nearest, farthest, nearest.size() - 1);
  }

  /** Each breaks ties in its own way, or a family of equals would all propose the same few. */
  private boolean goesFirst(Node one, Node other) {
    int own = id().hashCode();
    int order = Integer.compare(own ^ one.id().hashCode(), own ^ other.id().hashCode());
    return (order == 0 ? one.id().compareTo(other.id()) : order) < 0;
  }

  Neighbours stored() {
    return new Neighbours(point, nearest.stream().map(Node::id).sorted().toList());
  }
}
