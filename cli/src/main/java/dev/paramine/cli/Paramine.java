package dev.paramine.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.paramine.cli.embedded.Interruption;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintWriter;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.ScopeType;

/** The {@code paramine} command. */
@Command(
    name = "paramine",
    description = "Finds the different ways in which articles say the same thing.",
    scope = ScopeType.INHERIT,
    mixinStandardHelpOptions = true,
    sortOptions = false,
    versionProvider = Paramine.Version.class,
    subcommands = {
      ReplayCommand.class,
      ExplainCommand.class,
      RephraseCommand.class,
      ExportCommand.class,
      SweepCommand.class,
      AlignCommand.class,
      TaxonomyCommand.class,
      VectorsCommand.class,
      VerifierCommand.class,
      ServeCommand.class,
      RunCommand.class,
      FeedCommand.class,
      TailCommand.class,
      RefreshCommand.class,
      SnapshotCommand.class,
      ExpireCommand.class,
      TopicsCommand.class,
      CompletionCommand.class,
      CommandLine.HelpCommand.class
    })
public final class Paramine {
  private final Interruption interruption;

  private Paramine(Interruption interruption) {
    this.interruption = interruption;
  }

  Interruption interruption() {
    return interruption;
  }

  /** Runs a command and exits with its status. */
  public static void main(String[] args) {
    System.exit(
        run(Interruption.bySignals(), utf8(FileDescriptor.out), utf8(FileDescriptor.err), args));
  }

  static int run(Interruption interruption, PrintWriter out, PrintWriter err, String... args) {
    CommandLine commands =
        new CommandLine(new Paramine(interruption))
            .setOut(out)
            .setErr(err)
            .setCaseInsensitiveEnumValuesAllowed(true)
            .setExpandAtFiles(false)
            .setParameterExceptionHandler((e, given) -> Failures.wrongCall(e))
            .setExecutionExceptionHandler((e, command, parsed) -> Failures.failed(e, err));
    try {
      if (args.length == 0) {
        commands.usage(err);
        return ExitStatus.WRONG_CALL;
      }
      return commands.execute(args);
    } catch (VirtualMachineError | LinkageError e) {
      return Failures.failed(e, err);
    } finally {
      out.flush();
      err.flush();
    }
  }

  private static PrintWriter utf8(FileDescriptor stream) {
    return new PrintWriter(new FileOutputStream(stream), true, UTF_8);
  }

  static final class Version implements IVersionProvider {
    @Override
    public String[] getVersion() {
      return new String[] {"paramine " + Paramine.class.getPackage().getImplementationVersion()};
    }
  }
}
