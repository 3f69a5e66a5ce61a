package dev.paramine.cli;

import dev.paramine.cli.embedded.Interruption;
import dev.paramine.cli.explorer.Api;
import dev.paramine.cli.explorer.FolderSource;
import dev.paramine.cli.explorer.Source;
import dev.paramine.cli.explorer.TopicSource;
import dev.paramine.cli.explorer.catalog.Catalog;
import dev.paramine.cli.explorer.http.Guard;
import dev.paramine.cli.explorer.http.Token;
import dev.paramine.cli.explorer.http.WebServer;
import dev.paramine.cli.explorer.review.Review;
import dev.paramine.cli.terminal.Terminal;
import dev.paramine.core.mining.MiningOptions;
import dev.paramine.core.mining.Profile;
import dev.paramine.core.rephrasing.Rephraser;
import dev.paramine.job.options.KafkaFlags;
import java.io.IOException;
import java.io.PrintWriter;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParentCommand;
import picocli.CommandLine.Spec;

/** {@code paramine serve}. */
@Command(
    name = "serve",
    description = "Serves the explorer and its HTTP API, over a result folder or the live topics.",
    footer = {
      "",
      "Pairs that you reject in review are added to --overrides. Default: overrides.jsonl in DIR, or else in the working directory."
    })
final class ServeCommand implements Callable<Integer> {
  private static final String TOKEN_VARIABLE = "PARAMINE_TOKEN";
  private static final int WARM_UP_SENTENCES = 20;

  @Spec private CommandSpec command;
  @ParentCommand private Paramine paramine;

  @Option(
      names = "--from",
      paramLabel = "DIR",
      description = "A result folder. Without it, follows the topics.")
  private @Nullable Path from;

  @Option(
      names = "--port",
      paramLabel = "N",
      description = "Default: ${DEFAULT-VALUE}. With 0, any free one.")
  private int port = 8080;

  @Option(
      names = "--host",
      paramLabel = "ADDRESS",
      description = "Where to listen. Default: ${DEFAULT-VALUE}. Any but loopback needs a token.")
  private String host = "127.0.0.1";

  @Option(
      names = "--token-file",
      paramLabel = "FILE",
      description =
          "Holds the token that the API asks for. Default: " + TOKEN_VARIABLE + ", if set.")
  private @Nullable Path tokenFile;

  @Option(
      names = "--allow-host",
      paramLabel = "NAME",
      split = ",",
      description = "A name by which the server may be reached, besides localhost and addresses.")
  private List<String> allowedHosts = new ArrayList<>();

  @Option(
      names = "--ratings",
      paramLabel = "FILE",
      description = "Where review keeps its ratings. Default: ratings.tsv beside the overrides.")
  private @Nullable Path ratings;

  @Mixin private ResultPackFlags packs;
  @Mixin private KafkaFlags kafka;

  @Override
  public Integer call() throws IOException {
    checkCall();
    Token token = token();
    InetAddress address = address(token);
    Guard guard = new Guard(allowedHosts, token);
    try (Source source =
            from == null
                ? new TopicSource(kafka.connection(), command.commandLine().getErr())
                : new FolderSource(from, this::notice);
        WebServer server = new WebServer(address, port)) {
      Interruption interruption = paramine.interruption().watch();
      Rephraser rephraser =
          Rephraser.of(source.catalog().paraphrases(), optionsOf(source.mined(interruption)));
      Api api = new Api(source, rephraser, review(source));
      source.catchUp(interruption);
      server.start(guard, api.routes());
      PrintWriter out = command.commandLine().getOut();
      out.println(
          "ready: "
              + Terminal.count(source.catalog().clusters().size(), "cluster")
              + " at "
              + server.url());
      out.flush();
      follow(source, rephraser, interruption);
    }
    return ExitStatus.DONE;
  }

  private void checkCall() {
    if (port < 0 || port > 65_535) {
      throw wrongCall("--port must be from 0 to 65535, not " + port);
    }
    for (String name : List.of("--bootstrap-servers", "--topic-prefix", "--kafka-config")) {
      if (from != null && command.commandLine().getParseResult().hasMatchedOption(name)) {
        throw wrongCall("give --from or " + name + ", not both");
      }
    }
    for (String name : allowedHosts) {
      if (!name.matches("[\\w.-]+")) {
        throw wrongCall(
            "--allow-host takes a name without scheme or port, such as example.org, not " + name);
      }
    }
  }

  private @Nullable Token token() throws IOException {
    if (tokenFile != null) {
      return Token.read(tokenFile);
    }
    String secret = System.getenv(TOKEN_VARIABLE);
    return secret == null || secret.isEmpty() ? null : Token.of(secret, TOKEN_VARIABLE);
  }

  private InetAddress address(@Nullable Token token) {
    InetAddress address;
    try {
      address = InetAddress.getAllByName(host)[0];
    } catch (UnknownHostException e) {
      throw wrongCall("--host " + host + " is not an address or a known name");
    }
    if (!address.isLoopbackAddress() && token == null) {
      throw wrongCall(
          "--host "
              + host
              + " lets other machines in, so it needs --token-file or "
              + TOKEN_VARIABLE);
    }
    return address;
  }

  private MiningOptions optionsOf(Optional<Source.Mined> mined) throws IOException {
    ResultPackFlags flags = packs.creatingOverrides();
    return mined.isPresent()
        ? flags.resolve(mined.get().options(), mined.get().fingerprints(), this::notice)
        : flags.resolve(MiningOptions.of(Profile.DEFAULT).summary(), Map.of(), unknown -> {});
  }

  private Review review(Source source) throws IOException {
    Path overrides =
        packs.overrides().orElse((from == null ? Path.of("") : from).resolve("overrides.jsonl"));
    Path rated = ratings == null ? overrides.resolveSibling("ratings.tsv") : ratings;
    if (rated.toAbsolutePath().normalize().equals(overrides.toAbsolutePath().normalize())) {
      throw wrongCall("--ratings and --overrides must be different files");
    }
    Stream.of(overrides, rated)
        .filter(file -> !Files.isWritable(file.toAbsolutePath().resolveSibling(".")))
        .findFirst()
        .ifPresent(
            file ->
                notice(
                    "Review cannot save "
                        + file
                        + ", since its folder is missing or read-only; name other files with --overrides and --ratings."));
    return new Review(source.catalog(), source.id(), rated, overrides);
  }

  private static void follow(Source source, Rephraser rephraser, Interruption interruption)
      throws IOException {
    CompletableFuture<Void> warm =
        CompletableFuture.runAsync(
            () -> warmUp(source.catalog(), rephraser, interruption),
            task -> new Thread(task, "warm-up").start());
    try {
      source.follow(interruption);
    } finally {
      // The encoder's native code must not be running when the process ends.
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

  private void notice(String line) {
    command.commandLine().getErr().println(Terminal.safe(line));
  }

  private ParameterException wrongCall(String message) {
    return new ParameterException(command.commandLine(), message);
  }
}
