package dev.paramine.core.statements.vectors;

import dev.paramine.core.analysis.text.Words;
import dev.paramine.core.store.packs.IntLists;
import dev.paramine.core.store.packs.PackWriter;
import dev.paramine.core.store.packs.StringTable;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import java.io.Closeable;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.IOSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Turns pruned counts into a vectors pack. A feature's weight is its count times ln(vectors /
 * vectors with the feature), and each vector is scaled to unit length. The pack's bytes do not
 * depend on the order in which words were added. The counts of a large corpus wait on disk, so the
 * heap grows only with the vocabulary.
 */
public final class GenerationWriter implements Closeable {
  /** Features, at eight bytes each. The glosses and a small corpus need no file. */
  private static final int MOST_ON_HEAP = 8_000_000;

  private final SortedMap<String, IOSupplier<ContextCounts>> byWord = new TreeMap<>();
  private final Int2IntOpenHashMap vectorsWith = new Int2IntOpenHashMap();
  private int vectors;
  private long room;
  private @Nullable CountsFile waiting;

  /** One without any words yet. */
  public GenerationWriter() {
    this(MOST_ON_HEAP);
  }

  GenerationWriter(int mostOnHeap) {
    room = mostOnHeap;
  }

  /** Writes and opens the generation of the glosses and a few sentences. */
  public static ContextVectors learn(List<String> sentences, Path file) throws IOException {
    ContextCounter counter = new ContextCounter();
    sentences.forEach(sentence -> counter.add(Words.of(sentence), 1));
    List<ContextCounts> learnt = new ArrayList<>();
    counter.drain(learnt::add);
    try (GenerationWriter generation = new GenerationWriter()) {
      for (ContextCounts counts : learnt) {
        generation.add(Glosses.builtIn().addAndPrune(counts));
      }
      Glosses.builtIn().complete(generation);
      generation.write(file);
    }
    return ContextVectors.open(file);
  }

  /** Writes a pack that has no words. */
  public static void writeEmpty(Path file) throws IOException {
    try (GenerationWriter generation = new GenerationWriter()) {
      generation.write(file);
    }
  }

  /** Takes a word's pruned counts, once for each word. */
  public void add(ContextCounts pruned) throws IOException {
    room -= pruned.size();
    if (room >= 0) {
      byWord.put(pruned.word(), () -> pruned);
    } else {
      waiting = waiting == null ? new CountsFile() : waiting;
      byWord.put(pruned.word(), waiting.add(pruned));
    }
    vectors += pruned.size() > 0 ? 1 : 0;
    for (int feature : pruned.features()) {
      vectorsWith.addTo(feature, 1);
    }
  }

  boolean has(String word) {
    return byWord.containsKey(word);
  }

  /** Writes the pack and returns its fingerprint. */
  public String write(Path file) throws IOException {
    double[] idf = new double[vectors + 1];
    for (int with = 1; with <= vectors; with++) {
      idf[with] = StrictMath.log((double) vectors / with);
    }
    try (PackWriter pack = new PackWriter(file, ContextVectors.FORMAT)) {
      DataOutputStream logWeights = pack.section("log-weights");
      for (IOSupplier<ContextCounts> counts : byWord.values()) {
        writeLogWeights(counts.get(), idf, logWeights);
      }
      DataOutputStream features = pack.section("features");
      List<String> words = new ArrayList<>();
      int[] starts = new int[vectors + 1];
      for (Map.Entry<String, IOSupplier<ContextCounts>> word : byWord.entrySet()) {
        int kept = writeFeatures(word.getValue().get(), features);
        if (kept > 0) {
          starts[words.size() + 1] = Math.addExact(starts[words.size()], kept);
          words.add(word.getKey());
        }
      }
      IntLists.write(pack.section("starts"), List.of(Arrays.copyOf(starts, words.size() + 1)));
      StringTable.write(pack.section("words"), words);
      return pack.commit();
    }
  }

  /** Writes logarithms, which Equation 1 only has to add. */
  private void writeLogWeights(ContextCounts counts, double[] idf, DataOutputStream out)
      throws IOException {
    double[] weights = new double[counts.size()];
    double squares = 0;
    for (int i = 0; i < weights.length; i++) {
      weights[i] = counts.counts()[i] * idf[vectorsWith.get(counts.features()[i])];
      squares += weights[i] * weights[i];
    }
    for (int i = 0; i < weights.length; i++) {
      if (hasWeight(counts, i)) {
        out.writeFloat((float) StrictMath.log(weights[i] / Math.sqrt(squares)));
      }
    }
  }

  /** Returns how many it wrote. */
  private int writeFeatures(ContextCounts counts, DataOutputStream out) throws IOException {
    int kept = 0;
    for (int i = 0; i < counts.size(); i++) {
      if (hasWeight(counts, i)) {
        out.writeInt(counts.features()[i]);
        kept++;
      }
    }
    return kept;
  }

  private boolean hasWeight(ContextCounts counts, int i) {
    return counts.counts()[i] > 0 && vectorsWith.get(counts.features()[i]) < vectors;
  }

  @Override
  public void close() throws IOException {
    IOUtils.close(waiting);
  }
}
