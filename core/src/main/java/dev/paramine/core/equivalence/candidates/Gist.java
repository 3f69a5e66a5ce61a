package dev.paramine.core.equivalence.candidates;

import dev.paramine.core.analysis.text.Words;
import dev.paramine.core.equivalence.claims.Node;
import dev.paramine.core.equivalence.wordings.Match;
import dev.paramine.core.equivalence.wordings.Reading;
import dev.paramine.core.knowledge.encoder.Embedding;
import dev.paramine.core.knowledge.encoder.WordVectors;
import dev.paramine.core.knowledge.lexicon.Lexicon;
import dev.paramine.core.store.state.Memo;
import it.unimi.dsi.fastutil.HashCommon;
import java.util.List;

/**
 * Cheap signs of what a template says, by which a rewording comes near although it shares no word.
 */
final class Gist {
  private static final float SYNONYMS = 0.5f;
  private static final float MEANINGS = 0.8f;
  private static final float MINOR = 0.3f;

  /** Every template has a little of this word, so that those with hardly any others meet. */
  private static final String COMMON_GROUND = "located";

  private static final float COMMON_WEIGHT = 0.25f;

  /** With more words, the shared ones bring a rewording near without the help of the meanings. */
  private static final int MOST_WORDS = 7;

  private static final Memo<String, Embedding> WIDENED = new Memo<>(Gist::widen);

  private Gist() {}

  /** The sum of its words' vectors, each drawn towards its synonyms, and of its meanings' names. */
  static Embedding vector(Reading reading) {
    float[] sum = new float[Embedding.DIMENSIONS];
    add(sum, WIDENED.get(COMMON_GROUND), COMMON_WEIGHT);
    for (Node node : reading.claim().nodes().values()) {
      if (!node.is(Node.Sort.SLOT) && !node.is(Node.Sort.PRONOUN)) {
        add(
            sum,
            WIDENED.get(node.word()),
            node.idle() || reading.claim().isMinor(node) ? MINOR : 1);
      }
    }
    List<String> names =
        matches(reading).stream()
            .filter(match -> !match.nodes().isEmpty())
            .map(match -> match.meaning().name())
            .distinct()
            .toList();
    names.forEach(name -> add(sum, WIDENED.get(name), MEANINGS / Math.sqrt(names.size())));
    return Embedding.quantize(sum);
  }

  /** The names of the meanings that its {@link #keys} are of. */
  static List<String> meanings(Reading reading) {
    return matches(reading).stream().map(match -> match.meaning().name()).toList();
  }

  /**
   * For each wording that it has, a hash of the meaning and of the other words. Two templates with
   * one in common are most likely equivalent. Those that leave the fewest other words come first.
   */
  static int[] keys(Reading reading, int most) {
    return matches(reading).stream()
        .mapToLong(
            match -> {
              List<String> rest =
                  reading.claim().nodes().values().stream()
                      .filter(
                          node ->
                              !match.nodes().contains(node.leaf())
                                  && !node.idle()
                                  && !node.is(Node.Sort.SLOT)
                                  && !node.is(Node.Sort.PRONOUN))
                      .map(Node::word)
                      .sorted()
                      .toList();
              int key =
                  HashCommon.murmurHash3(31 * match.meaning().name().hashCode() + rest.hashCode())
                      | 1;
              return (2L * rest.size() + (match.guessed() ? 1 : 0)) << Integer.SIZE
                  | Integer.toUnsignedLong(key);
            })
        .sorted()
        .mapToInt(ranked -> (int) ranked)
        .distinct()
        .limit(most)
        .toArray();
  }

  private static List<Match> matches(Reading reading) {
    return reading.claim().nodes().size() - reading.slots().size() > MOST_WORDS
        ? List.of()
        : reading.matches();
  }

  private static Embedding widen(String text) {
    float[] sum = new float[Embedding.DIMENSIONS];
    List<String> words = List.of(text.split(" "));
    add(
        sum,
        sumOf(
            words.stream()
                .filter(word -> words.size() == 1 || !Words.isFunctionWord(word))
                .toList()),
        1);
    add(sum, sumOf(Lexicon.builtIn().synonyms(text)), SYNONYMS);
    return Embedding.quantize(sum);
  }

  private static Embedding sumOf(List<String> words) {
    return Embedding.sum(words.stream().map(WordVectors.builtIn()::of).toList());
  }

  private static void add(float[] sum, Embedding vector, double weight) {
    float scale = (float) (weight / Math.sqrt(Math.max(1, vector.squaredLength())));
    byte[] values = vector.values();
    for (int i = 0; i < sum.length; i++) {
      sum[i] += scale * values[i];
    }
  }
}
