package dev.paramine.cli;

import dev.paramine.cli.terminal.Progress;
import dev.paramine.cli.terminal.Terminal;
import dev.paramine.producers.ArticleReader;
import dev.paramine.producers.PassedOver;
import dev.paramine.schemas.Article;
import dev.paramine.schemas.Rejection;
import java.io.Closeable;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The articles that a command was given, and how far it has read them. */
final class Input implements Callable<@Nullable Article>, Closeable {
  static final String DESCRIPTION =
      "JSON Lines (plain or gz), .txt files, folders, or - for standard input.";

  private final ArticleReader reader;
  private final AtomicLong articles = new AtomicLong();
  private volatile boolean ended;

  /** Fails at once if an input is missing, and says which files it will pass over. */
  Input(List<String> inputs, Consumer<Rejection> rejected, PrintWriter err) throws IOException {
    reader = ArticleReader.open(inputs, System.in, rejected);
    PassedOver others = reader.passedOver();
    if (others.count() > 0) {
      String names =
          String.join(", ", others.firstNames())
              + (others.count() > others.firstNames().size() ? ", ..." : "");
      err.println(
          "Passing over "
              + Terminal.count(others.count(), "file")
              + " of other kinds: "
              + Terminal.safe(names));
    }
  }

  @Override
  public @Nullable Article call() throws IOException {
    Article article = reader.next();
    ended = article == null;
    articles.addAndGet(ended ? 0 : 1);
    return article;
  }

  /** How many revisions have been read. */
  long articles() {
    return articles.get();
  }

  /** The file and line of the latest article. */
  String place() {
    return reader.place();
  }

  boolean hasEnded() {
    return ended;
  }

  Progress.Stage progress() {
    return Progress.Stage.of(
        "Reading", reader.bytesRead(), reader.totalBytes(), articles(), "article");
  }

  @Override
  public void close() throws IOException {
    reader.close();
  }
}
