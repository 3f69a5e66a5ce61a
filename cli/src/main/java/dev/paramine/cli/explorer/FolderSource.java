package dev.paramine.cli.explorer;
import dev.paramine.core.results.ResultFiles;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import dev.paramine.schemas.Json;
import dev.paramine.cli.embedded.Interruption;
import dev.paramine.schemas.Ids;
import java.io.IOException;
import dev.paramine.cli.explorer.catalog.FolderSentences;
import java.util.function.Consumer;
import java.util.concurrent.CompletableFuture;
import dev.paramine.core.state.Change;
import dev.paramine.cli.explorer.catalog.Catalog;

import java.util.concurrent.CompletionException;

/** A result folder. */
public final class FolderSource implements Source {
  private final Path folder;
  private final String id;
  private final Consumer<String> notices;
  private final FolderSentences sentences;
  private final Catalog catalog;
  private volatile @Nullable String problem;

  private interface Reading {
    void run() throws IOException;
  }

  /** Reads the templates, pairs and phrases side by side. */
  public FolderSource(Path folder, ResultFiles result, Consumer<String> notices) throws IOException {
    this.folder = folder;
    this.notices = notices;
    id = Ids.of(Json.write(result.summary()));
    sentences = new FolderSentences(folder.resolve(ResultFiles.SENTENCES));
    catalog = new Catalog(sentences);
    try {
      CompletableFuture.allOf(
              start(() -> result.forEachTemplate(template -> catalog.applyTemplate(new Change<>(template.id(), template)))),
              start(() -> result.forEachPair(pair -> catalog.applyPair(new Change<>(pair.id(), pair)))),
              start(() -> result.forEachPhrase(phrase -> catalog.phrases().apply(new Change<>(phrase.id(), phrase)))))
          .join();
      catalog.publish();
    } catch (RuntimeException e) {
      sentences.close();
      throw e;
    }
  }

  private static CompletableFuture<Void> start(Reading reading) {
    return CompletableFuture.runAsync(
        () -> {
          try {
            reading.run();
          } catch (IOException e) {
            throw new CompletionException(e);
          }
        },
        task -> new Thread(task, "read-result").start());
  }

  @Override
  public void follow(Interruption interruption) {
    try {
      sentences.index(template -> catalog.paraphrases().template(template).isPresent(), interruption::isRequested);
    } catch (IOException e) {
      String cause = String.valueOf(e.getMessage());
      problem = cause;
      notices.accept(cause);
    }
    catalog.countArticles();
    interruption.await(new CompletableFuture<>());
  }

  @Override
  public Catalog catalog() {
    return catalog;
  }

  @Override
  public String name() {
    return Objects.toString(folder.toAbsolutePath().normalize().getFileName(), "/");
  }

  @Override
  public String id() {
    return id;
  }

  @Override
  public boolean isLive() {
    return false;
  }

  @Override
  public @Nullable String problem() {
    return problem;
  }

  @Override
  public void close() throws IOException {
    sentences.close();
  }
}
