package dev.paramine.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.paramine.core.oracle.Articles;
import dev.paramine.core.results.ResultFiles;
import dev.paramine.core.store.state.Change;
import dev.paramine.schemas.Article;
import dev.paramine.schemas.Summary;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.CleanupMode;
import org.junit.jupiter.api.io.TempDir;

/** The job jar on a real Flink, with a broker that asks for a password. */
@Timeout(value = 10, unit = TimeUnit.MINUTES)
class JobJarIT {
  private static final String PREFIX = "flink_taskmanager_job_task_operator_paramine_";

  @TempDir(cleanup = CleanupMode.ON_SUCCESS)
  Path folder;

  @Test
  void theJarHasNeitherFlinkNorTheBrokerNorTheExplorer() throws IOException {
    try (ZipFile jar = new ZipFile(FlinkCluster.JOB_JAR.toFile())) {
      assertThat(jar.stream().map(ZipEntry::getName))
          .contains("META-INF/paramine/NOTICE", "META-INF/paramine/THIRD-PARTY.txt")
          .filteredOn(
              name ->
                  name.matches(
                      "(org/apache/flink/(runtime|core|api)|org/slf4j|kafka/server|scala|org/eclipse|dev/paramine/cli)/.*"))
          .isEmpty();
    }
  }

  @Test
  void minesATopicAndFilesReportsAndKeepsSecrets() throws Exception {
    FlinkCluster.skipWithoutFlink();
    try (Programs programs = new Programs(folder.resolve("logs"))) {
      FlinkCluster flink = new FlinkCluster(programs, folder.resolve("a cluster"));
      flink.startSession();
      flink.startTaskManager();
      Deployment live = PasswordBroker.plan(folder);
      PasswordBroker.start(programs, live);
      Path pack =
          Files.copy(
              StoredFormatsTest.FIRST_RELEASE.resolve("aligner.pack"),
              folder.resolve("aligner.pack"));
      Object[] options = live.command("--aligner", "file:" + pack);
      List<Article> history = new ArrayList<>(Articles.history(60, 40, new Random(1)));

      String job = flink.submit(List.of(), options);
      live.feed(history);
      flink.awaitCheckpoint(job);
      live.snapshot();
      Articles.surviving(history).stream()
          .limit(10)
          .forEach(article -> history.add(Article.deletion(article.id())));
      live.feed(history.subList(60, 70));
      live.produce(live.topics().articles(), "bad", "{".getBytes(UTF_8));
      Path snapshot = live.snapshot("--refresh");
      checkMetrics(ResultFiles.in(snapshot).summary(), live, flink.scrape());
      String shown = flink.dashboard(job);
      flink.cancel(job);

      live.assertEqualsReplay(snapshot, history, "--aligner", pack);
      live.assertEveryRecordIsAChange();
      Path input = Run.jsonLines(folder.resolve("history.jsonl"), history);
      flink.replay(List.of(input, "--aligner", pack), folder.resolve("replayed"));
      assertThat(folder.resolve("replayed/pairs.jsonl"))
          .isNotEmptyFile()
          .hasSameBinaryContentAs(snapshot.resolve("pairs.jsonl"));
      assertThat(
              Stream.of(
                      shown, programs.output(), Files.readString(snapshot.resolve("summary.json")))
                  .map(text -> text.contains(PasswordBroker.PASSWORD)))
          .as("the password on the dashboard, in the logs and in the summary")
          .containsExactly(false, false, false);
    }
  }

  private static void checkMetrics(Summary summary, Deployment live, List<String> scrape)
      throws IOException {
    List<String> own =
        scrape.stream().filter(sample -> sample.contains("job_name=\"Paramine_news\"")).toList();
    List<Change<String>> pairs = live.read(live.topics().pairs());
    assertThat(sum(own, "articles{")).isEqualTo(summary.articles());
    assertThat(sum(own, "sentences{")).isEqualTo(summary.sentences());
    assertThat(sum(own, "templates{")).isEqualTo(summary.distinctTemplates());
    assertThat(sum(own, "pairs{"))
        .isEqualTo(pairs.stream().filter(pair -> pair.value() != null).count());
    assertThat(sum(own, "retractions{"))
        .isEqualTo(pairs.stream().filter(pair -> pair.value() == null).count());
    assertThat(sum(own, "reason_rejections{", "reason=\"syntax\"")).isOne();
    assertThat(sum(own, "reason_rejections{")).isOne();
    assertThat(sum(own, "generation{")).isPositive();
    assertThat(sum(own, "largestTypeSet{")).isBetween(2L, summary.distinctTemplates());
    assertThat(sum(own, "cache_hits{", "cache=\"neighbours\"")).isPositive();

    for (String file : List.of("monitoring/alerts.yaml", "monitoring/dashboard.json")) {
      assertThat(
              Pattern.compile("flink_\\w+")
                  .matcher(Files.readString(Path.of("..", file)))
                  .results()
                  .map(name -> name.group()))
          .isNotEmpty()
          .isSubsetOf(
              own.stream()
                  .map(sample -> sample.substring(0, sample.indexOf('{')))
                  .collect(Collectors.toSet()));
    }
  }

  private static long sum(List<String> samples, String name, String... labels) {
    return samples.stream()
        .filter(
            sample ->
                sample.startsWith(PREFIX + name) && Stream.of(labels).allMatch(sample::contains))
        .mapToLong(sample -> (long) Double.parseDouble(sample.substring(sample.lastIndexOf(' '))))
        .sum();
  }
}
