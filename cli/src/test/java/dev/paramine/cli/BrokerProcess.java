package dev.paramine.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.paramine.local.embedded.EmbeddedBroker;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;

/** A broker that can be killed and frozen, and that is quick to time out a transaction. */
final class BrokerProcess implements AutoCloseable {
  private final Path folder;
  private final Path log;
  private String address = "127.0.0.1:0";
  private Process process;

  BrokerProcess(Path folder, Path log) throws IOException {
    this.folder = folder;
    this.log = log;
    start();
  }

  /** Takes the log's folder and the port, and runs until its input ends. */
  public static void main(String[] args) throws IOException {
    try (EmbeddedBroker broker =
        new EmbeddedBroker(
            Path.of(args[0]),
            Integer.parseInt(args[1]),
            Map.of("transaction.abort.timed.out.transaction.cleanup.interval.ms", "200"))) {
      System.out.println(broker.address());
      System.in.readAllBytes();
    }
  }

  /** On the same port as before. */
  void start() throws IOException {
    process =
        JobProcess.java(
                "-Xmx512m",
                "-XX:ErrorFile=" + log + ".crash",
                getClass().getName(),
                folder,
                address.replaceAll(".*:", ""))
            .redirectError(ProcessBuilder.Redirect.appendTo(log.toFile()))
            .start();
    address = process.inputReader(UTF_8).readLine();
    assertThat(address).as("the broker's address; see %s", log).startsWith("127.0.0.1:");
  }

  String address() {
    return address;
  }

  void freeze(long millis) throws IOException, InterruptedException {
    signal("STOP");
    Thread.sleep(millis);
    signal("CONT");
  }

  private void signal(String name) throws IOException, InterruptedException {
    assertThat(
            new ProcessBuilder("sh", "-c", "kill -" + name + " " + process.pid()).start().waitFor())
        .isZero();
  }

  /** Sends SIGKILL. */
  @Override
  public void close() throws InterruptedException {
    process.destroyForcibly().waitFor();
  }
}
