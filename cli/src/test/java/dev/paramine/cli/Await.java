package dev.paramine.cli;

import java.io.IOException;
import java.sql.SQLException;

/** Waits for what another process does. */
final class Await {
  private Await() {}

  interface Check {
    void run() throws Exception;
  }

  /** Repeats a check until it passes, and throws its last failure when patience runs out. */
  static void until(Check check) throws Exception {
    long deadline = System.nanoTime() + Deployment.PATIENCE.toNanos();
    while (true) {
      try {
        check.run();
        return;
      } catch (AssertionError | IOException | SQLException e) {
        if (System.nanoTime() > deadline) {
          throw e;
        }
        Thread.sleep(300);
      }
    }
  }
}
