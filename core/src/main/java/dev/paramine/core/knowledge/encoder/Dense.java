package dev.paramine.core.knowledge.encoder;

import dev.paramine.core.store.packs.Pack;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** A fully connected layer of the {@link Network}. Thread-safe. */
final class Dense {
  /** A row for each input. */
  private final float[][] weights;

  private final float[] bias;

  /** Reads a byte for each weight, and a scale and a bias for each output. */
  Dense(Pack pack, String name) {
    bias = floats(pack, name + ".bias");
    float[] scales = floats(pack, name + ".scale");
    ByteBuffer bytes = pack.section(name + ".weight");
    weights = new float[bytes.remaining() / bias.length][bias.length];
    for (float[] row : weights) {
      for (int i = 0; i < row.length; i++) {
        row[i] = bytes.get() * scales[i];
      }
    }
  }

  /** A section that holds only numbers, in the byte order of an ONNX file. */
  static float[] floats(Pack pack, String name) {
    ByteBuffer section = pack.section(name).order(ByteOrder.LITTLE_ENDIAN);
    float[] values = new float[section.remaining() / Float.BYTES];
    section.asFloatBuffer().get(values);
    return values;
  }

  /** The outputs for each row of inputs. All rows pass by some weights while those are cached. */
  float[][] apply(float[][] inputs) {
    float[][] outputs = new float[inputs.length][];
    for (int row = 0; row < inputs.length; row++) {
      outputs[row] = bias.clone();
    }
    for (int first = 0; first < weights.length; first += 4) {
      for (int row = 0; row < inputs.length; row++) {
        addFour(inputs[row], first, outputs[row]);
      }
    }
    return outputs;
  }

  /** The JIT turns this loop into vector instructions, but no longer one. */
  private void addFour(float[] input, int first, float[] output) {
    float a = input[first];
    float b = input[first + 1];
    float c = input[first + 2];
    float d = input[first + 3];
    float[] ofA = weights[first];
    float[] ofB = weights[first + 1];
    float[] ofC = weights[first + 2];
    float[] ofD = weights[first + 3];
    for (int i = 0; i < output.length; i++) {
      output[i] += a * ofA[i] + b * ofB[i] + c * ofC[i] + d * ofD[i];
    }
  }
}
