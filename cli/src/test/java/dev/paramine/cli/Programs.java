package dev.paramine.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;

/** Runs other programs for a test, and ends those that it has started. */
final class Programs implements AutoCloseable {
  private final Path logs;
  private final List<Process> started = new CopyOnWriteArrayList<>();

  Programs(Path logs) throws IOException {
    this.logs = Files.createDirectories(logs);
    Runtime.getRuntime()
        .addShutdownHook(new Thread(() -> started.forEach(Process::destroyForcibly)));
  }

  static int freePort() throws IOException {
    try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      return socket.getLocalPort();
    }
  }

  /** Lists among the words are spread out. */
  static ProcessBuilder command(Object... words) {
    return new ProcessBuilder(
        Stream.of(words)
            .flatMap(word -> word instanceof List<?> list ? list.stream() : Stream.of(word))
            .map(String::valueOf)
            .toList());
  }

  static void skipUnless(boolean present, String reason) {
    if (!present) {
      System.err.println("SKIPPED: " + reason);
      Assumptions.abort(reason);
    }
  }

  Path log(String name) {
    return logs.resolve(name + ".log");
  }

  /** All that the programs have printed. */
  String output() throws IOException {
    StringBuilder all = new StringBuilder();
    for (String name : logs.toFile().list()) {
      all.append(new String(Files.readAllBytes(logs.resolve(name)), UTF_8));
    }
    return all.toString();
  }

  Process start(String name, ProcessBuilder program) throws IOException {
    Process process =
        program
            .redirectErrorStream(true)
            .redirectOutput(ProcessBuilder.Redirect.appendTo(log(name).toFile()))
            .start();
    started.add(process);
    return process;
  }

  /** Waits for a program, and returns its status and all that it printed. */
  Run run(ProcessBuilder program) throws Exception {
    String name = "command-" + started.size();
    Process process = start(name, program);
    assertThat(process.waitFor(5, TimeUnit.MINUTES)).as("%s ends", program.command()).isTrue();
    return new Run(process.exitValue(), Files.readString(log(name)), "");
  }

  String succeeding(ProcessBuilder program) throws Exception {
    Run run = run(program);
    assertThat(run.status()).as(run.out()).isZero();
    return run.out();
  }

  @Override
  public void close() throws InterruptedException {
    for (Process process : started) {
      process.destroyForcibly().waitFor();
    }
  }
}
