package dev.paramine.cli.embedded;

import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/**
 * While open, turns Ctrl-C and SIGTERM into a request that the command can see, and holds the JVM
 * until the command has cleaned up and closed it.
 */
public final class Interruption implements AutoCloseable {
  private static final int PATIENCE_SECONDS = 20;

  private final CompletableFuture<Void> requested = new CompletableFuture<>();
  private final CountDownLatch closed = new CountDownLatch(1);
  private final Thread hook = new Thread(this::requestAndWait, "interruption");

  /** Starts to listen. */
  public Interruption() {
    Runtime.getRuntime().addShutdownHook(hook);
  }

  /** Throws {@link CancellationException} if the user has asked to stop. */
  public void check() {
    if (requested.isDone()) {
      throw new CancellationException();
    }
  }

  /** Waits until the work has ended, well or badly, or the user has asked to stop. */
  public void await(CompletableFuture<?> work) {
    CompletableFuture.anyOf(requested, work).exceptionally(failure -> null).join();
  }

  private void requestAndWait() {
    requested.complete(null);
    try {
      closed.await(PATIENCE_SECONDS, TimeUnit.SECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  @Override
  public void close() {
    if (!requested.isDone()) {
      Runtime.getRuntime().removeShutdownHook(hook);
    }
    closed.countDown();
  }
}
