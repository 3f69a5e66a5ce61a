package dev.paramine.core.knowledge.encoder;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.google.protobuf.ByteString;
import com.google.protobuf.UnknownFieldSet;
import dev.paramine.core.store.packs.PackWriter;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/** Reads the encoder as it is published, an ONNX file and a vocabulary. Only the build does. */
public final class ModelFile {
  // The numbers of fields in ONNX's protocol buffers.
  private static final int MODEL_GRAPH = 7;
  private static final int GRAPH_NODE = 1;
  private static final int GRAPH_TENSOR = 5;
  private static final int NODE_INPUT = 1;
  private static final int NODE_NAME = 3;
  private static final int TENSOR_FLOATS = 4;
  private static final int TENSOR_INTEGERS = 5;
  private static final int TENSOR_NAME = 8;
  private static final int TENSOR_BYTES = 9;

  private static final String PRODUCT = "/MatMul_quant";
  private static final String QUANTIZED = "_quantized";

  private final Map<String, UnknownFieldSet> tensors = new TreeMap<>();

  private ModelFile() {}

  /** Writes the weights as a pack, with a section for each tensor. */
  public static void writeWeights(Path file) throws IOException {
    try (InputStream in = open(".onnx");
        PackWriter pack = new PackWriter(file, SentenceEncoder.FORMAT)) {
      UnknownFieldSet model = UnknownFieldSet.parseFrom(in);
      new ModelFile().copy(UnknownFieldSet.parseFrom(first(model, MODEL_GRAPH)), pack);
      pack.commit();
    }
  }

  /** The number of each word piece. */
  static SortedMap<String, Integer> vocabulary() throws IOException {
    try (InputStream in = open("-tokenizer.json")) {
      JsonNode tokenizer = new JsonMapper().readTree(in);
      SortedMap<String, Integer> ids = new TreeMap<>();
      tokenizer.at("/model/vocab").forEachEntry((piece, id) -> ids.put(piece, id.intValue()));
      return ids;
    }
  }

  private void copy(UnknownFieldSet graph, PackWriter pack) throws IOException {
    for (ByteString bytes : all(graph, GRAPH_TENSOR)) {
      UnknownFieldSet tensor = UnknownFieldSet.parseFrom(bytes);
      tensors.put(first(tensor, TENSOR_NAME).toStringUtf8(), tensor);
    }
    for (String name : tensors.keySet()) {
      if (name.endsWith(".bias") || name.endsWith(".LayerNorm.weight")) {
        field(name, TENSOR_BYTES).writeTo(pack.section(name));
      } else if (name.endsWith("_embeddings.weight" + QUANTIZED)) {
        String table = name.replace(".weight" + QUANTIZED, "");
        copyWeights(table + ".weight", table, pack);
        int zero = field(table + ".weight_zero_point", TENSOR_INTEGERS).newCodedInput().readInt32();
        pack.section(table + ".zero").writeInt(zero);
      }
    }
    // A layer's matrix has only a serial number for a name, and zero stands for zero in it.
    for (ByteString bytes : all(graph, GRAPH_NODE)) {
      UnknownFieldSet node = UnknownFieldSet.parseFrom(bytes);
      for (ByteString name : all(node, NODE_NAME)) {
        if (name.toStringUtf8().endsWith(PRODUCT)) {
          copyWeights(
              all(node, NODE_INPUT).get(1).toStringUtf8().replace(QUANTIZED, ""),
              name.toStringUtf8().substring(1).replace(PRODUCT, "").replace('/', '.'),
              pack);
        }
      }
    }
  }

  private void copyWeights(String from, String to, PackWriter pack) throws IOException {
    field(from + QUANTIZED, TENSOR_BYTES).writeTo(pack.section(to + ".weight"));
    field(from + "_scale", TENSOR_FLOATS).writeTo(pack.section(to + ".scale"));
  }

  private ByteString field(String tensor, int number) {
    return first(requireNonNull(tensors.get(tensor), tensor), number);
  }

  private static ByteString first(UnknownFieldSet message, int number) {
    return all(message, number).get(0);
  }

  private static List<ByteString> all(UnknownFieldSet message, int number) {
    return message.getField(number).getLengthDelimitedList();
  }

  private static InputStream open(String ending) {
    String name = "/all-minilm-l6-v2-q" + ending;
    return requireNonNull(ModelFile.class.getResourceAsStream(name), name);
  }
}
