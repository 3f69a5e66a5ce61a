package dev.paramine.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.paramine.core.oracle.Articles;
import dev.paramine.schemas.Article;
import dev.paramine.schemas.Status;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.apache.kafka.common.config.provider.DirectoryConfigProvider;
import org.apache.kafka.common.security.scram.ScramLoginModule;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.CleanupMode;
import org.junit.jupiter.api.io.TempDir;

/**
 * The long run on a real cluster, outside the quick tests: {@code .ci/cluster}. It takes {@code
 * -Dcorpus=ABSOLUTE_PATH} and {@code -Dseed=N}.
 */
@Timeout(value = 1, unit = TimeUnit.DAYS)
class ClusterRun {
  @TempDir(cleanup = CleanupMode.ON_SUCCESS)
  Path folder;

  private Programs programs;
  private FlinkCluster flink;
  private Deployment live;

  @BeforeEach
  void plan() throws Exception {
    FlinkCluster.skipWithoutFlink();
    programs = new Programs(folder.resolve("logs"));
    flink = new FlinkCluster(programs, folder.resolve("a cluster"));
    live = PasswordBroker.plan(folder);
  }

  @AfterEach
  void stopAll() throws Exception {
    if (programs != null) {
      programs.close();
      assertThat(programs.output().contains(PasswordBroker.PASSWORD))
          .as("the password is in a log")
          .isFalse();
    }
  }

  /** With edits and deletions all along. */
  private static List<Article> history() throws IOException {
    Random random = new Random(Long.getLong("seed", 1));
    return Corpus.withDetours(
        Corpus.shuffled(List.of(System.getProperty("corpus", "../examples/articles")), random),
        random);
  }

  private Deployment throughPlugin() throws IOException {
    return live.configured(SaslPlugin.client(PasswordBroker.SCRAM, ScramLoginModule.class));
  }

  private void assertOneUnbrokenJob(List<Article> history) throws IOException {
    live.assertEqualsReplay(live.snapshot("--refresh"), history);
    assertThat(live.assertEveryRecordIsAChange()).isPositive();
    assertThat(live.statuses()).extracting(Status::kind).doesNotContain(Status.REPAIRING);
    assertThat(live.statuses().stream().map(Status::job).distinct())
        .as("jobs that started without state")
        .hasSize(1);
  }

  @Test
  void replayOnTwoTaskManagersGivesTheSameFolder() throws Exception {
    Path input = Run.jsonLines(folder.resolve("articles.jsonl"), history());
    flink.startSession();
    flink.startTaskManagersOfOneSlot(2);

    flink.replay(List.of(input, "--events"), folder.resolve("actual"));

    Run.succeeding("replay", input, "--events", "--out", folder.resolve("expected"));
    String[] files = folder.resolve("expected").toFile().list();
    assertThat(folder.resolve("actual").toFile().list()).containsExactlyInAnyOrder(files);
    for (String file : files) {
      assertThat(folder.resolve("actual").resolve(file))
          .hasSameBinaryContentAs(folder.resolve("expected").resolve(file));
    }
  }

  @Test
  void aKilledLeadingJobManagerLosesNothing() throws Exception {
    List<Article> history = history();
    int quarter = history.size() / 4;
    flink.startZooKeeper();
    Process leader = flink.startSession();
    PasswordBroker.start(programs, live);
    flink.startTaskManager();
    flink.startStandby();
    String job =
        flink.submit(
            List.of("--parallelism", 2, "--classpath", SaslPlugin.jar(folder).toUri()),
            throughPlugin().command());
    flink.awaitCheckpoint(job);
    live.feed(history.subList(0, quarter));
    live.snapshot("--refresh");
    assertThat(programs.log("standby")).content().doesNotContain(job);

    live.feed(history.subList(quarter, 2 * quarter));
    leader.destroyForcibly().waitFor();
    live.feed(history.subList(2 * quarter, 3 * quarter));
    flink.awaitCheckpoint(job);
    assertThat(programs.log("standby")).content().contains("Restoring job " + job);
    live.feed(history.subList(3 * quarter, history.size()));

    assertOneUnbrokenJob(history);
  }

  @Test
  void aKilledTaskManagerASavepointAndRescalingLeaveNoTrace() throws Exception {
    List<Article> history = history();
    int third = history.size() / 3;
    flink.startSession();
    PasswordBroker.start(programs, live);
    Process doomed = flink.startTaskManager();
    flink.startTaskManager();
    String first = flink.submit(List.of("--parallelism", 3), live.command());
    flink.awaitCheckpoint(first);

    live.feed(history.subList(0, third));
    live.snapshot("--refresh");
    live.feed(history.subList(third, 2 * third));
    doomed.destroyForcibly().waitFor();
    flink.startTaskManager();
    flink.awaitCheckpoint(first);
    assertThat(flink.json("/jobs/" + first + "/checkpoints").at("/counts/restored").asInt())
        .isPositive();

    String savepoint = flink.stop(first);
    live.feed(history.subList(2 * third, history.size()));
    List<Object> resuming = List.of("--fromSavepoint", savepoint);
    String second = flink.submit(resuming, live.command("--parallelism", 2));
    flink.awaitCheckpoint(second);
    assertThat(
            flink.json("/jobs/" + second).findValues("parallelism").stream()
                .mapToInt(JsonNode::asInt)
                .max())
        .hasValue(2);
    assertOneUnbrokenJob(history);
    flink.cancel(second);

    // From here on, the savepoint alone has the first two thirds of the articles.
    live.expireArticles();
    live.feed(history.subList(2 * third, history.size()));
    String other = flink.submit(resuming, live.command("--min-score", 0.9));
    flink.awaitCheckpoint(other);
    live.assertEqualsReplay(live.snapshot("--refresh"), history, "--min-score", 0.9);
    flink.cancel(other);

    // The topics have moved on since the savepoint.
    flink.awaitCheckpoint(flink.submit(resuming, live.command("--parallelism", 1)));
    live.assertEqualsReplay(live.snapshot("--refresh"), history);
    live.assertEveryRecordIsAChange();
  }

  @Test
  void aCancelledJobIsForgottenAndTheNextCarriesOnFromItsTopics() throws Exception {
    flink.startSession();
    Process taskManager = flink.startTaskManager();
    PasswordBroker.start(programs, live);
    List<Article> history = new ArrayList<>(Articles.history(60, 40, new Random(1)));

    String first = flink.submit(List.of(), live.command());
    flink.awaitCheckpoint(first);
    live.feed(history);
    live.snapshot("--refresh");
    flink.cancel(first);

    flink.awaitCheckpoint(flink.submit(List.of(), live.command()));
    Await.until(() -> assertThat(flink.loadedJobs(taskManager)).isOne());
    // The first job's classes have been unloaded by now, and the second's must still work.
    Article late =
        Article.of("late", "Ohio was carved into 88 counties. Utah was cut into 29 counties.");
    history.add(late);
    live.feed(List.of(late));
    live.assertEqualsReplay(live.snapshot("--refresh"), history);
    live.assertEveryRecordIsAChange();
  }

  @Test
  void theJarRunsAsAnApplicationAndNamesWhatIsWrongWithACall() throws Exception {
    Path pack = StoredFormatsTest.FIRST_RELEASE.resolve("vectors.pack");
    Path config =
        Files.writeString(folder.resolve("mining.conf"), "min-score = 0.9\nvectors = copy.pack");
    Path copy = Files.copy(pack, folder.resolve("copy.pack"));
    Files.writeString(folder.resolve("password"), PasswordBroker.PASSWORD);
    Map<String, String> provided =
        new HashMap<>(
            PasswordBroker.client(
                PasswordBroker.LOGIN + "password=\"${dir:" + folder + ":password}\";"));
    provided.put("config.providers", "dir");
    provided.put("config.providers.dir.class", DirectoryConfigProvider.class.getName());
    flink.startApplication(
        live.configured(provided).command("--broker-wait=60", "--config=file:" + config));
    Await.until(
        () -> assertThat(programs.log("jobmanager")).content().contains("Waiting for Kafka"));
    PasswordBroker.start(programs, live);
    flink.startTaskManager();
    Await.until(() -> assertThat(flink.get("/jobs")).contains("RUNNING"));
    List<Article> history = Articles.history(60, 40, new Random(2));
    live.feed(history);
    live.assertEqualsReplay(
        live.snapshot(), history, "--min-score", 0.9, "--vectors", "file:" + copy);

    assertThat(refusal(live.command("--taxonomy", "s3://bucket/names.pack")))
        .contains("s3://bucket/names.pack: no file system");
    assertThat(refusal(live.command("--min-score", 2))).contains("--min-score must be from 0 to 1");
    assertThat(
            refusal(
                live.configured(
                        PasswordBroker.client(
                            PasswordBroker.LOGIN
                                + "password=\"a\" "
                                + PasswordBroker.PASSWORD
                                + ";"))
                    .command()))
        .contains("sasl.jaas.config is missing or malformed");
  }

  @Test
  void anApplicationLogsInThroughAPluginBesideItsJar() throws Exception {
    Files.copy(SaslPlugin.jar(folder), flink.usrlib().resolve("vault.jar"));
    PasswordBroker.start(programs, live);
    flink.startApplication(throughPlugin().command());
    flink.startTaskManager();
    Await.until(() -> assertThat(flink.get("/jobs")).contains("RUNNING"));
    List<Article> history = Articles.history(60, 40, new Random(3));
    live.feed(history);

    live.assertEqualsReplay(live.snapshot("--refresh"), history);
  }

  private String refusal(Object... options) throws Exception {
    Run run =
        flink.flink(
            Stream.concat(Stream.of("run", FlinkCluster.JOB_JAR), Stream.of(options)).toArray());
    assertThat(run.status()).isOne();
    return run.out();
  }
}
