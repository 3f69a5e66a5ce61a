package dev.paramine.core.candidates;

import static org.assertj.core.api.Assertions.assertThat;

import dev.paramine.core.oracle.BatchCandidates;
import dev.paramine.core.oracle.MemoryTable;
import dev.paramine.core.state.Change;
import dev.paramine.core.templates.Template;
import dev.paramine.core.vectors.SparseVector;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NeighbourhoodTest {
  /** Points on a short line, so that many distances tie. */
  private record OnALine(int neighbours) implements Nearness<Float> {
    @Override
    public Float point(Template template) {
      return template.vector().weights()[0];
    }

    @Override
    public double distance(Float one, Float other) {
      return Math.abs(one - other) > 3 ? Double.POSITIVE_INFINITY : Math.abs(one - other);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 3, Integer.MAX_VALUE})
  void equalsBruteForceWhateverTheHistory(int neighbours) {
    Nearness<Float> nearness = new OnALine(neighbours);
    for (int seed = 0; seed < 60; seed++) {
      Random random = new Random(seed);
      MemoryTable<Neighbours> table = new MemoryTable<>();
      Neighbourhood<Float> index = new Neighbourhood<>(nearness, table);
      Map<String, Template> group = new TreeMap<>();
      Set<Candidate> candidates = new HashSet<>();
      for (int round = 0; round < 30; round++) {
        List<Change<Template>> batch = new ArrayList<>();
        for (int step = random.nextInt(6); step >= 0; step--) {
          String id = "t" + random.nextInt(20);
          Template template =
              random.nextInt(3) == 0
                  ? null
                  : new Template(id, id, List.of(), SparseVector.dense(random.nextInt(12)));
          group.compute(id, (key, old) -> template);
          batch.add(new Change<>(id, template));
        }
        if (random.nextInt(4) == 0) {
          index = new Neighbourhood<>(nearness, table);
        }
        index.apply(
            batch,
            change -> {
              Candidate pair = new Candidate(change.a(), change.b(), true);
              assertThat(change.present() ? candidates.add(pair) : candidates.remove(pair))
                  .as("%s changes something", change)
                  .isTrue();
            });
        assertThat(candidates)
            .as("seed %d, round %d", seed, round)
            .isEqualTo(BatchCandidates.of(group.values(), nearness));
        assertThat(table.size()).isEqualTo(group.size());
      }
    }
  }

  @Test
  void emptyVectorsAreNeverNearEachOther() {
    ContextNearness nearness = new ContextNearness(10);
    assertThat(nearness.distance(SparseVector.EMPTY, SparseVector.EMPTY)).isInfinite();
    assertThat(nearness.distance(SparseVector.EMPTY, SparseVector.dense(0.1f))).isInfinite();
  }

  @Test
  void onlyLinksShorterThanTwiceTheSseBoundAreProposed() {
    ContextNearness nearness = new ContextNearness(Math.log(4.6));
    assertThat(nearness.distance(SparseVector.dense(1), SparseVector.dense(4))).isEqualTo(9);
    assertThat(nearness.distance(SparseVector.dense(1), SparseVector.dense(4.1f))).isInfinite();
  }
}
