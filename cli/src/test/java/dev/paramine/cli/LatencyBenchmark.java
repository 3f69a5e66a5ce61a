package dev.paramine.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.paramine.core.analysis.text.Words;
import dev.paramine.core.knowledge.lexicon.PartOfSpeech;
import dev.paramine.core.statements.templates.Count;
import dev.paramine.core.store.files.Scratch;
import dev.paramine.job.kafka.Connection;
import dev.paramine.job.kafka.TopicReader;
import dev.paramine.local.embedded.Interruption;
import dev.paramine.local.live.Requests;
import dev.paramine.producers.publish.ArticlePublisher;
import dev.paramine.schemas.Article;
import dev.paramine.schemas.Status;
import dev.paramine.schemas.Topics;
import dev.paramine.schemas.text.Terminal;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.kafka.clients.consumer.ConsumerRecord;

/**
 * Measures the live job's top rate, and then at half that rate the time from sending an article to
 * reading the committed pair that it completes. Run by {@code bench/latency}.
 *
 * <p>Half of the corpus warms the job up, and a generation is cut. A fifth is then fed at once for
 * the top rate, and the next quarter at half that rate, with probe articles among it. The words do
 * not double again, so no cut falls into either measurement.
 */
final class LatencyBenchmark {
  private static final Duration PATIENCE = Duration.ofMinutes(10);
  private static final long PROBE_EVERY_NANOS = 100_000_000;
  private static final Pattern PROBE = Pattern.compile("\\[number 1] ([a-z]+ [a-z]+ [a-z]+)\\.");

  private final Connection connection;
  private final ArticlePublisher publisher;
  private final Random random = new Random(1);
  private final Map<String, Long> sent = new ConcurrentHashMap<>();
  private final List<Double> latencies = new CopyOnWriteArrayList<>();
  private volatile boolean measuring = true;

  private LatencyBenchmark(Connection connection, ArticlePublisher publisher) {
    this.connection = connection;
    this.publisher = publisher;
  }

  public static void main(String[] inputs) throws Exception {
    List<Article> corpus = Corpus.shuffled(List.of(inputs), new Random(1));
    try (Scratch scratch = Scratch.create();
        JobProcess job =
            new JobProcess(
                scratch.path().resolve("job.log"),
                "run",
                "--data",
                scratch.path().resolve("data"),
                "--kafka-port",
                0)) {
      Connection connection =
          new Connection(
              job.awaitReady().replaceAll(".* ", ""), new Topics(Topics.DEFAULT_PREFIX), Map.of());
      try (ArticlePublisher publisher =
          new ArticlePublisher(
              connection.producer(), connection.topics().articles(), rejection -> {})) {
        new LatencyBenchmark(connection, publisher).run(corpus);
      }
    }
  }

  private void run(List<Article> corpus) throws Exception {
    Status warm = feedAtOnce(share(corpus, 0, 50), true);
    // What a request costs with nothing to mine is not mining time.
    long start = System.nanoTime();
    drain(false);
    double overhead = secondsSince(start);
    start = System.nanoTime();
    Status after = feedAtOnce(share(corpus, 50, 70), false);
    double seconds = secondsSince(start) - overhead;
    double sentences = after.count(Count.SENTENCES.key()) - warm.count(Count.SENTENCES.key());
    double characters =
        share(corpus, 50, 70).stream().mapToLong(article -> article.text().length()).sum();
    System.out.println(
        Terminal.format(
            "top rate: %,.0f sentences/s (%,.0f in %.1f s)",
            sentences / seconds, sentences, seconds));

    CompletableFuture<Void> watcher =
        CompletableFuture.runAsync(this::watchPairs, task -> new Thread(task).start());
    Thread.sleep(3_000);
    start = System.nanoTime();
    feedPaced(share(corpus, 70, 95), characters / seconds / 2);
    seconds = secondsSince(start);
    Status last = drain(false);
    Thread.sleep(1_000);
    measuring = false;
    watcher.join();

    List<Double> sorted = latencies.stream().sorted().toList();
    double paced =
        (last.count(Count.SENTENCES.key()) - after.count(Count.SENTENCES.key())) / seconds;
    System.out.println(
        Terminal.format(
            "at %,.0f sentences/s for %.0f s, with %d cuts: %d probes paired, %d not",
            paced, seconds, last.generation() - warm.generation(), sorted.size(), sent.size()));
    System.out.println(
        Terminal.format(
            "latency: median %.2f s, 99th percentile %.2f s, worst %.2f s",
            percentile(sorted, 50), percentile(sorted, 99), percentile(sorted, 100)));
  }

  private Status feedAtOnce(List<Article> articles, boolean refresh) throws Exception {
    for (Article article : articles) {
      publisher.send(article, article.id(), () -> {});
    }
    return drain(refresh);
  }

  private void feedPaced(List<Article> articles, double charactersPerSecond) throws Exception {
    List<String> adjectives = wordsOf(articles, PartOfSpeech.ADJECTIVE, "[a-z]{4,}(al|ic|ous)");
    List<String> nouns = wordsOf(articles, PartOfSpeech.NOUN, "[a-z]{3,}(tion|ment|er)s");
    long due = System.nanoTime();
    long probeDue = due;
    for (Article article : articles) {
      for (; probeDue < due; probeDue += PROBE_EVERY_NANOS) {
        TimeUnit.NANOSECONDS.sleep(probeDue - System.nanoTime());
        probe(adjectives, nouns);
      }
      TimeUnit.NANOSECONDS.sleep(due - System.nanoTime());
      publisher.send(article, article.id(), () -> {});
      due += (long) (article.text().length() / charactersPerSecond * 1e9);
    }
  }

  /** Those that can be nothing else, so that the parser reads both wordings of a probe alike. */
  private static List<String> wordsOf(List<Article> articles, PartOfSpeech part, String spelling) {
    return articles.stream()
        .limit(200)
        .flatMap(article -> Words.of(article.text()).stream())
        .distinct()
        .filter(word -> word.matches(spelling) && Corpus.partsOf(word).equals(List.of(part)))
        .toList();
  }

  /** Two wordings around three words from the corpus, by which their pair is recognised. */
  private void probe(List<String> adjectives, List<String> nouns) throws IOException {
    String words =
        Stream.of(adjectives, adjectives, nouns)
            .map(some -> some.get(random.nextInt(some.size())))
            .collect(Collectors.joining(" "));
    sent.put(words, System.nanoTime());
    publisher.send(
        Article.of(words, "Ohio has 12 " + words + ".\nIn Utah there are 5 " + words + "."),
        words,
        () -> {});
  }

  private void watchPairs() {
    try (TopicReader pairs = new TopicReader(connection, List.of(connection.topics().pairs()))) {
      pairs.seek(pairs.committedEnds());
      while (measuring) {
        for (ConsumerRecord<byte[], byte[]> record : pairs.poll()) {
          List<String> words =
              PROBE
                  .matcher(record.value() == null ? "" : new String(record.value(), UTF_8))
                  .results()
                  .map(match -> match.group(1))
                  .toList();
          Long start =
              words.size() == 2 && words.get(0).equals(words.get(1))
                  ? sent.remove(words.get(0))
                  : null;
          if (start != null) {
            latencies.add(secondsSince(start));
          }
        }
      }
    }
  }

  private Status drain(boolean refresh) throws Exception {
    publisher.flush();
    return Requests.drain(
        connection, refresh, PATIENCE, new Interruption(), new PrintWriter(Writer.nullWriter()));
  }

  private static List<Article> share(List<Article> corpus, int fromPercent, int toPercent) {
    return corpus.subList(corpus.size() * fromPercent / 100, corpus.size() * toPercent / 100);
  }

  private static double percentile(List<Double> sorted, int percent) {
    return sorted.isEmpty()
        ? Double.NaN
        : sorted.get((int) Math.ceil(sorted.size() * percent / 100.0) - 1);
  }

  private static double secondsSince(long start) {
    return (System.nanoTime() - start) / 1e9;
  }
}
