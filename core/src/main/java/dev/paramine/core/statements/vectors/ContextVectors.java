package dev.paramine.core.statements.vectors;

import dev.paramine.core.store.packs.IntLists;
import dev.paramine.core.store.packs.Pack;
import dev.paramine.core.store.packs.PackFormat;
import dev.paramine.core.store.packs.StringTable;
import dev.paramine.core.store.state.Memo;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** One generation of context vectors, read in place from its pack. Thread-safe. */
public final class ContextVectors {
  /** The format of a vectors pack. */
  public static final PackFormat FORMAT = new PackFormat("vectors", 1);

  /** A word is rare below this many features, or in a small corpus below a share of the most. */
  private static final int RARE_FEATURES = 100;

  private static final int RARE_SHARE = 300;

  private static final double HASHES = 0x1p32;

  private final String fingerprint;
  private final int fewestFeatures;
  private final StringTable words;
  private final int[] starts;
  private final IntBuffer features;
  private final FloatBuffer logWeights;
  private final Memo<String, OptionalInt> indexes;

  private ContextVectors(Pack pack) {
    fingerprint = pack.fingerprint();
    words = new StringTable(pack.section("words"));
    starts = new IntLists(pack.section("starts")).get(0);
    int most = IntStream.range(0, words.size()).map(this::sizeOf).max().orElse(0);
    fewestFeatures = Math.min(RARE_FEATURES, most / RARE_SHARE);
    features = pack.section("features").asIntBuffer();
    logWeights = pack.section("log-weights").asFloatBuffer();
    indexes = new Memo<>(words::indexOf);
  }

  /** Opens a pack that {@link GenerationWriter} wrote. */
  public static ContextVectors open(Path file) {
    return new ContextVectors(Pack.open(file, FORMAT));
  }

  /** A hash of the pack. */
  public String fingerprint() {
    return fingerprint;
  }

  /** How many words have a vector. */
  public int size() {
    return words.size();
  }

  /**
   * Equation 1: each feature's geometric mean over the words, so that only features of every word
   * survive. One unknown or rare word would erase nearly all of them, and make its sentence look
   * like any other with such a word. So unknown words are left out, and rare ones unless all are.
   */
  public SparseVector combine(List<String> pseudoSentence) {
    List<Integer> known =
        pseudoSentence.stream()
            .map(indexes::get)
            .filter(OptionalInt::isPresent)
            .map(OptionalInt::getAsInt)
            .sorted(Comparator.comparingInt(this::sizeOf).thenComparing(Comparator.naturalOrder()))
            .toList();
    List<Integer> common = known.stream().filter(word -> sizeOf(word) >= fewestFeatures).toList();
    int[] members =
        (common.isEmpty() ? known : common).stream().mapToInt(Integer::intValue).toArray();
    if (members.length == 0) {
      return SparseVector.EMPTY;
    }
    // The shortest vector goes first, and each further word can only remove features.
    int size = sizeOf(members[0]);
    int[] shared = new int[size];
    features.get(starts[members[0]], shared);
    double[] logSums = new double[size];
    for (int word : members) {
      size = intersect(word, shared, logSums, size);
    }
    float[] weights = new float[size];
    for (int i = 0; i < size; i++) {
      weights[i] = (float) StrictMath.exp(logSums[i] / members.length);
    }
    return new SparseVector(Arrays.copyOf(shared, size), weights);
  }

  /**
   * Keeps the features that the word has too, adds its logarithms, and returns how many are left.
   */
  private int intersect(int word, int[] shared, double[] logSums, int size) {
    int kept = 0;
    int at = starts[word];
    int end = starts[word + 1];
    double density = sizeOf(word) / HASHES;
    for (int i = 0; i < size && at < end; i++) {
      at = firstAtLeast(shared[i], at, end, density);
      if (at < end && features.get(at) == shared[i]) {
        shared[kept] = shared[i];
        logSums[kept++] = logSums[i] + logWeights.get(at);
      }
    }
    return kept;
  }

  private int sizeOf(int word) {
    return starts[word + 1] - starts[word];
  }

  /**
   * Features are hashes and so are evenly spread. Two guesses from their values land next to it.
   *
   * @param density the word's features for each possible value
   */
  private int firstAtLeast(int feature, int from, int end, double density) {
    int at = from;
    for (int guess = 0; guess < 2; guess++) {
      long ahead = (long) ((feature - (double) features.get(at)) * density);
      at = (int) Math.max(from, Math.min(end - 1, at + ahead));
    }
    while (at > from && features.get(at - 1) >= feature) {
      at--;
    }
    while (at < end && features.get(at) < feature) {
      at++;
    }
    return at;
  }
}
