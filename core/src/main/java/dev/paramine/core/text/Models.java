package dev.paramine.core.text;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import opennlp.tools.postag.POSModel;
import opennlp.tools.sentdetect.SentenceModel;
import opennlp.tools.tokenize.TokenizerModel;

/** OpenNLP's English models, read from the class path on first use and shared by all threads. */
final class Models {
  static final SentenceModel SENTENCES = load("sentence", SentenceModel::new);
  static final TokenizerModel TOKENS = load("tokens", TokenizerModel::new);
  static final POSModel TAGS = load("pos", POSModel::new);

  private interface Parser<T> {
    T parse(InputStream in) throws IOException;
  }

  private Models() {}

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
