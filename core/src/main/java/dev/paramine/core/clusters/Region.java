package dev.paramine.core.clusters;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Single linkage over only those clusters that a change can affect, where a refused link is just
 * passed over. Dense families of templates are connected far and wide, but their clusters are
 * small.
 *
 * <p>A link between two stored clusters was refused, and left no trace. So a cluster forms just as
 * it did before, until a link from a changed one to it is admitted. The changed clusters' links are
 * therefore tried in order; a cluster that one of them leads to is formed again along its own tree,
 * up to that link; and only if the link is admitted does that cluster count as changed too.
 */
final class Region {
  private final Function<String, Node> nodes;
  private final Agglomeration clusters;
  private final PriorityQueue<Link> queue = new PriorityQueue<>(Link.ORDER);
  private final List<Link> merges = new ArrayList<>();

  /** The members of each stored cluster that has been met, by any of their ids. */
  private final Map<String, List<Node>> met = new HashMap<>();

  private final Map<String, Node> changed = new LinkedHashMap<>();

  /** Runs single linkage around the templates whose presence, siblings or links have changed. */
  Region(Collection<String> touched, Function<String, Node> nodes, Linkage linkage) {
    this.nodes = nodes;
    clusters = new Agglomeration(linkage, nodes);
    touched.forEach(id -> change(id, null));
    while (!queue.isEmpty()) {
      Link link = queue.remove();
      catchUp(link.a(), link);
      catchUp(link.b(), link);
      offer(link);
    }
  }

  /** The templates whose clusters may differ from the stored ones. */
  Collection<Node> changed() {
    return changed.values();
  }

  /** The clusters that they now form. */
  List<Cluster> clusters() {
    return Cluster.allOf(
        merges.stream().filter(link -> changed.containsKey(link.a())).toList(), nodes);
  }

  private void offer(Link link) {
    if (clusters.offer(link) == Agglomeration.Outcome.JOINED) {
      merges.add(link);
      if (changed.containsKey(link.a()) != changed.containsKey(link.b())) {
        change(link.a(), link);
        change(link.b(), link);
      }
    }
  }

  /** Counts a template's stored cluster as changed after a link, or from the start. */
  private void change(String id, @Nullable Link after) {
    if (changed.containsKey(id)) {
      return;
    }
    for (Node member : storedCluster(id)) {
      changed.put(member.id, member);
      for (Link link : member.links.values()) {
        String other = link.other(member.id);
        if (!changed.containsKey(other)
            && (after == null || Link.ORDER.compare(link, after) > 0)
            && member.canJoin(nodes.apply(other))) {
          queue.add(link);
        }
      }
    }
  }

  /** Forms a cluster that is met for the first time, as far as it had got before a link. */
  private void catchUp(String id, Link now) {
    if (met.containsKey(id)) {
      return;
    }
    List<Link> tree = new ArrayList<>();
    for (Node member : storedCluster(id)) {
      for (String other : member.joined) {
        if (member.id.compareTo(other) < 0) {
          tree.add(requireNonNull(member.links.get(other)));
        }
      }
    }
    tree.sort(Link.ORDER);
    for (Link link : tree) {
      if (Link.ORDER.compare(link, now) < 0) {
        offer(link);
      } else {
        queue.add(link);
      }
    }
  }

  private List<Node> storedCluster(String id) {
    List<Node> members = met.get(id);
    if (members == null) {
      members = new ArrayList<>(List.of(nodes.apply(id)));
      met.put(id, members);
      for (int i = 0; i < members.size(); i++) {
        for (String other : members.get(i).joined) {
          if (met.putIfAbsent(other, members) == null) {
            members.add(nodes.apply(other));
          }
        }
      }
    }
    return members;
  }
}
