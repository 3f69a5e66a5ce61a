package dev.paramine.core.statements.vectors;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ContextVectorsTest {
  @TempDir Path folder;

  private static ContextCounts counts(String word, int... counts) {
    int[] features = IntStream.range(0, counts.length).filter(i -> counts[i] > 0).toArray();
    return new ContextCounts(word, features, Arrays.stream(features).map(i -> counts[i]).toArray());
  }

  private ContextVectors vectors(ContextCounts... words) throws IOException {
    Path file = folder.resolve(UUID.randomUUID() + ".pack");
    try (GenerationWriter writer = new GenerationWriter()) {
      for (ContextCounts word : words) {
        writer.add(word);
      }
      writer.write(file);
    }
    return ContextVectors.open(file);
  }

  @Test
  void countsThatWaitOnDiskGiveTheSamePack() throws IOException {
    ContextCounts[] words = {
      counts("c", 1, 0, 4), counts("a", 2, 3), counts("d"), counts("b", 0, 5, 1, 7)
    };
    try (GenerationWriter writer = new GenerationWriter(2)) {
      for (ContextCounts word : words) {
        writer.add(word);
      }

      assertThat(writer.write(folder.resolve("spilt.pack")))
          .isEqualTo(vectors(words).fingerprint());
    }
  }

  /** Features 0 to 2 are each in two of the three vectors, so their IDF cancels out. */
  private ContextVectors threeWords() throws IOException {
    return vectors(counts("x", 3, 4, 0), counts("y", 12, 0, 5), counts("z", 0, 1, 1));
  }

  @Test
  void countsFiveWordsOnEachSide() {
    ContextCounter counter = new ContextCounter();
    counter.add(List.of("far a b c d a X e f g h i gone".split(" ")), 1);
    Map<String, ContextCounts> all = new HashMap<>();
    counter.drain(counts -> all.put(counts.word(), counts));

    ContextCounts x = all.get("X");
    assertThat(x.features())
        .containsExactlyInAnyOrder(
            Stream.of("a b c d e f g h i".split(" ")).mapToInt(ContextCounts::feature).toArray());
    assertThat(x.counts()[Arrays.binarySearch(x.features(), ContextCounts.feature("a"))])
        .isEqualTo(2);
  }

  @Test
  void aSentenceTakenBackLeavesNothing() {
    ContextCounter counter = new ContextCounter();
    List<ContextCounts> changes = new ArrayList<>();
    for (int sign : new int[] {-1, 1}) {
      counter.add(List.of("echo", "echo"), sign);
      counter.drain(changes::add);
    }
    assertThat(changes).extracting(change -> change.counts()[0]).containsExactly(-2, 2);
    assertThat(ContextCounts.sum("echo", changes).size()).isZero();
  }

  @Test
  void prunesCountsBelowTheLogarithmOfTheirSum() {
    // The sum is 1,000, so the threshold is exactly 3, and 3 is not below it.
    assertThat(counts("w", 994, 3, 2, 1).pruned().counts()).containsExactly(994, 3);
    // With 1,001 it is 3.0004.
    assertThat(counts("w", 995, 3, 2, 1).pruned().counts()).containsExactly(995);
    assertThat(counts("w", 8, 1, 1).pruned().counts()).containsExactly(8, 1, 1);
  }

  @Test
  void weightsByNormalisedTfIdf() throws IOException {
    // IDF is ln(4/4) = 0, ln(4/2) and ln(4/1) = 2 ln 2, so x is (0, 3, 2 × 2) / 5.
    SparseVector x =
        vectors(counts("x", 9, 3, 2), counts("y", 1, 1), counts("z", 1), counts("w", 1))
            .combine(List.of("x"));
    assertThat(x.features()).containsExactly(1, 2);
    assertThat(x.weights()).containsExactly(new float[] {0.6f, 0.8f}, within(1e-6f));
  }

  @Test
  void equationOneIsTheGeometricMeanOfSharedFeatures() throws IOException {
    // x = (3/5, 4/5, 0) and y = (12/13, 0, 5/13) share feature 0: √(36/65) = 0.744208.
    SparseVector both = threeWords().combine(List.of("x", "y"));
    assertThat(both.features()).containsExactly(0);
    assertThat(both.weights()[0]).isCloseTo(0.744208f, within(1e-6f));
    // The exponent is one over the number of words: ∛(3/5 × 3/5 × 12/13) = 0.692650.
    assertThat(threeWords().combine(List.of("x", "y", "x")).weights()[0])
        .isCloseTo(0.692650f, within(1e-6f));
    assertThat(threeWords().combine(List.of("x", "y", "z"))).isEqualTo(SparseVector.EMPTY);
  }

  @Test
  void wordOrderAndUnknownWordsMakeNoDifference() throws IOException {
    ContextVectors vectors = threeWords();
    assertThat(vectors.combine(List.of("y", "unheard", "x")))
        .isEqualTo(vectors.combine(List.of("x", "y")));
    assertThat(vectors.combine(List.of("unheard"))).isEqualTo(SparseVector.EMPTY);
  }

  @Test
  void aRareWordIsLeftOutUnlessAllAre() throws IOException {
    // The richest word has 600 features, so a word with fewer than 2 is rare.
    ContextVectors vectors =
        vectors(
            counts("rich", IntStream.range(0, 600).map(i -> 1).toArray()),
            counts("fair", 0, 1, 1),
            counts("rare", 1));
    assertThat(vectors.combine(List.of("rich", "rare")).size()).isEqualTo(600);
    assertThat(vectors.combine(List.of("rich", "fair", "rare")).features()).containsExactly(1, 2);
    assertThat(vectors.combine(List.of("rare")).features()).containsExactly(0);
  }

  @Test
  void findsTheSharedFeaturesOfLongVectors() throws IOException {
    Random random = new Random(7);
    for (int trial = 0; trial < 20; trial++) {
      int[] dense = random.ints(2000, 0, 3).toArray();
      int[] sparse = random.ints(2000, 0, 2 + 2 * trial).map(n -> n == 0 ? 1 : 0).toArray();
      ContextVectors vectors =
          vectors(
              counts("dense", dense),
              counts("sparse", sparse),
              new ContextCounts("other", new int[] {-1}, new int[] {1}));
      assertThat(vectors.combine(List.of("dense", "sparse")).features())
          .containsExactly(
              IntStream.range(0, 2000).filter(i -> dense[i] > 0 && sparse[i] > 0).toArray());
    }
  }

  @Test
  void findsSharedFeaturesThatAreSpreadLikeHashes() throws IOException {
    Random random = new Random(11);
    int[] all =
        IntStream.concat(random.ints(250), IntStream.of(Integer.MIN_VALUE, Integer.MAX_VALUE))
            .sorted()
            .toArray();
    for (int trial = 1; trial < 40; trial++) {
      int oneIn = trial;
      int[] many = Arrays.stream(all).filter(feature -> random.nextInt(3) > 0).toArray();
      int[] few =
          IntStream.concat(
                  Arrays.stream(all).filter(feature -> random.nextInt(oneIn * oneIn) == 0),
                  IntStream.of(trial % 2 == 0 ? Integer.MIN_VALUE : Integer.MAX_VALUE))
              .sorted()
              .distinct()
              .toArray();
      ContextVectors vectors =
          vectors(seenOnce("many", many), seenOnce("few", few), seenOnce("other", -1));
      assertThat(vectors.combine(List.of("many", "few")).features())
          .containsExactly(
              Arrays.stream(few).filter(one -> Arrays.binarySearch(many, one) >= 0).toArray());
    }
  }

  private static ContextCounts seenOnce(String word, int... features) {
    return new ContextCounts(word, features, Arrays.stream(features).map(one -> 1).toArray());
  }

  @Test
  void measuresDistanceAndCosineOverTheUnionOfFeatures() {
    SparseVector one = new SparseVector(new int[] {-5, 2}, new float[] {3, 4});
    SparseVector other = new SparseVector(new int[] {2, 9}, new float[] {4, 3});
    assertThat(one.squaredDistance(other)).isEqualTo(18);
    assertThat(one.cosine(other)).isEqualTo(16 / 25.0);
    assertThat(one.cosine(SparseVector.EMPTY)).isZero();
  }
}
