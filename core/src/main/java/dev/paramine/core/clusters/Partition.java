package dev.paramine.core.clusters;

import java.util.HashMap;
import java.util.Map;

/** Disjoint sets of ids, each known by its smallest. */
final class Partition {
  private final Map<String, String> parents = new HashMap<>();

  String find(String id) {
    String at = id;
    for (String parent = parents.get(at); parent != null; parent = parents.get(at)) {
      String grandparent = parents.getOrDefault(parent, parent);
      parents.put(at, grandparent);
      at = grandparent;
    }
    return at;
  }

  String join(String root, String otherRoot) {
    boolean ordered = root.compareTo(otherRoot) < 0;
    parents.put(ordered ? otherRoot : root, ordered ? root : otherRoot);
    return ordered ? root : otherRoot;
  }
}
