package dev.paramine.core.knowledge.encoder;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

class SentenceEncoderTest {
  private static final WordPieces PIECES = WordVectors.builtIn().pieces;

  private static List<Embedding> lastLayer(String sentence) {
    return SentenceEncoder.shared().encodeTokens(List.of(sentence.split(" "))).get(2);
  }

  @Test
  void splitsIntoTheModelsWordPieces() {
    // hello , world ! as in BERT's uncased vocabulary
    assertThat(PIECES.split("Héllo,\u00a0WORLD!")).containsExactly(7592, 1010, 2088, 999);
    assertThat(PIECES.split("paraphrasing"))
        .hasSizeGreaterThan(1)
        .doesNotContain(WordPieces.UNKNOWN);
    assertThat(PIECES.split("\uD83E\uDD84 " + "a".repeat(101)))
        .containsExactly(WordPieces.UNKNOWN, WordPieces.UNKNOWN);
  }

  @Test
  void putsARewordingNearerThanAnotherSubject() {
    Embedding sentence = Embedding.sum(lastLayer("The firm bought a rival ."));

    assertThat(sentence.cosine(Embedding.sum(lastLayer("The company purchased a competitor ."))))
        .isGreaterThan(0.7);
    assertThat(sentence.cosine(Embedding.sum(lastLayer("Snow fell all night .")))).isLessThan(0.2);
  }

  @Test
  void givesTheSameBitsOnEveryMachine() {
    float[][] rows =
        SentenceEncoder.shared().network().means(List.of(PIECES.split("In 1903 they flew.")));

    assertThat(Arrays.deepHashCode(rows)).isEqualTo(-2025113393);
    assertThat(WordVectors.builtIn().fingerprint()).isEqualTo("d0bdf7babc1e31f37c99a4fd");
  }

  @Test
  void aTextDoesNotDependOnItsBatch() {
    Network network = SentenceEncoder.shared().network();
    List<Integer> text = PIECES.split("red boats");

    assertThat(network.means(List.of(PIECES.split("old men"), text))[1])
        .isEqualTo(network.means(List.of(text))[0]);
  }

  @Test
  void keepsAVectorForEachTokenOfASentenceWithTooManyPieces() {
    List<String> tokens = Collections.nCopies(20, "zq".repeat(40));

    assertThat(SentenceEncoder.shared().encodeTokens(tokens).get(0)).hasSize(20);
  }
}
