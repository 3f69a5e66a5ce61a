package dev.paramine.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** {@code paramine run} as a process of its own, with the launcher's JVM options. */
final class JobProcess implements AutoCloseable {
  /** Options for a JVM that starts much and repeats little. */
  static final List<String> BRIEF =
      List.of(
          "-XX:TieredStopAtLevel=1",
          "-XX:ReservedCodeCacheSize=240m",
          "-XX:MetaspaceSize=256m",
          "-XX:+UseSerialGC",
          "-Xmn64m");

  private final Process process;
  private final CompletableFuture<String> ready;

  JobProcess(Path log, Object... arguments) throws IOException {
    this(false, log, arguments);
  }

  /** One that is {@code brief} starts sooner, by leaving out the optimising compiler. */
  JobProcess(boolean brief, Path log, Object... arguments) throws IOException {
    ProcessBuilder command =
        jvm(
            brief ? BRIEF : List.of("-XX:MetaspaceSize=256m", "-XX:+UseParallelGC"),
            "-Xmx2g",
            "-Djava.io.tmpdir=" + log.getParent(),
            Paramine.class.getName(),
            List.of(arguments));
    process = command.redirectError(ProcessBuilder.Redirect.appendTo(log.toFile())).start();
    ready =
        CompletableFuture.supplyAsync(
            () ->
                process
                    .inputReader(UTF_8)
                    .lines()
                    .filter(line -> line.startsWith("ready"))
                    .findFirst()
                    .orElseThrow(() -> new IllegalStateException("the job ended; see " + log)),
            task -> new Thread(task).start());
  }

  /** A brief JVM with this one's class path. */
  static ProcessBuilder java(Object... arguments) {
    return jvm(BRIEF, arguments);
  }

  /** The same, with these options in place of {@link #BRIEF}. */
  static ProcessBuilder jvm(List<String> options, Object... arguments) {
    Path java = Path.of(System.getProperty("java.home"), "bin", "java");
    Stream<Object> start = Stream.of(java, options, "-cp", System.getProperty("java.class.path"));
    return Programs.command(Stream.concat(start, Stream.of(arguments)).toArray());
  }

  /** Returns the line that says so. */
  String awaitReady() throws Exception {
    return ready.get(5, TimeUnit.MINUTES);
  }

  /** Returns the status with which it has ended by itself. */
  int awaitExit() throws Exception {
    return process.onExit().get(5, TimeUnit.MINUTES).exitValue();
  }

  /** Sends SIGTERM, and returns the exit status. */
  int stop() throws InterruptedException {
    process.toHandle().destroy();
    return process.waitFor();
  }

  /** Sends SIGKILL. */
  @Override
  public void close() throws InterruptedException {
    process.destroyForcibly().waitFor();
  }
}
