package dev.paramine.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.paramine.cli.align.AlignCommand;
import dev.paramine.cli.common.ExitStatus;
import dev.paramine.cli.common.Failures;
import dev.paramine.cli.common.Root;
import dev.paramine.cli.live.ExpireCommand;
import dev.paramine.cli.live.FeedCommand;
import dev.paramine.cli.live.RefreshCommand;
import dev.paramine.cli.live.RunCommand;
import dev.paramine.cli.live.SnapshotCommand;
import dev.paramine.cli.live.TailCommand;
import dev.paramine.cli.live.TopicsCommand;
import dev.paramine.cli.mine.ExplainCommand;
import dev.paramine.cli.mine.ReplayCommand;
import dev.paramine.cli.packaging.Platform;
import dev.paramine.cli.serve.ServeCommand;
import dev.paramine.cli.train.ParserCommand;
import dev.paramine.cli.train.TaxonomyCommand;
import dev.paramine.cli.train.VectorsCommand;
import dev.paramine.cli.train.VerifierCommand;
import dev.paramine.cli.use.ExportCommand;
import dev.paramine.cli.use.GroundCommand;
import dev.paramine.cli.use.RephraseCommand;
import dev.paramine.cli.use.SayCommand;
import dev.paramine.cli.use.SweepCommand;
import dev.paramine.core.mining.WarmUp;
import dev.paramine.local.embedded.Codecs;
import dev.paramine.local.embedded.Interruption;
import dev.paramine.local.results.ResultFolder;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.xerial.snappy.SnappyError;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExecutionException;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;

/** The {@code paramine} command. */
@Command(
    name = "paramine",
    description = "Finds the different ways in which articles say the same thing.",
    scope = ScopeType.INHERIT,
    mixinStandardHelpOptions = true,
    sortOptions = false,
    versionProvider = Paramine.Version.class)
public final class Paramine implements Root {
  private static final List<Class<?>> COMMANDS =
      List.of(
          ReplayCommand.class,
          ExplainCommand.class,
          RephraseCommand.class,
          SayCommand.class,
          GroundCommand.class,
          ExportCommand.class,
          SweepCommand.class,
          AlignCommand.class,
          TaxonomyCommand.class,
          VectorsCommand.class,
          VerifierCommand.class,
          ParserCommand.class,
          ServeCommand.class,
          RunCommand.class,
          FeedCommand.class,
          TailCommand.class,
          RefreshCommand.class,
          SnapshotCommand.class,
          ExpireCommand.class,
          TopicsCommand.class,
          CompletionCommand.class,
          CommandLine.HelpCommand.class);

  /** The commands whose models are loaded while their options are read. */
  private static final List<String> READ_SENTENCES =
      List.of("explain", "rephrase", "say", "export");

  private static final Pattern LOGGING = Pattern.compile("PARAMINE_LOG|LOG4J|log4j|slf4j");

  private final Interruption interruption;

  private Paramine(Interruption interruption) {
    this.interruption = interruption;
  }

  @Override
  public Interruption interruption() {
    return interruption;
  }

  /** Runs a command and exits with its status. */
  public static void main(String[] args) {
    skipLoggingUnlessAsked();
    if (args.length > 0 && READ_SENTENCES.contains(args[0])) {
      WarmUp.inBackground();
    }
    StandardOutput out = new StandardOutput();
    PrintWriter err = utf8(new FileOutputStream(FileDescriptor.err));
    int status =
        Platform.mismatch()
            .map(reason -> Failures.failed(new IOException(reason), err))
            .orElseGet(() -> run(Interruption.bySignals(), utf8(out), err, args));
    if (out.wasFull() && status != ExitStatus.FAILED) {
      status = Failures.failed(new IOException("standard output: no space left on device"), err);
    }
    System.exit(status);
  }

  /** Setting up Log4j to log nothing would take a fifth of a second. */
  static void skipLoggingUnlessAsked() {
    if (Stream.concat(
            System.getenv().keySet().stream(),
            System.getProperties().stringPropertyNames().stream())
        .noneMatch(name -> LOGGING.matcher(name).lookingAt())) {
      System.setProperty("slf4j.provider", "org.slf4j.helpers.NOP_FallbackServiceProvider");
      System.setProperty("slf4j.internal.verbosity", "WARN");
    }
  }

  static int run(Interruption interruption, PrintWriter out, PrintWriter err, String... args) {
    CommandLine commands =
        commands(interruption, args)
            .setOut(out)
            .setErr(err)
            .setCaseInsensitiveEnumValuesAllowed(true)
            .setExpandAtFiles(false)
            .setExecutionStrategy(Paramine::execute)
            .setParameterExceptionHandler((e, given) -> Failures.wrongCall(e))
            .setExecutionExceptionHandler((e, command, parsed) -> Failures.failed(e, err));
    try {
      if (args.length == 0) {
        commands.usage(err);
        return ExitStatus.WRONG_CALL;
      }
      return commands.execute(args);
    } catch (VirtualMachineError | LinkageError | SnappyError e) {
      return Failures.failed(e, err);
    } finally {
      out.flush();
      err.flush();
    }
  }

  /** Reading every command's options takes a third of a second, so a call gets only its own. */
  private static CommandLine commands(Interruption interruption, String... args) {
    String name = args.length == 0 || args[0].matches("help|completion") ? "" : args[0];
    List<Class<?>> named =
        COMMANDS.stream()
            .filter(command -> command.getAnnotation(Command.class).name().equals(name))
            .toList();
    CommandLine root = new CommandLine(new Paramine(interruption));
    (named.isEmpty() ? COMMANDS : named).forEach(root::addSubcommand);
    return root;
  }

  /** First undoes what a kill left, since a command may read its overrides from its result. */
  private static int execute(ParseResult parsed) {
    List<CommandLine> commands = parsed.asCommandLineList();
    CommandLine command = commands.get(commands.size() - 1);
    for (String option : List.of("--from", "--out")) {
      if (command.getParseResult().matchedOptionValue(option, (Object) "") instanceof Path path) {
        try {
          ResultFolder.recover(path);
        } catch (IOException e) {
          throw new ExecutionException(command, String.valueOf(e.getMessage()), e);
        }
      }
    }
    if (command.getCommandSpec().findOption("--bootstrap-servers") != null
        && !command.getParseResult().hasMatchedOption("--from")) {
      Codecs.load();
    }
    return new CommandLine.RunLast().execute(parsed);
  }

  private static PrintWriter utf8(OutputStream stream) {
    return new PrintWriter(stream, true, UTF_8);
  }

  static final class Version implements IVersionProvider {
    @Override
    public String[] getVersion() {
      return new String[] {"paramine " + Paramine.class.getPackage().getImplementationVersion()};
    }
  }
}
