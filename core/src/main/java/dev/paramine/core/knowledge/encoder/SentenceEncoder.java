package dev.paramine.core.knowledge.encoder;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import dev.paramine.core.store.packs.Pack;
import dev.paramine.core.store.packs.PackFormat;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Reads sentences with the neural encoder, on the caller's thread. Thread-safe. */
public final class SentenceEncoder {
  /** The format of the built-in pack. */
  public static final PackFormat FORMAT = new PackFormat("encoder", 1);

  /** The last layer is tuned to say what a sentence means; earlier ones tell words apart better. */
  private static final List<Integer> LAYERS = List.of(1, 3, Network.LAYERS - 1);

  private static final int MOST_POSITIONS = 510;
  private static final int CACHED_TOKENS = 50_000;

  private final Network network = new Network(Pack.builtIn(SentenceEncoder.class, FORMAT));
  private final LoadingCache<List<String>, List<List<Embedding>>> encodings =
      Caffeine.newBuilder()
          .executor(Runnable::run)
          .maximumWeight(CACHED_TOKENS)
          .weigher((List<String> tokens, List<List<Embedding>> layers) -> tokens.size())
          .build(this::compute);

  private static final class Shared {
    static final SentenceEncoder ENCODER = new SentenceEncoder();
  }

  private SentenceEncoder() {}

  /** The JVM's one encoder. */
  public static SentenceEncoder shared() {
    return Shared.ENCODER;
  }

  /**
   * The vector of each token in its sentence, at each of several depths of the network.
   *
   * @param tokens at most 510
   */
  public List<List<Embedding>> encodeTokens(List<String> tokens) {
    return encodings.get(List.copyOf(tokens));
  }

  private List<List<Embedding>> compute(List<String> tokens) {
    List<List<Integer>> split = tokens.stream().map(WordVectors.builtIn().pieces::split).toList();
    boolean fits = split.stream().mapToInt(List::size).sum() <= MOST_POSITIONS;
    int mostEach = fits ? MOST_POSITIONS : MOST_POSITIONS / tokens.size();
    List<Integer> pieces = new ArrayList<>();
    int[] starts = new int[tokens.size() + 1];
    for (int i = 0; i < tokens.size(); i++) {
      split.get(i).stream().limit(mostEach).forEach(pieces::add);
      starts[i + 1] = pieces.size();
    }
    List<float[][]> outputs = network.run(List.of(pieces));
    return LAYERS.stream().map(layer -> ofTokens(outputs.get(layer), starts)).toList();
  }

  private static List<Embedding> ofTokens(float[][] rows, int[] starts) {
    List<Embedding> pieces =
        IntStream.range(1, rows.length - 1).mapToObj(row -> Embedding.quantize(rows[row])).toList();
    return IntStream.range(1, starts.length)
        .mapToObj(i -> pieces.subList(starts[i - 1], starts[i]))
        .map(own -> own.size() == 1 ? own.get(0) : Embedding.sum(own))
        .toList();
  }

  /** For the word vectors, which need no cache. */
  Network network() {
    return network;
  }
}
