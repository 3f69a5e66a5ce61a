package dev.paramine.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.paramine.cli.embedded.EmbeddedBroker;
import dev.paramine.core.oracle.Articles;
import dev.paramine.schemas.Article;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/**
 * The long fault run, outside the quick tests: {@code mvn -Dquick test -Dtest=FaultRun}. It takes
 * {@code -Dcorpus=ABSOLUTE_PATH}, {@code -Dprofile=paper} and {@code -Dseed=N}.
 */
@Timeout(value = 1, unit = TimeUnit.DAYS)
class FaultRun {
  private static final int KILLS = 20;

  @Test
  void killsABrokerRestartAndRescalingLeaveNoTrace(@TempDir Path folder) throws Exception {
    Random random = new Random(Long.getLong("seed", 1));
    String profile = System.getProperty("profile", "default");
    String corpus = System.getProperty("corpus");
    List<Article> history =
        corpus == null
            ? Articles.history(4_000, 1_500, random)
            : Corpus.withDetours(Corpus.shuffled(List.of(corpus), random), random);
    Path log = folder.resolve("job.log");
    EmbeddedBroker broker = new EmbeddedBroker(folder.resolve("kafka"), 0, Map.of());
    try {
      Deployment live = Deployment.on(broker, folder);
      for (int round = 0; round <= KILLS; round++) {
        List<Article> share =
            history.subList(
                history.size() * round / (KILLS + 1), history.size() * (round + 1) / (KILLS + 1));
        try (JobProcess job =
            new JobProcess(
                log,
                live.command(
                    "run",
                    "--data",
                    folder.resolve("data"),
                    "--profile",
                    profile,
                    "--parallelism",
                    1 + (round / 4 + 1) % 3))) {
          // One kill in five comes while the job is still starting or restoring.
          if (round % 5 != 2) {
            job.awaitReady();
          }
          live.feed(share);
          if (round == KILLS / 2) {
            broker.close();
            Thread.sleep(3_000);
            broker =
                new EmbeddedBroker(
                    folder.resolve("kafka"),
                    Integer.parseInt(broker.address().replaceAll(".*:", "")),
                    Map.of());
            live.snapshot();
          }
          if (round < KILLS) {
            Thread.sleep(random.nextInt(7_000));
          } else {
            live.assertEqualsReplay(live.snapshot("--refresh"), history, "--profile", profile);
            assertThat(job.stop()).isZero();
          }
        }
      }
      assertThat(live.assertEveryRecordIsAChange()).isPositive();
      assertThat(log).as("no transaction needed repair").content().doesNotContain("repairing");
    } finally {
      broker.close();
    }
  }
}
