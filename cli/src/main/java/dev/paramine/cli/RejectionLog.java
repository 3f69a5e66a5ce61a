package dev.paramine.cli;

import dev.paramine.cli.terminal.Progress;
import dev.paramine.cli.terminal.Terminal;
import dev.paramine.schemas.Rejection;
import java.io.PrintWriter;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;

/** Prints each refused input, for the commands that write no result folder. Thread-safe. */
final class RejectionLog implements Consumer<Rejection> {
  private final PrintWriter err;
  private final AtomicLong count = new AtomicLong();

  RejectionLog(PrintWriter err) {
    this.err = err;
  }

  @Override
  public void accept(Rejection rejection) {
    count.incrementAndGet();
    Progress.interrupt(
        err, Terminal.safe("Rejected " + rejection.where() + ": " + rejection.reason()));
  }

  long count() {
    return count.get();
  }

  /** The end of a closing line. */
  String summary() {
    return count() == 0 ? "" : "; rejected " + Terminal.count(count(), "input");
  }
}
