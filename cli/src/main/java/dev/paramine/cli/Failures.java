package dev.paramine.cli;

import dev.paramine.cli.embedded.Interruption;
import dev.paramine.cli.terminal.Terminal;
import dev.paramine.core.packs.PackException;
import dev.paramine.core.taxonomy.TaxonomyException;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.util.concurrent.CancellationException;
import org.apache.kafka.common.KafkaException;
import org.slf4j.LoggerFactory;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Turns each failure into one line for the user. The stack trace goes only to the log. */
final class Failures {
  private Failures() {}

  static int wrongCall(ParameterException e) {
    String hint = "see `" + e.getCommandLine().getCommandSpec().qualifiedName() + " --help`";
    if (e instanceof UnmatchedArgumentException unmatched
        && !unmatched.getSuggestions().isEmpty()) {
      hint = "did you mean " + unmatched.getSuggestions().get(0) + "?";
    }
    e.getCommandLine()
        .getErr()
        .println("paramine: " + Terminal.safe(String.valueOf(e.getMessage())) + " (" + hint + ")");
    return ExitStatus.WRONG_CALL;
  }

  static int failed(Throwable failure, PrintWriter err) {
    LoggerFactory.getLogger(Paramine.class).error("The command failed", failure);
    err.println("paramine: " + Terminal.safe(describe(failure)));
    return failure instanceof CancellationException ? Interruption.STATUS : ExitStatus.FAILED;
  }

  /** The outermost cause that users can act on; Flink wraps those in many layers. */
  static String describe(Throwable failure) {
    // Flink and class initializers pass it on only as text.
    if (failure instanceof OutOfMemoryError
        || String.valueOf(failure.getMessage()).contains("heap space")) {
      return "out of memory; allow more, as with PARAMINE_JAVA_OPTS=-Xmx6g";
    } else if (failure instanceof CancellationException) {
      return "interrupted";
    } else if (failure instanceof NoSuchFileException e) {
      return e.getFile() + ": no such file or folder";
    } else if (failure instanceof AccessDeniedException e) {
      return e.getFile() + ": permission denied";
    } else if (failure instanceof PackException
        || failure instanceof TaxonomyException
        || failure instanceof IOException) {
      return String.valueOf(failure.getMessage());
    } else if (failure instanceof KafkaException
        && !(failure.getCause() instanceof KafkaException)) {
      return String.valueOf(failure.getMessage());
    } else if (failure.getCause() != null) {
      return describe(failure.getCause());
    }
    return "unexpected failure: " + failure + " (PARAMINE_LOG=error shows where)";
  }
}
