package dev.paramine.core.analysis.text;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import opennlp.tools.postag.POSModel;
import opennlp.tools.sentdetect.SentenceModel;
import opennlp.tools.tokenize.TokenizerModel;

/** OpenNLP's English models, read from the class path on first use and shared by all threads. */
final class Models {
  private static final class Sentences {
    static final SentenceModel MODEL = load("sentence", SentenceModel::new);
  }

  private static final class Tokens {
    static final TokenizerModel MODEL = load("tokens", TokenizerModel::new);
  }

  private interface Parser<T> {
    T parse(InputStream in) throws IOException;
  }

  private Models() {}

  static SentenceModel sentences() {
    return Sentences.MODEL;
  }

  static TokenizerModel tokens() {
    return Tokens.MODEL;
  }

  /** Read afresh, for {@link TagWeights}. */
  static POSModel tags() {
    return load("pos", POSModel::new);
  }

  private static <T> T load(String kind, Parser<T> parser) {
    String name = "/opennlp-en-ud-ewt-" + kind + "-1.3-2.5.4.bin";
    try (InputStream in = Models.class.getResourceAsStream(name)) {
      if (in == null) {
        throw new IllegalStateException("The OpenNLP model " + name + " is not on the class path");
      }
      return parser.parse(in);
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot read the OpenNLP model " + name, e);
    }
  }
}
