package dev.paramine.core.equivalence.candidates;

import static org.assertj.core.api.Assertions.assertThat;

import dev.paramine.core.equivalence.wordings.Phrasebook;
import dev.paramine.core.knowledge.meanings.MeaningFiles;
import dev.paramine.core.oracle.BatchCandidates;
import dev.paramine.core.oracle.MemoryTable;
import dev.paramine.core.paper.ContextNearness;
import dev.paramine.core.statements.templates.Template;
import dev.paramine.core.statements.vectors.SparseVector;
import dev.paramine.core.store.state.Change;
import dev.paramine.schemas.Ids;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NeighbourhoodTest {
  /** Points on a short line, so that many distances tie. */
  private record OnALine(int neighbours, int largestLeaf) implements Nearness {
    @Override
    public Point point(Template template) {
      return new Point(template, new long[] {(long) template.vector().weights()[0]});
    }

    @Override
    public double distance(Point one, Point other) {
      double distance = Math.abs(one.sketch()[0] - other.sketch()[0]);
      return distance > 3 ? Double.POSITIVE_INFINITY : distance;
    }

    /** Equal points share their whole way, so some leaves cannot fork. */
    @Override
    public long way(Point point, int tree) {
      return (point.sketch()[0] + tree / 3) << 60;
    }
  }

  private static double contextDistance(double threshold, SparseVector one, SparseVector other) {
    Nearness nearness = new ContextNearness(threshold);
    return nearness.distance(
        nearness.point(new Template("a", "a", List.of(), one, "")),
        nearness.point(new Template("b", "b", List.of(), other, "")));
  }

  @ParameterizedTest
  @CsvSource({"1, 100", "3, 100", "100, 100", "1, 2", "3, 4", "100, 5", "3, 12"})
  void equalsBruteForceWhateverTheHistory(int neighbours, int largestLeaf) {
    Nearness nearness = new OnALine(neighbours, largestLeaf);
    for (int seed = 0; seed < 60; seed++) {
      Random random = new Random(seed);
      MemoryTable<Neighbours> table = new MemoryTable<>();
      MemoryTable<Point> points = new MemoryTable<>();
      Neighbourhood index = new Neighbourhood(nearness, points, table);
      Map<String, Template> group = new TreeMap<>();
      Set<Candidate> candidates = new HashSet<>();
      for (int round = 0; round < 30; round++) {
        List<Change<Point>> batch = new ArrayList<>();
        for (int step = random.nextInt(6); step >= 0; step--) {
          String id = "t" + random.nextInt(20);
          Template template =
              random.nextInt(3) == 0
                  ? null
                  : new Template(
                      id,
                      "text " + random.nextInt(2),
                      List.of(),
                      SparseVector.dense(random.nextInt(12)),
                      "");
          group.compute(id, (key, old) -> template);
          batch.add(new Change<>(id, template == null ? null : nearness.point(template)));
        }
        if (random.nextInt(4) == 0) {
          index = new Neighbourhood(nearness, points, table);
        }
        index.apply(
            batch.stream(),
            change -> {
              Candidate pair = new Candidate(change.a(), change.b(), true);
              assertThat(change.present() ? candidates.add(pair) : candidates.remove(pair))
                  .as("%s changes something", change)
                  .isTrue();
            });
        assertThat(candidates)
            .as("seed %d, round %d", seed, round)
            .isEqualTo(BatchCandidates.of(group.values(), nearness));
        assertThat(points.size()).isEqualTo(group.size());
        table.forEach((id, list) -> assertThat(group).containsKey(id));
      }
    }
  }

  @Test
  void aNewcomerToAFamilyOfEqualsMeetsABoundedNumberAndMakesNoHub() {
    AtomicInteger comparisons = new AtomicInteger();
    WordNearness words = new WordNearness(Phrasebook.of(MeaningFiles.BUILT_IN));
    Nearness equal =
        new Nearness() {
          @Override
          public int neighbours() {
            return 3;
          }

          @Override
          public int largestLeaf() {
            return 16;
          }

          @Override
          public Point point(Template template) {
            return words.point(template);
          }

          @Override
          public long way(Point point, int tree) {
            return words.way(point, tree);
          }

          @Override
          public double distance(Point one, Point other) {
            comparisons.incrementAndGet();
            return 0.5;
          }
        };
    // One text, so that only the bits of their ids tell them apart.
    IntFunction<Change<Point>> member =
        i ->
            new Change<>(
                Ids.of("" + i),
                equal.point(
                    new Template(
                        Ids.of("" + i), "[band 1] played.", List.of(), SparseVector.EMPTY, "")));
    Neighbourhood index = new Neighbourhood(equal, new MemoryTable<>(), new MemoryTable<>());
    Map<String, Integer> degrees = new HashMap<>();
    index.apply(
        IntStream.range(0, 2_000).mapToObj(member),
        pair ->
            Stream.of(pair.a(), pair.b())
                .forEach(side -> degrees.merge(side.id(), 1, Integer::sum)));
    assertThat(degrees.values()).hasSize(2_000).allMatch(degree -> degree >= 3 && degree < 20);

    comparisons.set(0);
    index.apply(Stream.of(member.apply(2_000)), pair -> {});
    assertThat(comparisons.get()).isBetween(3, 1_000);
  }

  @Test
  void emptyVectorsAreNeverNearEachOther() {

    assertThat(contextDistance(10, SparseVector.EMPTY, SparseVector.EMPTY)).isInfinite();
    assertThat(contextDistance(10, SparseVector.EMPTY, SparseVector.dense(0.1f))).isInfinite();
  }

  @Test
  void onlyLinksShorterThanTwiceTheSseBoundAreProposed() {
    double threshold = Math.log(4.6);
    assertThat(contextDistance(threshold, SparseVector.dense(1), SparseVector.dense(4)))
        .isEqualTo(9);
    assertThat(contextDistance(threshold, SparseVector.dense(1), SparseVector.dense(4.1f)))
        .isInfinite();
  }
}
