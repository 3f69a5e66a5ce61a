package dev.paramine.core.statements.vectors;

import it.unimi.dsi.fastutil.ints.Int2IntMap;
import it.unimi.dsi.fastutil.ints.Int2IntMaps;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import java.util.Arrays;

/**
 * How often each feature was seen near a word, or a signed change to that.
 *
 * @param features in ascending order; see {@link #feature}
 * @param counts never zero
 */
@SuppressWarnings("ArrayRecordComponent") // Flink stores arrays compactly; never compared.
public record ContextCounts(String word, int[] features, int[] counts) {
  /**
   * The feature that stands for a neighbouring word: its 32-bit FNV-1a hash. Subtasks then need no
   * shared dictionary, at the price that about one word in 4,000 of a million shares its feature.
   */
  public static int feature(String word) {
    int hash = 0x811c9dc5;
    for (int i = 0; i < word.length(); i++) {
      hash = (hash ^ word.charAt(i)) * 0x01000193;
    }
    return hash;
  }

  /** Adds up changes to one word's counts. */
  public static ContextCounts sum(String word, Iterable<ContextCounts> changes) {
    Int2IntOpenHashMap total = new Int2IntOpenHashMap();
    for (ContextCounts change : changes) {
      total.ensureCapacity(change.features.length);
      for (int i = 0; i < change.features.length; i++) {
        total.addTo(change.features[i], change.counts[i]);
      }
    }
    return of(word, total);
  }

  static ContextCounts of(String word, Int2IntMap counts) {
    long[] entries = new long[counts.size()];
    int size = 0;
    for (Int2IntMap.Entry entry : Int2IntMaps.fastIterable(counts)) {
      if (entry.getIntValue() != 0) {
        entries[size++] =
            (long) entry.getIntKey() << 32 | Integer.toUnsignedLong(entry.getIntValue());
      }
    }
    Arrays.sort(entries, 0, size);
    ContextCounts sorted = new ContextCounts(word, new int[size], new int[size]);
    for (int i = 0; i < size; i++) {
      sorted.features[i] = (int) (entries[i] >> 32);
      sorted.counts[i] = (int) entries[i];
    }
    return sorted;
  }

  /** How many features there are. */
  public int size() {
    return features.length;
  }

  /** Without the features whose count is below log10 of the sum of all counts. */
  ContextCounts pruned() {
    long sum = 0;
    for (int count : counts) {
      sum += count;
    }
    double threshold = StrictMath.log10((double) sum);
    int[] keptFeatures = new int[size()];
    int[] keptCounts = new int[size()];
    int kept = 0;
    for (int i = 0; i < size(); i++) {
      if (counts[i] >= threshold) {
        keptFeatures[kept] = features[i];
        keptCounts[kept++] = counts[i];
      }
    }
    return new ContextCounts(
        word, Arrays.copyOf(keptFeatures, kept), Arrays.copyOf(keptCounts, kept));
  }
}
