package dev.paramine.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.paramine.core.mining.Profile;
import dev.paramine.core.oracle.Articles;
import dev.paramine.core.statements.vectors.GenerationWriter;
import dev.paramine.core.store.state.Change;
import dev.paramine.local.embedded.EmbeddedBroker;
import dev.paramine.schemas.Article;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The live job on a real broker gives what a replay of the surviving articles gives. */
class LiveEquivalenceTest {
  private static EmbeddedBroker broker;

  @TempDir Path folder;

  @BeforeAll
  static void startBroker(@TempDir Path log) throws IOException {
    broker = new EmbeddedBroker(log.resolve("kafka"), 0, Map.of());
  }

  @AfterAll
  static void stopBroker() {
    broker.close();
  }

  @ParameterizedTest
  @CsvSource({"DEFAULT, 2, 3", "PAPER, 2, 1"})
  void aRefreshedSnapshotEqualsReplayAfterRevisionsAndARescale(
      Profile profile, int before, int after) throws Exception {
    Deployment live = Deployment.on(broker, folder);
    List<Article> history = Articles.history(180, 70, new Random(3));
    live.feed(history.subList(0, 60));
    try (Background job = live.start("--profile", profile, "--parallelism", before)) {
      job.awaitErr("The topics match the state");
      live.feed(history.subList(60, 120));
      assertThat(Run.succeeding(live.command("refresh")).out())
          .startsWith("Generation 1 has typed all");
    }
    live.feed(history.subList(120, 150));
    try (Background job = live.start("--profile", profile, "--parallelism", after)) {
      assertThat(job.out()).contains("carrying on");
      live.feed(history.subList(150, 180));
      live.assertEqualsReplay(live.snapshot("--refresh"), history, "--profile", profile);
      int records = live.assertEveryRecordIsAChange();

      live.feed(Articles.surviving(history));
      live.snapshot("--refresh");
      assertThat(live.assertEveryRecordIsAChange()).isEqualTo(records);
      assertThat(job.err()).doesNotContain("Restarting", "repairing");
    }
  }

  @Test
  void
      withVectorsEverySnapshotEqualsReplayAndNewOptionsEmitOnlyTheDifferenceThoughKafkaLostTheArticles()
          throws Exception {
    Deployment live = Deployment.on(broker, folder);
    Path pack = folder.resolve("vectors.pack");
    GenerationWriter.learn(List.of(), pack);
    List<Article> history = Articles.history(120, 60, new Random(4));
    try (Background job = live.start("--parallelism", 1, "--vectors", pack)) {
      job.awaitErr("generation 0");
      for (int fed = 60; fed <= 120; fed += 60) {
        live.feed(history.subList(fed - 60, fed));
        live.assertEqualsReplay(live.snapshot(), history.subList(0, fed), "--vectors", pack);
      }
      assertThat(Run.succeeding(live.command("refresh")).out()).contains("only generation");
    }
    live.feed(List.of(Article.of("unread", "Iowa has 7 unread mills.")));
    live.expireArticles();
    int sentences = live.read(live.topics().sentences()).size();
    int pairs = live.read(live.topics().pairs()).size();

    try (Background job = live.start("--parallelism", 1, "--vectors", pack, "--min-score", 0.995)) {
      assertThat(job.err()).contains("mining the articles again");
      live.assertEqualsReplay(live.snapshot(), history, "--vectors", pack, "--min-score", 0.995);
    }
    assertThat(live.read(live.topics().rejected()))
        .singleElement()
        .extracting(Change::value)
        .asString()
        .contains("before the job read them");
    Run expired = Run.of(live.command("expire", "--before", "2020-01-01", "--dry-run"));
    assertThat(expired.status()).isEqualTo(3);
    assertThat(expired.err()).contains("stays in the result");
    live.assertEveryRecordIsAChange();
    assertThat(live.read(live.topics().sentences())).hasSize(sentences);
    assertThat(live.read(live.topics().pairs())).hasSizeGreaterThan(pairs);
  }
}
