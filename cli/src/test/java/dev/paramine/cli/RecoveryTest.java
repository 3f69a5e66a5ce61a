package dev.paramine.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.paramine.core.oracle.Articles;
import dev.paramine.job.kafka.TopicReader;
import dev.paramine.local.embedded.EmbeddedBroker;
import dev.paramine.schemas.Article;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.NewPartitions;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What {@code run} does when its topics or its state are not as it left them. */
class RecoveryTest {
  private static final Object[] VECTORS = {
    "--vectors", StoredFormatsTest.FIRST_RELEASE.resolve("vectors.pack"), "--parallelism", 1
  };

  private static EmbeddedBroker broker;

  private final List<Article> history = new ArrayList<>(Articles.history(60, 50, new Random(5)));
  @TempDir Path folder;
  private Deployment live;

  @BeforeAll
  static void startBroker(@TempDir Path log) throws IOException {
    broker = new EmbeddedBroker(log.resolve("kafka"), 0, Map.of());
  }

  @AfterAll
  static void stopBroker() {
    broker.close();
  }

  @BeforeEach
  void feed() throws IOException {
    live = Deployment.on(broker, folder);
    live.feed(history);
  }

  private void deleteSome(int count) throws IOException {
    List<Article> deletions =
        Articles.surviving(history).stream()
            .limit(count)
            .map(article -> Article.deletion(article.id()))
            .toList();
    history.addAll(deletions);
    live.feed(deletions);
  }

  private List<Path> stateFiles(String name) throws IOException {
    try (Stream<Path> files = Files.walk(folder.resolve("data/state"))) {
      return files.filter(file -> file.toString().matches(name)).toList();
    } catch (UncheckedIOException changing) {
      throw changing.getCause();
    }
  }

  @Test
  @LongFault
  void addedPartitionsAndTopicsMadeAnewLoseNothingAndBringNothingBack() throws Exception {
    try (Background job = live.start(VECTORS);
        Admin admin = Admin.create(live.connection().client())) {
      live.snapshot();
      admin
          .createPartitions(
              Map.of(
                  live.topics().articles(), NewPartitions.increaseTo(4),
                  live.topics().sentences(), NewPartitions.increaseTo(4)))
          .all()
          .get();
      Await.until(() -> assertThat(ends(live.topics().articles())).hasSize(4));
      deleteSome(12);
      assertThat(ends(live.topics().articles()).subList(1, 4)).anyMatch(end -> end > 0);
      live.assertEqualsReplay(live.snapshot(), history, VECTORS);

      admin.deleteTopics(List.of(live.topics().pairs())).all().get();
      job.awaitErr("mining the articles again");
      live.snapshot();
      live.produce(live.topics().pairs(), "stray", "hello".getBytes(UTF_8));
      live.assertEqualsReplay(live.snapshot(), history, VECTORS);
      assertThat(Run.succeeding(live.command("tail", "--once")).err())
          .contains("which Paramine did not write");

      admin.deleteTopics(List.of(live.topics().articles())).all().get();
      // This makes the topic anew, with fewer records than the job has read from the old one.
      deleteSome(3);
      live.assertEqualsReplay(live.snapshot(), history, VECTORS);
      assertThat(ends(live.topics().sentences()).subList(1, 4)).containsOnly(0L);
    }
  }

  private List<Long> ends(String topic) {
    try (TopicReader reader = new TopicReader(live.connection(), List.of(topic))) {
      return List.copyOf(reader.committedEnds().values());
    }
  }

  @Test
  @LongFault
  void withoutStateOrArticlesItRetractsNothingAndSaysWhatIsMissing() throws Exception {
    try (Background job = live.start(VECTORS)) {
      live.snapshot();
    }
    int pairs = live.read(live.topics().pairs()).size();
    List<Article> current = Articles.surviving(history);
    Article lost = Article.of("lost", "Iowa has 7 lost mills.");
    live.feed(List.of(lost));
    try (Background job = live.start(VECTORS)) {
      live.snapshot();
    }
    live.expireArticles();
    FileUtils.deleteDirectory(folder.resolve("data/state").toFile());

    try (Background job = live.start(VECTORS)) {
      job.awaitErr("articles that " + live.topics().articles() + " no longer has");
      live.feed(current);
      // All that compaction leaves of an article whose last revision is malformed.
      live.produce(live.topics().articles(), "lost", "{".getBytes(UTF_8));
      Run.of(live.command("snapshot", "--out", folder.resolve("out")))
          .failedWith(1, "rests on an article", "(lost)", "--forget-missing");
      assertThat(live.read(live.topics().pairs())).hasSize(pairs);
    }

    try (Background job =
        live.start(Stream.concat(Stream.of(VECTORS), Stream.of("--forget-missing")).toArray())) {
      Path snapshot = live.snapshot();
      live.assertEqualsReplay(snapshot, current, VECTORS);
      assertThat(snapshot.resolve("rejected.jsonl")).content().contains("JSON").hasLineCount(1);
    }
    live.assertEveryRecordIsAChange();
  }

  @Test
  void damagedCheckpointsGiveWayToTheBackupAndNoOldValueIsPublished() throws Exception {
    try (Background job = live.start("--parallelism", 1)) {
      Await.until(() -> assertThat(stateFiles(".*backup-1")).isNotEmpty());
      // From here on, only the backup has these articles.
      live.expireArticles();
      for (int round = 0; round < 2; round++) {
        Article revision = Article.of("revised", "Iowa has " + (round + 2) + " mills.");
        history.add(revision);
        live.feed(List.of(revision));
        deleteSome(4);
        live.snapshot("--refresh");
      }
      Await.until(() -> assertThat(stateFiles(".*\\.pack")).hasSize(1));
    }
    int records = live.assertEveryRecordIsAChange();
    for (Path file : stateFiles(".*chk-\\d+._metadata")) {
      Files.write(file, new byte[0]);
    }

    try (Background job = live.start("--parallelism", 1)) {
      live.assertEqualsReplay(live.snapshot(), history);
      assertThat(job.err()).contains("going back to an earlier one");
    }
    assertThat(live.assertEveryRecordIsAChange()).isEqualTo(records);
  }
}
