package dev.paramine.core.clusters;

import dev.paramine.core.equivalence.links.Link;
import dev.paramine.core.equivalence.links.LinkChange;
import dev.paramine.core.statements.templates.SupportedTemplate;
import dev.paramine.core.store.state.Change;
import dev.paramine.core.store.state.Table;
import dev.paramine.schemas.ClusteredTemplate;
import dev.paramine.schemas.Pair;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Batches of changes to the clusters of one type set: take some changes, then {@link #commit}.
 *
 * <p>Changes to one template must come in order, and so must changes to one link. Templates and
 * links may overtake each other: a link counts while both its templates are there.
 */
public final class TypeSetClusters {
  /** So many members are held at a time, besides one component or cluster. */
  private static final int MOST_LOADED = 10_000;

  private final Linkage linkage;
  private final Table<Member> members;
  private final Table<Reach> reaches;
  private final Map<String, Node> loaded = new HashMap<>();
  private final Set<String> touched = new LinkedHashSet<>();

  /** The templates of which only the support has changed. */
  private final Set<String> resupported = new LinkedHashSet<>();

  private final Set<String> explored = new HashSet<>();

  /** Where the differences go. */
  public interface Output {
    /** A template has entered, changed in or left a cluster. */
    void template(Change<ClusteredTemplate> change);

    /** A pair has been found, changed or retracted. */
    void pair(Change<Pair> change);
  }

  /** Works on a type set's stored members, and the reach of each of its components. */
  public TypeSetClusters(Linkage linkage, Table<Member> members, Table<Reach> reaches) {
    this.linkage = linkage;
    this.members = members;
    this.reaches = reaches;
  }

  /** Takes an added, changed or removed template. */
  public void template(Change<SupportedTemplate> change) {
    makeRoom();
    Node node = node(change.id());
    SupportedTemplate was = node.template;
    SupportedTemplate is = change.value();
    node.template = is;
    if (was != null
        && is != null
        && was.template().equals(is.template())
        && was.siblings().equals(is.siblings())) {
      if (node.published != null) {
        resupported.add(node.id);
      }
      return;
    }
    // Most templates are in no result, and a batch can have millions.
    if (node.links.isEmpty() && node.published == null && (is == null || !is.standsAlone())) {
      return;
    }
    touched.add(node.id);
    if (is == null && linkage.method() == Linkage.Method.PAPER) {
      touched.addAll(node.links.keySet());
    }
    // Whether the other side of a looser pair is in the result depends on this one.
    node.links.values().stream()
        .filter(link -> !link.joins())
        .forEach(link -> touched.add(link.other(node.id)));
  }

  /** Takes an added or retracted link. */
  public void link(LinkChange change) {
    makeRoom();
    Node a = node(change.a());
    if (change.link() == null && !a.links.containsKey(change.b())) {
      return;
    }
    Node b = node(change.b());
    a.links.compute(b.id, (id, old) -> change.link());
    b.links.compute(a.id, (id, old) -> change.link());
    if (!change.embeddings().isEmpty()) {
      a.embedding = change.embeddings().get(0);
      b.embedding = change.embeddings().get(1);
    }
    touched.add(a.id);
    touched.add(b.id);
  }

  /** Clusters again what the changes can affect, stores it, and emits what differs from before. */
  public void commit(Output out) {
    if (linkage.method() == Linkage.Method.PAPER) {
      List<Component> components = explore(touched);
      Link cut = moveCut(components);
      for (Component component : components) {
        publish(
            component.nodes().stream().map(node -> node.id).toList(), component.merges(cut), out);
      }
    } else {
      Region region =
          new Region(
              touched,
              id -> {
                makeRoom();
                return node(id);
              },
              linkage);
      publish(region.changed(), region.merges(), out);
    }
    for (String id : resupported) {
      makeRoom();
      publishSupport(node(id), out);
    }
    loaded.values().forEach(node -> node.save(members));
    Stream.of(loaded.keySet(), touched, resupported, explored).forEach(Set::clear);
  }

  /**
   * Finds the link that now stops the group: the first of its components' violations. If that has
   * moved, the components that reach as far as the old or the new one are added to the list.
   */
  private @Nullable Link moveCut(List<Component> components) {
    Map<String, Reach> all = new HashMap<>();
    reaches.forEach(all::put);
    Link before = firstViolation(all.values());
    for (Component component : components) {
      component.nodes().stream()
          .filter(node -> all.remove(node.id) != null)
          .forEach(node -> reaches.set(node.id, null));
      Reach reach = component.reach();
      if (reach != null) {
        all.put(component.id(), reach);
        reaches.set(component.id(), reach);
      }
    }
    Link after = firstViolation(all.values());
    if (!Objects.equals(before, after)) {
      Link earlier =
          Stream.of(before, after).filter(Objects::nonNull).min(Link.ORDER).orElseThrow();
      all.values()
          .removeIf(reach -> reach.last() == null || Link.ORDER.compare(reach.last(), earlier) < 0);
      components.addAll(explore(new TreeSet<>(all.keySet())));
    }
    return after;
  }

  private static @Nullable Link firstViolation(Collection<Reach> reaches) {
    return reaches.stream()
        .map(Reach::violation)
        .filter(Objects::nonNull)
        .min(Link.ORDER)
        .orElse(null);
  }

  /** The components of those ids that this batch has not met yet. */
  private List<Component> explore(Collection<String> ids) {
    List<Component> components = new ArrayList<>();
    for (String id : ids) {
      if (!explored.add(id)) {
        continue;
      }
      NavigableMap<String, Node> found = new TreeMap<>();
      Deque<Node> open = new ArrayDeque<>(List.of(node(id)));
      while (!open.isEmpty()) {
        Node node = open.pop();
        found.put(node.id, node);
        for (String other : node.links.keySet()) {
          if (node.template != null && node(other).template != null && explored.add(other)) {
            open.push(node(other));
          }
        }
      }
      components.add(new Component(found, linkage));
    }
    return components;
  }

  /** Publishes the clusters that some merges form, and the rest of some templates as alone. */
  private void publish(Collection<String> ids, List<Link> merges, Output out) {
    Set<String> alone = new LinkedHashSet<>(ids);
    Cluster.treesOf(merges)
        .forEach(
            (id, tree) -> {
              makeRoom();
              Cluster cluster = new Cluster(id, tree, this::node);
              cluster.memberIds().forEach(member -> publish(node(member), cluster, out));
              cluster.memberIds().forEach(alone::remove);
            });
    for (String id : alone) {
      makeRoom();
      publish(node(id), null, out);
    }
  }

  /** A template that has only looser pairs, or stands alone, is a cluster by itself. */
  private void publish(Node node, @Nullable Cluster cluster, Output out) {
    List<Link> loose =
        node.links.values().stream()
            .filter(link -> !link.joins() && node.canJoin(node(link.other(node.id))))
            .toList();
    if (cluster == null
        && node.template != null
        && (!loose.isEmpty() || node.supported().standsAlone())) {
      publishRecord(node, new Cluster(node.id, List.of(), this::node).record(node.id), out);
    } else {
      publishRecord(node, cluster == null ? null : cluster.record(node.id), out);
    }
    List<Pair> pairs =
        new ArrayList<>(cluster == null ? List.of() : cluster.pairs(node.id, linkage));
    loose.stream()
        .filter(link -> link.a().equals(node.id))
        .map(link -> Cluster.pair(node, node(link.b()), link))
        .filter(pair -> pair.score() >= linkage.minScore())
        .forEach(pairs::add);
    Change.between(node.pairs, pairs, Pair::id).forEach(out::pair);
    node.pairs = pairs;
    node.joined = cluster == null ? List.of() : cluster.joined(node.id);
    node.save(members);
    resupported.remove(node.id);
  }

  private void publishSupport(Node node, Output out) {
    ClusteredTemplate old = node.published;
    if (old != null) {
      SupportedTemplate now = node.supported();
      publishRecord(
          node,
          new ClusteredTemplate(
              old.id(),
              old.text(),
              old.types(),
              old.cluster(),
              old.clusterText(),
              now.support(),
              now.examples()),
          out);
    }
    node.save(members);
  }

  private static void publishRecord(Node node, @Nullable ClusteredTemplate record, Output out) {
    if (!Objects.equals(record, node.published)) {
      out.template(new Change<>(node.id, record));
      node.published = record;
    }
  }

  /** Stores and drops the loaded members if they are many. None may be in use. */
  private void makeRoom() {
    if (loaded.size() >= MOST_LOADED) {
      loaded.values().forEach(node -> node.save(members));
      loaded.clear();
    }
  }

  private Node node(String id) {
    return loaded.computeIfAbsent(id, key -> new Node(id, members.get(id)));
  }
}
