package dev.paramine.cli;

import dev.paramine.core.mining.WarmUp;
import dev.paramine.local.embedded.Interruption;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.List;

/** Runs the everyday commands in one JVM, whose classes the launcher then keeps in an archive. */
final class Rehearsal {
  private static final String SENTENCE = "Zorbix, a maker of pens, acquired Quill in 2006.";
  private static final String MESSAGE = "{buyer} acquired {target} for {price}.";

  private Rehearsal() {}

  /** Takes the folder of the examples, and one for the result. */
  public static void main(String[] args) {
    Paramine.skipLoggingUnlessAsked();
    WarmUp.inBackground();
    Path examples = Path.of(args[0]);
    String out = args[1];
    String rows = examples.resolve("say/deals.csv").toString();
    PrintWriter nowhere = new PrintWriter(Writer.nullWriter());
    Interruption interruption = Interruption.bySignals();
    int status = 0;
    for (List<String> command :
        List.of(
            List.of("replay", examples.resolve("articles").toString(), "--out", out),
            List.of("rephrase", "--from", out, SENTENCE),
            List.of("rephrase", "--from", out, "--template", MESSAGE),
            List.of("say", "--from", out, "--template", MESSAGE, rows),
            List.of("explain", SENTENCE),
            List.of("explain", SENTENCE, "Quill was bought by Zorbix in 2006."))) {
      status |= Paramine.run(interruption, nowhere, nowhere, command.toArray(String[]::new));
    }
    System.exit(status);
  }
}
