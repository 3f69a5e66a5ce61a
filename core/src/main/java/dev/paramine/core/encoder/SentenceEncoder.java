package dev.paramine.core.encoder;

import ai.onnxruntime.OnnxTensor;
import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtLoggingLevel;
import ai.onnxruntime.OrtSession;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import dev.paramine.schemas.Ids;
import java.io.IOException;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** Embeds sentences with the neural encoder, on the caller's thread. Thread-safe. */
public final class SentenceEncoder {
  private static final int MOST_PIECES = 126;
  private static final int CACHED_SENTENCES = 200_000;

  private final OrtEnvironment runtime =
      OrtEnvironment.getEnvironment(OrtLoggingLevel.ORT_LOGGING_LEVEL_ERROR);
  private final OrtSession session;
  private final LoadingCache<String, Embedding> embeddings =
      Caffeine.newBuilder()
          .executor(Runnable::run)
          .maximumSize(CACHED_SENTENCES)
          .build(this::compute);

  private static final class Shared {
    static final SentenceEncoder ENCODER = new SentenceEncoder();
  }

  private SentenceEncoder() {
    try (OrtSession.SessionOptions options = new OrtSession.SessionOptions()) {
      runtime.setTelemetry(false);
      options.setIntraOpNumThreads(1);
      session = runtime.createSession(WordPieces.modelFile(".onnx"), options);
    } catch (OrtException | IOException e) {
      throw new IllegalStateException("the sentence encoder cannot be loaded", e);
    }
  }

  /** The JVM's one encoder, loaded at the first call. */
  public static SentenceEncoder shared() {
    return Shared.ENCODER;
  }

  /** The mean of the vectors of the text's first 126 word pieces. */
  public Embedding encode(String text) {
    return embeddings.get(text);
  }

  /** A hash of a probe sentence's embedding: int8 arithmetic may differ between processors. */
  public String fingerprint() {
    return Ids.of(
        Arrays.toString(encode("In 1903 the brothers flew twice before lunch.").values()));
  }

  /** Always a batch of one, since the int8 model's output depends on what else is in the batch. */
  private Embedding compute(String text) {
    List<Integer> pieces = WordPieces.MINI_LM.split(text);
    return Embedding.quantize(
        run(List.of(pieces.subList(0, Math.min(MOST_PIECES, pieces.size()))))[0]);
  }

  /** The mean token vector of each of a batch of equally long inputs. */
  float[][] run(List<List<Integer>> batch) {
    int length = batch.get(0).size() + 2;
    long[][] ids = new long[batch.size()][length];
    long[][] mask = new long[batch.size()][length];
    for (int row = 0; row < ids.length; row++) {
      ids[row][0] = WordPieces.START;
      for (int i = 1; i < length - 1; i++) {
        ids[row][i] = batch.get(row).get(i - 1);
      }
      ids[row][length - 1] = WordPieces.END;
      Arrays.fill(mask[row], 1);
    }
    try (OnnxTensor idTensor = OnnxTensor.createTensor(runtime, ids);
        OnnxTensor maskTensor = OnnxTensor.createTensor(runtime, mask);
        OnnxTensor typeTensor = OnnxTensor.createTensor(runtime, new long[ids.length][length]);
        OrtSession.Result result =
            session.run(
                Map.of(
                    "input_ids",
                    idTensor,
                    "attention_mask",
                    maskTensor,
                    "token_type_ids",
                    typeTensor))) {
      FloatBuffer tokens = ((OnnxTensor) result.get(0)).getFloatBuffer();
      float[][] means = new float[ids.length][Embedding.DIMENSIONS];
      for (float[] mean : means) {
        for (int i = 0; i < length * mean.length; i++) {
          mean[i % mean.length] += tokens.get() / length;
        }
      }
      return means;
    } catch (OrtException e) {
      throw new IllegalStateException("the sentence encoder failed", e);
    }
  }
}
