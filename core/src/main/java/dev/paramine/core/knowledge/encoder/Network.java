package dev.paramine.core.knowledge.encoder;

import dev.paramine.core.store.packs.Pack;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The encoder's neural network, a small BERT. Java rounds each step alike on every processor, and
 * the steps have a fixed order, so a text always gives the same bits. A native runtime is about
 * three times as fast, but chooses its arithmetic by the processor. Thread-safe.
 */
final class Network {
  static final int LAYERS = 6;

  private final Table words;
  private final Table positions;
  private final Table segments;
  private final Norm norm;
  private final List<Layer> layers;

  /** Vectors by number, at an unsigned byte a dimension. */
  private record Table(ByteBuffer bytes, float scale, int zero) {
    static Table of(Pack pack, String name) {
      String prefix = "embeddings." + name + "_embeddings";
      return new Table(
          pack.section(prefix + ".weight"),
          Dense.floats(pack, prefix + ".scale")[0],
          pack.section(prefix + ".zero").getInt());
    }

    void add(int number, float[] sum) {
      for (int i = 0; i < sum.length; i++) {
        sum[i] += (Byte.toUnsignedInt(bytes.get(number * sum.length + i)) - zero) * scale;
      }
    }
  }

  /** From the pack that {@link ModelFile} writes. */
  Network(Pack pack) {
    words = Table.of(pack, "word");
    positions = Table.of(pack, "position");
    segments = Table.of(pack, "token_type");
    norm = new Norm(pack, "embeddings");
    layers =
        IntStream.range(0, LAYERS).mapToObj(n -> new Layer(pack, "encoder.layer." + n)).toList();
  }

  /**
   * Each layer's output for some equally long texts: text after text, a row for its start, for each
   * of its pieces and for its end. A text's rows do not depend on the other texts.
   */
  List<float[][]> run(List<List<Integer>> texts) {
    int length = texts.get(0).size() + 2;
    float[][] rows = new float[texts.size() * length][Embedding.DIMENSIONS];
    float[][] places = new float[rows.length][Embedding.DIMENSIONS];
    for (int row = 0; row < rows.length; row++) {
      int at = row % length;
      int end = at == 0 ? WordPieces.START : WordPieces.END;
      words.add(at == 0 || at == length - 1 ? end : texts.get(row / length).get(at - 1), rows[row]);
      segments.add(0, places[row]);
      positions.add(at, places[row]);
    }
    rows = norm.ofSum(rows, places);
    List<float[][]> outputs = new ArrayList<>();
    for (Layer layer : layers) {
      rows = layer.apply(rows, length);
      outputs.add(rows);
    }
    return outputs;
  }

  /** The mean row of each of some equally long texts, after the last layer. */
  float[][] means(List<List<Integer>> texts) {
    float[][] rows = run(texts).get(LAYERS - 1);
    int length = rows.length / texts.size();
    float[][] means = new float[texts.size()][Embedding.DIMENSIONS];
    for (int row = 0; row < rows.length; row++) {
      for (int i = 0; i < Embedding.DIMENSIONS; i++) {
        means[row / length][i] += rows[row][i] / length;
      }
    }
    return means;
  }
}
