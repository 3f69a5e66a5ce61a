package dev.paramine.cli;

import dev.paramine.cli.bench.CheckpointLog;
import dev.paramine.cli.bench.StageClock;
import dev.paramine.core.results.ResultFiles;
import dev.paramine.core.statements.templates.Count;
import dev.paramine.core.store.files.Scratch;
import dev.paramine.job.kafka.Connection;
import dev.paramine.local.embedded.Interruption;
import dev.paramine.local.live.Requests;
import dev.paramine.producers.files.ArticleReader;
import dev.paramine.producers.publish.ArticlePublisher;
import dev.paramine.schemas.Article;
import dev.paramine.schemas.Status;
import dev.paramine.schemas.Summary;
import dev.paramine.schemas.Topics;
import dev.paramine.schemas.text.Terminal;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.Writer;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;

/**
 * Mines a corpus in this JVM, by {@code replay} or by the live job, and reports what that cost. The
 * arguments are the command's name, the inputs, and then mining options. Run by {@code bench/mine}.
 */
final class MiningBenchmark {
  private final List<String> inputs;
  private final List<String> options;
  private final Path scratch;

  private MiningBenchmark(List<String> arguments, Path scratch) {
    inputs = arguments.stream().takeWhile(argument -> !argument.startsWith("--")).toList();
    options = arguments.subList(inputs.size(), arguments.size());
    this.scratch = scratch;
  }

  public static void main(String[] args) throws Exception {
    try (Scratch scratch = Scratch.create();
        StageClock stages = new StageClock()) {
      MiningBenchmark benchmark =
          new MiningBenchmark(List.of(args).subList(1, args.length), scratch.path());
      if (args[0].equals("replay")) {
        benchmark.replay();
      } else {
        benchmark.live();
      }
      stages.print();
      System.out.println("  peak resident memory " + peakMemory());
    }
    System.exit(0);
  }

  /** From the start of the process. The result is kept if the options name an {@code --out}. */
  private void replay() throws IOException {
    int named = options.indexOf("--out");
    Path out = named < 0 ? scratch.resolve("result") : Path.of(options.get(named + 1));
    List<String> command = new ArrayList<>(List.of("replay"));
    command.addAll(inputs);
    command.addAll(named < 0 ? List.of("--out", out.toString()) : List.of());
    run(command, new Interruption(), Writer.nullWriter());
    Summary summary = ResultFiles.in(out).summary();
    printRate("replay", summary.sentences(), ManagementFactory.getRuntimeMXBean().getUptime());
    System.out.println(
        Terminal.format(
            "  %,d templates, %,d pairs", summary.distinctTemplates(), summary.pairs()));
  }

  /** From feeding the first article to a job that is ready, until all is committed. */
  private void live() throws Exception {
    CheckpointLog checkpoints = new CheckpointLog();
    Interruption stop = new Interruption();
    StringWriter out = new StringWriter();
    List<String> command = List.of("run", "--data", scratch + "/data", "--kafka-port", "0");
    CompletableFuture<Void> job =
        CompletableFuture.runAsync(() -> run(command, stop, out), task -> new Thread(task).start());
    while (!out.toString().endsWith("\n")) {
      job.getNow(null);
      Thread.sleep(100);
    }
    Connection connection =
        new Connection(
            out.toString().strip().replaceAll(".* ", ""),
            new Topics(Topics.DEFAULT_PREFIX),
            Map.of());
    long start = System.nanoTime();
    try (ArticlePublisher publisher =
            new ArticlePublisher(
                connection.producer(), connection.topics().articles(), rejection -> {});
        ArticleReader reader = Corpus.open(inputs)) {
      for (Article article = reader.next(); article != null; article = reader.next()) {
        publisher.send(article, article.id(), () -> {});
      }
      publisher.flush();
    }
    Status status =
        Requests.drain(
            connection, true, Duration.ofHours(1), stop, new PrintWriter(Writer.nullWriter()));
    printRate("live", status.count(Count.SENTENCES.key()), (System.nanoTime() - start) / 1_000_000);
    checkpoints.print();
    stop.request();
    job.join();
  }

  private void run(List<String> command, Interruption interruption, Writer out) {
    String[] arguments = Stream.concat(command.stream(), options.stream()).toArray(String[]::new);
    int status =
        Paramine.run(
            interruption, new PrintWriter(out, true), new PrintWriter(System.err, true), arguments);
    if (status == 1 || status == 2) {
      throw new IllegalStateException(command.get(0) + " ended with status " + status);
    }
  }

  private static void printRate(String name, long sentences, long millis) {
    System.out.println(
        Terminal.format(
            "%s: %,.0f sentences/s (%,d in %.1f s)",
            name, sentences * 1e3 / millis, sentences, millis / 1e3));
  }

  private static String peakMemory() throws IOException {
    Path status = Path.of("/proc/self/status");
    return (Files.exists(status) ? Files.readAllLines(status) : List.<String>of())
        .stream()
            .filter(line -> line.startsWith("VmHWM"))
            .map(
                line ->
                    Terminal.format(
                        "%.2f GB", Long.parseLong(line.replaceAll("\\D", "")) * 1024 / 1e9))
            .findAny()
            .orElse("is known only on Linux");
  }
}
