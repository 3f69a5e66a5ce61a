package dev.paramine.cli;

import static dev.paramine.cli.ManualPage.ROOT;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.paramine.cli.ManualPage.Command;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.assertj.core.api.SoftAssertions;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Types a page's commands into bash, in a folder that has only the examples and a launcher. */
@Timeout(value = 15, unit = TimeUnit.MINUTES)
class ManualCommandsTest {
  /**
   * Stands for the real launcher, which would start Maven. It moves the default ports to free ones,
   * so that no command meets a broker or a server that the machine happens to run.
   */
  private static final String LAUNCHER =
      """
      #!/usr/bin/env bash
      root=$PROJECT
      . "$root/config/java.sh"
      ports=()
      case $1 in
        run) ports=(--kafka-port "$KAFKA_PORT") ;;
        feed | tail | refresh | snapshot | expire | topics | rephrase | say | export | serve)
          [[ " $* " == *" --from "* || " $* " == *" --lexicon "* ]] ||
            ports=(--bootstrap-servers "127.0.0.1:$KAFKA_PORT") ;;
      esac
      [ "$1" != serve ] || ports+=(--port "$HTTP_PORT")
      exec "$java" "${jvm_options[@]}" $PARAMINE_JAVA_OPTS \\
        -XX:+IgnoreUnrecognizedVMOptions -XX:-UseTransparentHugePages \\
        "-Dlog4j2.configurationFile=$root/cli/src/main/resources/log4j2.properties" \\
        dev.paramine.cli.Paramine "$@" "${ports[@]}"
      """;

  private static final Pattern ENDLESS =
      Pattern.compile("\\./paramine (run|serve|tail(?!.* --once))\\b.*");
  private static final Duration PATIENCE = Duration.ofMinutes(5);

  /** The pages repeat it, and it takes longer than any other. */
  private static final String MINE_EXAMPLES = "./paramine replay examples/articles --out out";

  @TempDir private static Path minedExamples;
  private static @Nullable Run mining;

  @TempDir private Path folder;
  private Path home;
  private String kafkaPort;
  private String httpPort;

  @BeforeEach
  void prepare() throws IOException {
    Programs.skipUnless(File.separatorChar == '/', "the manual's commands, which need bash");
    home = Files.createDirectory(folder.resolve("my paramine"));
    FileUtils.copyDirectory(ROOT.resolve("examples").toFile(), home.resolve("examples").toFile());
    Files.writeString(home.resolve("paramine"), LAUNCHER).toFile().setExecutable(true);
    kafkaPort = String.valueOf(Programs.freePort());
    httpPort = String.valueOf(Programs.freePort());
  }

  @ParameterizedTest
  @ValueSource(strings = {"README.md", "docs/tutorial.md", "docs/method.md"})
  void eachCommandSucceedsAndPrintsWhatThePageShows(String page) throws Exception {
    List<Command> commands = ManualPage.at(page).commands();
    assertThat(commands).anyMatch(command -> !command.shown().isEmpty());
    SoftAssertions all = new SoftAssertions();
    Deque<Process> running = new ArrayDeque<>();
    try (Programs programs = new Programs(folder.resolve("logs"))) {
      for (Command command : commands) {
        String printed;
        boolean endless = ENDLESS.matcher(command.line()).matches();
        Pattern shown = pattern(command.shown(), endless);
        if (endless) {
          String name = "endless-" + running.size();
          running.push(programs.start(name, shell(command)));
          printed = await(running.element(), programs.log(name), shown);
        } else {
          Run run =
              command.line().equals(MINE_EXAMPLES)
                  ? mineOnce(programs, command)
                  : programs.run(shell(command));
          assertThat(run.status())
              .as("%s%nprints:%n%s%nAll logs:%n%s", command.line(), run.out(), programs.output())
              .isZero();
          printed = run.out();
        }
        all.assertThat(shown.matcher(printed).find())
            .as(
                "%s%n%s shows:%n%s%nbut it prints:%n%s",
                command.line(), page, command.shown(), printed)
            .isTrue();
      }
      for (Process process : running) {
        process.destroy();
        all.assertThat(process.waitFor()).as("the status of a command that is stopped").isZero();
      }
    }
    all.assertAll();
  }

  /** After the first time, puts its result in place and returns what it printed then. */
  private Run mineOnce(Programs programs, Command command) throws Exception {
    File out = home.resolve("out").toFile();
    if (mining == null) {
      mining = new Run(0, programs.succeeding(shell(command)), "");
      FileUtils.copyDirectory(out, minedExamples.toFile());
    } else {
      FileUtils.deleteDirectory(out);
      FileUtils.copyDirectory(minedExamples.toFile(), out);
    }
    return mining;
  }

  /** The line goes through a file, since the locale could garble an argument. */
  private ProcessBuilder shell(Command command) throws IOException {
    String start = ENDLESS.matcher(command.line()).matches() ? "exec " : "";
    Path script = Files.createTempFile(folder, "command", ".sh");
    Files.writeString(script, start + command.line());
    ProcessBuilder shell =
        Programs.command("bash", "-o", "pipefail", script).directory(home.toFile());
    shell.environment().keySet().removeIf(name -> name.startsWith("PARAMINE_"));
    shell
        .environment()
        .putAll(
            Map.of(
                "PARAMINE_JAVA_OPTS", String.join(" ", JobProcess.BRIEF),
                "PROJECT", ROOT.toString(),
                "JAVA_HOME", System.getProperty("java.home"),
                "CLASSPATH", System.getProperty("java.class.path"),
                "TMPDIR", folder.toString(),
                "KAFKA_PORT", kafkaPort,
                "HTTP_PORT", httpPort));
    return shell;
  }

  /** Whole lines, in which three dots are anything. They are the last of a command that ends. */
  private Pattern pattern(String shown, boolean endless) {
    String lines = shown.replace(":9092", ":" + kafkaPort).replace(":8080", ":" + httpPort);
    return Pattern.compile(
        Stream.of(lines.split("\\.\\.\\.", -1))
            .map(Pattern::quote)
            .collect(joining(".*?", "(?:^|\n)", endless || shown.isEmpty() ? "" : "\n*\\z")),
        Pattern.DOTALL);
  }

  /** What it has printed once that is as shown, or it has ended, or patience has run out. */
  private static String await(Process process, Path log, Pattern shown) throws Exception {
    long deadline = System.nanoTime() + PATIENCE.toNanos();
    while (true) {
      boolean over = process.waitFor(200, TimeUnit.MILLISECONDS) || System.nanoTime() > deadline;
      String printed = new String(Files.readAllBytes(log), UTF_8);
      if (over || shown.matcher(printed).find()) {
        return printed;
      }
    }
  }
}
