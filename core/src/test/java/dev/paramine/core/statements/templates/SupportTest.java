package dev.paramine.core.statements.templates;

import static org.assertj.core.api.Assertions.assertThat;

import dev.paramine.core.oracle.MemoryTable;
import dev.paramine.core.statements.vectors.SparseVector;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;

class SupportTest {
  private static Template template(int generation) {
    return new Template("t", "text", List.of(), SparseVector.dense(generation), "");
  }

  private static String siblingOf(String sentence) {
    return "t" + sentence.charAt(1) % 3;
  }

  @Test
  void countsSentencesAndKeepsTheirSiblingsAndTheThreeWithTheSmallestIds() {
    for (int seed = 0; seed < 100; seed++) {
      Random random = new Random(seed);
      MemoryTable<String> table = new MemoryTable<>();
      SortedSet<String> present = new TreeSet<>();
      Support support = null;
      for (int round = 0; round < 20; round++) {
        List<Occurrence> batch = new ArrayList<>();
        for (int step = random.nextInt(5); step >= 0; step--) {
          String id = "s" + random.nextInt(8);
          boolean comes = random.nextBoolean();
          batch.add(new Occurrence(template(0), id, id, List.of(siblingOf(id)), 0, comes));
          present.remove(id);
          present.addAll(comes ? Set.of(id) : Set.of());
        }
        support = Support.apply(support, batch, table, any -> true);
        assertThat(support == null ? null : support.toTemplate())
            .as("seed %d, round %d", seed, round)
            .isEqualTo(
                present.isEmpty()
                    ? null
                    : new SupportedTemplate(
                        template(0),
                        present.size(),
                        present.stream().limit(3).toList(),
                        present.stream().map(SupportTest::siblingOf).distinct().sorted().toList(),
                        true));
      }
    }
  }

  @Test
  void keepsTheNewestGenerationsVectorWhenAnOlderOneArrivesLate() {
    List<Occurrence> batch =
        List.of(
            new Occurrence(template(2), "a", "A", List.of(), 2, true),
            new Occurrence(template(1), "b", "B", List.of(), 1, true));
    assertThat(Support.apply(null, batch, new MemoryTable<>(), any -> true).template())
        .isEqualTo(template(2));
  }
}
