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

  private static final int GUESSES = 4;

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
    Arrays.setAll(logSums, i -> logWeights.get(starts[members[0]] + i));
    for (int i = 1; i < members.length; i++) {
      size = intersect(members[i], shared, logSums, size);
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
    int[] places = places(word, shared, size);
    int kept = 0;
    for (int i = 0; i < size; i++) {
      if (features.get(places[i]) == shared[i]) {
        shared[kept] = shared[i];
        logSums[kept++] = logSums[i] + logWeights.get(places[i]);
      }
    }
    return kept;
  }

  /**
   * Where among the word's features each of some others is, if it is there at all. No guess waits
   * for another feature's, so the processor fetches many at once.
   */
  private int[] places(int word, int[] others, int size) {
    int[] places = new int[size];
    int first = starts[word];
    int last = starts[word + 1] - 1;
    double density = sizeOf(word) / HASHES;
    Arrays.fill(places, first);
    // Features are hashes, and so are evenly spread.
    for (int guess = 0; guess < GUESSES; guess++) {
      for (int i = 0; i < size; i++) {
        int ahead = (int) ((others[i] - (double) features.get(places[i])) * density);
        places[i] = Math.max(first, Math.min(last, places[i] + ahead));
      }
    }
    for (int i = 0; i < size; i++) {
      while (places[i] > first && features.get(places[i]) > others[i]) {
        places[i]--;
      }
      while (places[i] < last && features.get(places[i]) < others[i]) {
        places[i]++;
      }
    }
    return places;
  }

  private int sizeOf(int word) {
    return starts[word + 1] - starts[word];
  }
}
