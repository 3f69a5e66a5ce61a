package dev.paramine.explorer;

import dev.paramine.core.rephrasing.Rephraser;
import dev.paramine.explorer.catalog.Catalog;
import dev.paramine.local.embedded.Interruption;
import java.io.IOException;
import java.util.concurrent.CompletableFuture;

/** Keeps a catalog up to date with its source, and meanwhile makes the rephraser ready. */
public final class Follower {
  private static final int WARM_UP_SENTENCES = 20;

  private Follower() {}

  /** Returns when the user asks to stop. */
  public static void follow(Source source, Rephraser rephraser, Interruption interruption)
      throws IOException {
    CompletableFuture<Void> warm =
        CompletableFuture.runAsync(
            () -> warmUp(source.catalog(), rephraser, interruption),
            task -> new Thread(task, "warm-up").start());
    try {
      source.follow(interruption);
    } finally {
      // The warm-up must not outlive the source that it reads.
      interruption.request();
      warm.exceptionally(repeatedByRequests -> null).join();
    }
  }

  /** The first rephrasings load the models and index the templates. Nobody should wait for that. */
  private static void warmUp(Catalog catalog, Rephraser rephraser, Interruption interruption) {
    catalog.paraphrases().templates().stream()
        .flatMap(template -> template.examples().stream())
        .filter(example -> !example.isBlank() && example.length() <= Rephraser.LONGEST_INPUT)
        .limit(WARM_UP_SENTENCES)
        .takeWhile(example -> !interruption.isRequested())
        .forEach(rephraser::sentence);
  }
}
