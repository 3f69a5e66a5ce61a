package dev.paramine.core.clusters;

import static org.assertj.core.api.Assertions.assertThat;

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
import dev.paramine.core.store.state.Table;
import dev.paramine.schemas.ClusteredTemplate;
import dev.paramine.schemas.Pair;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Connected families that are much larger than their clusters. */
class RegionTest implements TypeSetClusters.Output {
  private static final List<Integer> ROLES = List.of(0, 1);

  private final MemoryTable<Member> stored = new MemoryTable<>();
  private final Folded<ClusteredTemplate> templates = new Folded<>();
  private final Folded<Pair> pairs = new Folded<>();
  private int reads;

  @Override
  public void template(Change<ClusteredTemplate> change) {
    templates.accept(change);
  }

  @Override
  public void pair(Change<Pair> change) {
    pairs.accept(change);
  }

  private TypeSetClusters clusters(Linkage linkage) {
    Table<Member> counting =
        new Table<>() {
          @Override
          public Member get(String id) {
            reads++;
            return stored.get(id);
          }

          @Override
          public void set(String id, Member member) {
            stored.set(id, member);
          }

          @Override
          public void forEach(BiConsumer<String, Member> visitor) {
            throw new AssertionError("the whole type set was read");
          }
        };
    return new TypeSetClusters(linkage, counting, new MemoryTable<>());
  }

  private static String id(int number) {
    return "t" + (10_000 + number);
  }

  private static SupportedTemplate member(int number, int support) {
    Template template =
        new Template(
            id(number),
            "[team 1] " + number + " [team 2]",
            List.of("team", "team"),
            SparseVector.EMPTY,
            "");
    return new SupportedTemplate(template, support, List.of(), List.of(), false);
  }

  private static Embedding embedding(String id) {
    byte[] values = new byte[4];
    new Random(id.hashCode() * 7919L).nextBytes(values);
    return Embedding.of(values);
  }

  private static LinkChange link(int a, int b, double distance) {
    return LinkChange.of(
        Link.of(id(a), id(b), distance, ROLES), embedding(id(a)), embedding(id(b)));
  }

  @Test
  void equalsTheBatchVersionAsChangesRippleThroughNeighbouringClusters() {
    Linkage linkage = new Linkage(Linkage.Method.VERIFIED, 1.3, 0);
    TypeSetClusters clusters = clusters(linkage);
    Random random = new Random(1);
    Map<String, SupportedTemplate> group = new TreeMap<>();
    Map<String, Link> links = new TreeMap<>();
    for (int round = 0; round < 400; round++) {
      for (int step = round == 0 ? 400 : random.nextInt(3); step >= 0; step--) {
        int a = random.nextInt(60);
        int b = a + 1 + random.nextInt(6);
        boolean removal = random.nextInt(6) == 0;
        if (random.nextInt(3) == 0) {
          SupportedTemplate member = removal ? null : member(a, 1 + random.nextInt(2));
          group.compute(id(a), (id, old) -> member);
          clusters.template(new Change<>(id(a), member));
        } else {
          LinkChange change =
              removal
                  ? LinkChange.retraction(id(a), id(b))
                  : LinkChange.of(
                      Links.withRandomVerdict(
                          Link.of(id(a), id(b), random.nextInt(20) / 40.0, ROLES), random),
                      embedding(id(a)),
                      embedding(id(b)));
          links.compute(id(a) + id(b), (id, old) -> change.link());
          clusters.link(change);
        }
      }
      clusters.commit(this);

      BatchClusters expected =
          new BatchClusters(
              group.values(),
              links.values(),
              template -> SparseVector.dense(embedding(template.id()).unit()),
              linkage);
      assertThat(templates.values()).as("round %d", round).isEqualTo(expected.templates);
      assertThat(pairs.values()).as("round %d", round).isEqualTo(expected.pairs);
    }
    assertThat(templates.values().stream().map(ClusteredTemplate::cluster).distinct())
        .hasSizeGreaterThan(5);
  }

  @Test
  void aChangeToALongChainReadsOnlyWhatIsNearIt() {
    TypeSetClusters clusters = clusters(new Linkage(Linkage.Method.VERIFIED, 1.3, 0));
    Random random = new Random(1);
    for (int i = 0; i < 3_000; i++) {
      clusters.template(new Change<>(id(i), member(i, 1)));
      clusters.link(link(i, i + 1, random.nextDouble() / 2));
    }
    clusters.commit(this);

    reads = 0;
    clusters.template(new Change<>(id(1_500), null));
    clusters.commit(this);
    assertThat(reads).isLessThan(50);
    assertThat(templates.values()).extracting(ClusteredTemplate::id).doesNotContain(id(1_500));

    String clustered = templates.values().get(0).id();
    reads = 0;
    clusters.template(
        new Change<>(clustered, member(Integer.parseInt(clustered.substring(1)) - 10_000, 7)));
    clusters.commit(this);
    assertThat(reads).isOne();
    assertThat(templates.values().get(0).support()).isEqualTo(7);
  }

  @Test
  void aBatchTooLargeToHoldIsAddedAndRetractedWhole() {
    TypeSetClusters clusters = clusters(new Linkage(Linkage.Method.VERIFIED, 2, 0));
    int half = 12_000;
    for (int i = 0; i < 2 * half; i++) {
      clusters.template(new Change<>(id(i), member(i, 1)));
    }
    IntStream.range(0, half).forEach(i -> clusters.link(link(i, half + i, 0.1)));
    clusters.commit(this);
    assertThat(pairs.values()).hasSize(half);

    IntStream.range(0, half)
        .forEach(i -> clusters.link(LinkChange.retraction(id(i), id(half + i))));
    IntStream.range(0, 2 * half).forEach(i -> clusters.template(new Change<>(id(i), null)));
    clusters.commit(this);
    assertThat(List.of(pairs.values().size(), templates.values().size(), stored.size()))
        .containsOnly(0);
  }

  @Test
  void templatesAtOnePositionStillMakeBoundedClusters() {
    TypeSetClusters clusters = clusters(new Linkage(Linkage.Method.VERIFIED, 2, 0));
    Embedding same = Embedding.of((byte) 1);
    for (int i = 0; i < Linkage.LARGEST_CLUSTER + 5; i++) {
      clusters.template(new Change<>(id(i), member(i, 1)));
      clusters.link(LinkChange.of(Link.of(id(i), id(i + 1), 0.1, ROLES), same, same));
    }
    clusters.commit(this);

    assertThat(
            templates.values().stream()
                .collect(Collectors.groupingBy(ClusteredTemplate::cluster, Collectors.counting()))
                .values())
        .containsExactlyInAnyOrder((long) Linkage.LARGEST_CLUSTER, 5L);
  }
}
