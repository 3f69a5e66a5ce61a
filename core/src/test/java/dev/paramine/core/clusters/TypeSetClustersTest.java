package dev.paramine.core.clusters;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.paramine.core.equivalence.links.Link;
import dev.paramine.core.equivalence.links.LinkChange;
import dev.paramine.core.knowledge.encoder.Embedding;
import dev.paramine.core.oracle.BatchClusters;
import dev.paramine.core.oracle.Folded;
import dev.paramine.core.oracle.Links;
import dev.paramine.core.oracle.MemoryTable;
import dev.paramine.core.statements.templates.SupportedTemplate;
import dev.paramine.core.statements.templates.Template;
import dev.paramine.core.statements.vectors.SparseVector;
import dev.paramine.core.store.state.Change;
import dev.paramine.schemas.ClusteredTemplate;
import dev.paramine.schemas.Pair;
import dev.paramine.schemas.Relation;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class TypeSetClustersTest implements TypeSetClusters.Output {
  private static final List<Integer> SAME_ROLES = List.of(0, 1, 2);

  private MemoryTable<Member> members = new MemoryTable<>();
  private MemoryTable<Reach> reaches = new MemoryTable<>();
  private Folded<ClusteredTemplate> templates = new Folded<>();
  private Folded<Pair> pairs = new Folded<>();

  @Override
  public void template(Change<ClusteredTemplate> change) {
    templates.accept(change);
  }

  @Override
  public void pair(Change<Pair> change) {
    pairs.accept(change);
  }

  private static SupportedTemplate member(String id, int support, float... position) {
    String text = "[team 1] " + id + " [team 2] and [team 3].";
    return new SupportedTemplate(
        new Template(id, text, List.of("team", "team", "team"), SparseVector.dense(position), ""),
        support,
        List.of(text),
        // So the first template's siblings come and go with its support.
        support > 1 && id.equals("ta") ? List.of("tb", "tc") : List.of(),
        false);
  }

  /** Clusters points on a line under the paper's rule, with a link between every two. */
  private List<String> clustersOnALine(double maxSse, float... points) {
    TypeSetClusters batch =
        new TypeSetClusters(
            new Linkage(Linkage.Method.PAPER, Math.log(maxSse), 0), members, reaches);
    for (int i = 0; i < points.length; i++) {
      batch.template(new Change<>("t" + i, member("t" + i, 1, points[i])));
      for (int j = 0; j < i; j++) {
        batch.link(
            LinkChange.of(Link.of("t" + j, "t" + i, Math.abs(points[i] - points[j]), SAME_ROLES)));
      }
    }
    batch.commit(this);
    return templates.values().stream()
        .map(template -> template.id() + " in " + template.cluster())
        .toList();
  }

  @Test
  void linksWhileTheLogOfTheSseStaysBelowTheThreshold() {
    // {0, 1, 3} has the centroid 4/3, and so an SSE of 16/9 + 1/9 + 25/9 = 4.667.
    assertThat(clustersOnALine(4.66, 0, 1, 3)).containsExactly("t0 in t0", "t1 in t0");
    assertThat(clustersOnALine(4.67, 0, 1, 3)).containsExactly("t0 in t0", "t1 in t0", "t2 in t0");
    assertThat(pairs.values()).hasSize(3);
  }

  @Test
  void anSseEqualToTheThresholdStops() {
    assertThat(new Linkage(Linkage.Method.PAPER, 0, 0).admits(1)).isFalse();
    assertThat(new Linkage(Linkage.Method.PAPER, 0, 0).admits(0)).isTrue();
  }

  @Test
  void theFirstViolationStopsTheWholeGroupUntilItIsRemoved() {
    // {20, 22.5} has an SSE of only 3.125, but its link comes after the one from 1 to 3.
    assertThat(clustersOnALine(4, 0, 1, 3, 20, 22.5f)).containsExactly("t0 in t0", "t1 in t0");

    TypeSetClusters batch =
        new TypeSetClusters(new Linkage(Linkage.Method.PAPER, Math.log(4), 0), members, reaches);
    batch.template(new Change<>("t2", null));
    batch.commit(this);
    assertThat(templates.values())
        .extracting(ClusteredTemplate::id)
        .containsExactly("t0", "t1", "t3", "t4");
  }

  @Test
  void passesNamesAlongTheBestLinksAndDropsAPairThatContradictsThem() {
    TypeSetClusters batch =
        new TypeSetClusters(new Linkage(Linkage.Method.VERIFIED, 1, 0), members, reaches);
    Embedding same = Embedding.of((byte) 1);
    Stream.of("a", "b", "c").forEach(id -> batch.template(new Change<>(id, member(id, 1))));
    batch.link(LinkChange.of(Link.of("a", "b", 0.1, List.of(1, 2, 0)), same, same));
    batch.link(LinkChange.of(Link.of("b", "c", 0.2, SAME_ROLES), same, same));
    batch.link(LinkChange.of(Link.of("a", "c", 0.3, SAME_ROLES), same, same));
    batch.commit(this);

    assertThat(templates.values())
        .extracting(ClusteredTemplate::clusterText)
        .containsExactly(
            "[team 1] a [team 2] and [team 3].",
            "[team 2] b [team 3] and [team 1].",
            "[team 2] c [team 3] and [team 1].");
    assertThat(pairs.values())
        .extracting(pair -> pair.a().template(), pair -> pair.b().text(), Pair::score)
        .containsExactlyInAnyOrder(
            tuple("a", "[team 2] b [team 3] and [team 1].", 0.9),
            tuple("b", "[team 1] c [team 2] and [team 3].", 0.8));
  }

  @Test
  void siblingsDoNotPairEvenWhereAThirdTemplateJoinsThem() {
    Linkage linkage = new Linkage(Linkage.Method.VERIFIED, 1, 0);
    TypeSetClusters batch = new TypeSetClusters(linkage, members, reaches);
    Embedding same = Embedding.of((byte) 1);
    Stream.of("ta", "tb", "tz").forEach(id -> batch.template(new Change<>(id, member(id, 2))));
    batch.link(LinkChange.of(Link.of("ta", "tb", 0.1, SAME_ROLES), same, same));
    batch.link(LinkChange.of(Link.of("ta", "tz", 0.2, SAME_ROLES), same, same));
    batch.link(LinkChange.of(Link.of("tb", "tz", 0.3, SAME_ROLES), same, same));
    batch.commit(this);
    assertThat(pairs.values()).extracting(Pair::score).containsExactlyInAnyOrder(0.8, 0.7);

    TypeSetClusters next = new TypeSetClusters(linkage, members, reaches);
    next.template(new Change<>("ta", member("ta", 1)));
    next.commit(this);
    assertThat(pairs.values()).extracting(Pair::score).containsExactlyInAnyOrder(0.9, 0.8, 0.7);
  }

  private static LinkChange judged(
      String a, String b, Relation relation, List<String> meanings, List<String> excluded) {
    Embedding same = Embedding.of((byte) 1);
    return LinkChange.of(
        new Link(a, b, 0.1, SAME_ROLES, relation, true, meanings, excluded), same, same);
  }

  @Test
  void aLooserPairJoinsNothingAndLeavesWithEitherSide() {
    TypeSetClusters batch =
        new TypeSetClusters(new Linkage(Linkage.Method.VERIFIED, 1, 0), members, reaches);
    Stream.of("a", "b", "c").forEach(id -> batch.template(new Change<>(id, member(id, 1))));
    batch.link(judged("a", "b", Relation.A_SAYS_MORE, List.of(), List.of()));
    batch.link(judged("b", "c", Relation.EQUIVALENT, List.of(), List.of()));
    batch.commit(this);
    assertThat(templates.values())
        .extracting(ClusteredTemplate::cluster)
        .containsExactly("a", "b", "b");
    assertThat(pairs.values())
        .extracting(Pair::relation)
        .containsExactlyInAnyOrder(Relation.A_SAYS_MORE, Relation.EQUIVALENT);

    batch.template(new Change<>("b", null));
    batch.commit(this);
    assertThat(templates.values()).isEmpty();
    assertThat(pairs.values()).isEmpty();
  }

  @Test
  void noClusterHoldsMeaningsThatExcludeEachOther() {
    TypeSetClusters batch =
        new TypeSetClusters(new Linkage(Linkage.Method.VERIFIED, 1, 0), members, reaches);
    Stream.of("a", "b", "c", "d").forEach(id -> batch.template(new Change<>(id, member(id, 1))));
    batch.link(judged("a", "b", Relation.EQUIVALENT, List.of("pause"), List.of("end")));
    batch.link(judged("a", "c", Relation.EQUIVALENT, List.of(), List.of()));
    batch.link(judged("c", "d", Relation.EQUIVALENT, List.of("end"), List.of()));
    batch.commit(this);
    assertThat(templates.values()).extracting(ClusteredTemplate::id).containsExactly("a", "b", "c");
  }

  @ParameterizedTest
  @EnumSource(Linkage.Method.class)
  void equalsTheBatchVersionUnderAdditionsRemovalsAndTies(Linkage.Method method) {
    int pairsSeen = 0;
    for (int seed = 0; seed < 150; seed++) {
      Random random = new Random(seed);
      Linkage linkage =
          new Linkage(method, -2.3 + 3 * random.nextDouble(), random.nextBoolean() ? 0 : 0.7);
      World world = new World(random, linkage);
      templates = new Folded<>();
      pairs = new Folded<>();
      for (int round = 0; round < 25; round++) {
        TypeSetClusters batch = new TypeSetClusters(linkage, members, reaches);
        IntStream.rangeClosed(0, random.nextInt(8)).forEach(step -> world.change(batch));
        batch.commit(this);
        BatchClusters expected =
            new BatchClusters(world.group.values(), world.links.values(), world::position, linkage);
        assertThat(templates.values())
            .as("seed %d, round %d", seed, round)
            .isEqualTo(expected.templates);
        assertThat(pairs.values()).as("seed %d, round %d", seed, round).isEqualTo(expected.pairs);
        pairsSeen += expected.pairs.size();
      }
      TypeSetClusters last = new TypeSetClusters(linkage, members, reaches);
      world.group.keySet().forEach(id -> last.template(new Change<>(id, null)));
      world.links.values().forEach(link -> last.link(LinkChange.retraction(link.a(), link.b())));
      last.commit(this);
      assertThat(List.of(members.size(), reaches.size(), pairs.values().size())).containsOnly(0);
    }
    assertThat(pairsSeen).isGreaterThan(3000);
  }

  /** Templates and links that come and go independently, with few distinct distances. */
  private static final class World {
    final Map<String, SupportedTemplate> group = new TreeMap<>();
    final Map<String, Link> links = new TreeMap<>();
    private final Random random;
    private final Linkage linkage;

    World(Random random, Linkage linkage) {
      this.random = random;
      this.linkage = linkage;
    }

    void change(TypeSetClusters batch) {
      int first = random.nextInt(13);
      String a = "t" + (char) ('a' + first);
      String b = "t" + (char) ('a' + first + 1 + random.nextInt(Math.min(4, 13 - first)));
      boolean removal = random.nextInt(4) == 0;
      if (random.nextBoolean()) {
        SupportedTemplate member =
            removal
                ? null
                : member(a, 1 + random.nextInt(2), random.nextInt(3) / 4f, random.nextInt(3) / 4f);
        group.compute(a, (id, old) -> member);
        batch.template(new Change<>(a, member));
      } else if (removal) {
        links.remove(a + b);
        batch.link(LinkChange.retraction(a, b));
      } else {
        List<Integer> roles = new ArrayList<>(SAME_ROLES);
        Collections.rotate(roles, random.nextInt(2));
        Link plain = Link.of(a, b, random.nextInt(4) / 8.0, roles);
        Link link =
            linkage.method() == Linkage.Method.PAPER
                ? plain
                : Links.withRandomVerdict(plain, random);
        links.put(a + b, link);
        batch.link(
            link.joins() ? LinkChange.of(link, embedding(a), embedding(b)) : LinkChange.of(link));
      }
    }

    SparseVector position(Template template) {
      return linkage.method() == Linkage.Method.PAPER
          ? template.vector()
          : SparseVector.dense(embedding(template.id()).unit());
    }

    private static Embedding embedding(String id) {
      return Embedding.of((byte) 2, (byte) (id.charAt(1) % 3), (byte) (id.charAt(1) % 4));
    }
  }
}
