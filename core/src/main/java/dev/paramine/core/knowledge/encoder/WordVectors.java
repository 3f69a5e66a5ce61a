package dev.paramine.core.knowledge.encoder;

import dev.paramine.core.store.packs.Pack;
import dev.paramine.core.store.packs.PackFormat;
import dev.paramine.core.store.packs.PackWriter;
import dev.paramine.core.store.state.Memo;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SortedMap;
import java.util.stream.IntStream;

/**
 * Each word piece as the encoder sees it alone, less the mean of them all. Looking these up is
 * hundreds of times cheaper than encoding a sentence. Thread-safe.
 */
public final class WordVectors {
  /** The format of the built-in pack. */
  public static final PackFormat FORMAT = new PackFormat("word-vectors", 1);

  private static final int BATCH = 16;

  final WordPieces pieces;

  private final Pack pack;
  private final ByteBuffer table;
  private final Memo<String, Embedding> words;

  private static final class BuiltIn {
    static final WordVectors VECTORS = new WordVectors(Pack.builtIn(WordVectors.class, FORMAT));
  }

  private WordVectors(Pack pack) {
    this.pack = pack;
    pieces = new WordPieces(pack);
    table = pack.section("pieces");
    words = new Memo<>(this::compute);
  }

  /** The vectors that the build made. */
  public static WordVectors builtIn() {
    return BuiltIn.VECTORS;
  }

  /** Encodes the whole vocabulary into a pack. */
  public static void write(Path file) throws IOException {
    SortedMap<String, Integer> vocabulary = ModelFile.vocabulary();
    int size = vocabulary.size();
    List<float[]> vectors =
        IntStream.range(0, (size + BATCH - 1) / BATCH)
            .parallel()
            .mapToObj(batch -> IntStream.range(batch * BATCH, Math.min(size, (batch + 1) * BATCH)))
            .map(ids -> SentenceEncoder.shared().network().means(ids.mapToObj(List::of).toList()))
            .flatMap(Arrays::stream)
            .toList();
    float[] mean = new float[Embedding.DIMENSIONS];
    for (float[] vector : vectors) {
      for (int i = 0; i < mean.length; i++) {
        mean[i] += vector[i] / size;
      }
    }
    try (PackWriter writer = new PackWriter(file, FORMAT)) {
      WordPieces.write(vocabulary, writer);
      DataOutputStream out = writer.section("pieces");
      for (float[] vector : vectors) {
        for (int i = 0; i < mean.length; i++) {
          vector[i] -= mean[i];
        }
        out.write(Embedding.quantize(vector).values());
      }
      writer.commit();
    }
  }

  /** A hash of the vectors. */
  public String fingerprint() {
    return pack.fingerprint();
  }

  /** A word's vector: the sum of its pieces'. */
  public Embedding of(String word) {
    return words.get(word);
  }

  /**
   * How rare a word is in English, as its place in the encoder's vocabulary, which lists common
   * words first. A word that it lacks comes after them all.
   */
  public static int rank(String word) {
    List<Integer> pieces = builtIn().pieces.split(word);
    return pieces.size() == 1 && pieces.get(0) != WordPieces.UNKNOWN
        ? Math.max(1, pieces.get(0) - WordPieces.FIRST_WORD)
        : builtIn().pieces.size();
  }

  private Embedding compute(String word) {
    List<Embedding> parts = new ArrayList<>();
    for (int piece : pieces.split(word)) {
      byte[] values = new byte[Embedding.DIMENSIONS];
      table.get(piece * values.length, values);
      parts.add(Embedding.of(values));
    }
    return Embedding.sum(parts);
  }
}
