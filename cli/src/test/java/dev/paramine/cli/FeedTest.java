package dev.paramine.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.paramine.cli.live.ArticlesTopic;
import dev.paramine.job.kafka.KafkaCluster;
import dev.paramine.job.kafka.TopicNeed;
import dev.paramine.local.embedded.EmbeddedBroker;
import dev.paramine.local.embedded.Interruption;
import dev.paramine.producers.publish.PublishedArticles;
import dev.paramine.schemas.Article;
import dev.paramine.schemas.Ids;
import dev.paramine.schemas.Json;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.NewTopic;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** {@code feed}, on a broker that creates any topic that a producer asks about. */
class FeedTest {
  private static final Path STORED = StoredFormatsTest.FIRST_RELEASE.resolve("feed");

  /** The id of the topic that each release's stored state was sent to. */
  private static final Map<String, String> STORED_TOPICS =
      Map.of("0.1.0", "JO8cK4yBTs265Otqi5MdpQ", "0.2.0", "C-tOI3vUSZ-mSPl5Y2jmLg");

  private static EmbeddedBroker broker;

  @TempDir Path folder;
  @TempDir Path state;
  private Deployment live;
  private String topic;
  private Admin admin;

  @BeforeAll
  static void startBroker(@TempDir Path data) throws IOException {
    broker =
        new EmbeddedBroker(data.resolve("log"), 0, Map.of("auto.create.topics.enable", "true"));
  }

  @AfterAll
  static void stopBroker() {
    broker.close();
  }

  @BeforeEach
  void connect() {
    live = Deployment.on(broker, folder);
    topic = live.topics().articles();
    admin = Admin.create(live.connection().client());
  }

  @AfterEach
  void disconnect() {
    admin.close();
  }

  private Path write(String name, String content) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    return Files.writeString(folder.resolve(name), content);
  }

  private List<Article> records() throws IOException {
    List<Article> records = new ArrayList<>();
    new PublishedArticles(live.connection().consumer(), topic, () -> false)
        .catchUp((article, file) -> records.add(article));
    return records;
  }

  private Map<String, String> texts() throws IOException {
    Map<String, String> texts = new TreeMap<>();
    records().forEach(article -> texts.put(article.id(), article.text()));
    texts.values().removeIf(String::isEmpty);
    return texts;
  }

  private Object[] follow(Object... inputs) {
    return live.command(
        Stream.concat(
                Stream.of("feed", "--follow", "--interval", 0.05, "--state", state),
                Stream.of(inputs))
            .toArray());
  }

  /** Follows until standard error has shown all these lines, and stops as Ctrl-C does. */
  private static Run stopAfter(Object[] command, String... lines) throws Exception {
    Interruption interruption = new Interruption();
    StringWriter err = new StringWriter();
    String[] words = Stream.of(command).map(String::valueOf).toArray(String[]::new);
    CompletableFuture<Integer> status =
        CompletableFuture.supplyAsync(
            () -> Paramine.run(interruption, new PrintWriter(err), new PrintWriter(err), words),
            task -> new Thread(task).start());
    try {
      Await.until(() -> assertThat(err.toString()).contains(lines));
    } finally {
      interruption.request();
    }
    return new Run(status.join(), "", err.toString());
  }

  private void deleteTopic() throws Exception {
    admin.deleteTopics(List.of(topic)).all().get();
    Await.until(() -> assertThat(admin.listTopics().names().get()).doesNotContain(topic));
  }

  private void assertTopicIsSetUp() throws Exception {
    try (KafkaCluster cluster = new KafkaCluster(live.connection())) {
      TopicNeed need = TopicNeed.of(live.topics()).get(0);
      Await.until(() -> assertThat(cluster.setup().check(need).faults()).isEmpty());
      Await.until(() -> assertThat(cluster.setup().check(need).risks()).isEmpty());
    }
  }

  @Test
  void aLaterCallOverwritesNoOtherArticleUnlessItIsTold() throws Exception {
    Path first = write("2023/intro.txt", "Of 2023.").getParent();
    Path second = write("2024/intro.txt", "Of 2024.").getParent();
    Run.succeeding(live.command("feed", first));
    write("2023/intro.txt", "Of 2023, edited.");
    Run.succeeding(live.command("feed", first));

    Run stopped = Run.of(live.command("feed", second));
    assertThat(stopped.status()).isOne();
    assertThat(stopped.err()).contains("the id \"intro.txt\"", "on the topic, from 2023/intro.txt");
    Run.succeeding(live.command("feed", second, "--same-id", "keep"));
    write("2024/intro.txt", "Of 2024, edited.");
    Run.succeeding(live.command("feed", second, "--same-id", "keep"));
    assertThat(texts())
        .isEqualTo(Map.of("intro.txt", "Of 2023, edited.", "2024/intro.txt", "Of 2024, edited."));

    Run.succeeding(live.command("feed", write("fix/intro.txt", "Fixed."), "--same-id", "replace"));
    assertThat(texts()).containsEntry("intro.txt", "Fixed.");
  }

  @Test
  void aFollowerSendsEverythingAgainToATopicMadeAnew() throws Exception {
    write("a.txt", "A.");
    try (Background feed = new Background(follow(folder)).awaitErr("sent 1")) {
      deleteTopic();
      admin.createTopics(List.of(new NewTopic(topic, 2, (short) 1))).all().get();
      feed.awaitErr("made anew; sending everything again");
      Await.until(() -> assertThat(texts()).containsOnlyKeys("a.txt"));

      deleteTopic();
      write("b.txt", "B.");
      assertTopicIsSetUp();
      Await.until(() -> assertThat(texts()).containsOnlyKeys("a.txt", "b.txt"));
    }
  }

  @Test
  void aTopicThatTheBrokerMakesUnderAProducerIsSetUpAndItsLossIsReported() throws Exception {
    try (ArticlesTopic sink =
        new ArticlesTopic(live.connection(), rejection -> {}, warning -> {})) {
      sink.send(Article.of("a", "A."), "stdin:1", () -> {});
      Await.until(() -> assertThat(texts()).containsOnlyKeys("a"));
      admin.deleteTopics(List.of(topic)).all().get();
      assertThatThrownBy(
              () -> {
                sink.send(Article.of("b", "B."), "stdin:2", () -> {});
                sink.flush();
              })
          .hasMessageContaining("made anew");
    }
    assertTopicIsSetUp();
  }

  @Test
  void anArticleTooLargeForTheTopicStaysOwedAndTheStatusSaysSo() throws Exception {
    NewTopic small =
        new NewTopic(topic, 1, (short) 1).configs(Map.of("max.message.bytes", "30000"));
    admin.createTopics(List.of(small)).all().get();
    write("a.txt", "A.");
    write("large.txt", "It is large. ".repeat(5000));

    assertThat(stopAfter(follow(folder), "too large", "sent 1").status()).isEqualTo(3);
    assertThat(stopAfter(follow(folder), "too large").status()).isEqualTo(3);
    assertThat(texts()).containsOnlyKeys("a.txt");
  }

  /** Files that have come to rest are all read at the first poll. */
  private void ageFiles() throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      files.forEach(file -> assertThat(file.toFile().setLastModified(1000)).isTrue());
    }
  }

  /** The state's files are named after the topic and the source, which are others here. */
  private void restore(String release, String topicId, String was, String is) throws IOException {
    String name = Ids.of("paramine.articles " + STORED_TOPICS.get(release), was) + ".json";
    Path stored = StoredFormatsTest.FIRST_RELEASE.resolveSibling(release).resolve("feed/state");
    Files.writeString(
        state.resolve(Ids.of(topic + " " + topicId, is) + ".json"),
        Files.readString(stored.resolve(name)).replace(was, is));
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void carriesOnFromTheStateOfTheFirstRelease() throws Exception {
    PathUtils.copyDirectory(STORED.resolve("inbox"), folder);
    Files.delete(folder.resolve("hail.txt"));
    write("snow.txt", "Snow fell all week.");
    ageFiles();
    List<String> before = Files.readAllLines(STORED.resolve("topic.jsonl"));
    try (OneFeed news = new OneFeed(Files.readString(STORED.resolve("news.rss")));
        KafkaCluster cluster = new KafkaCluster(live.connection())) {
      cluster.setup().create(TopicNeed.of(live.topics()).get(0), warning -> {});
      for (String line : before) {
        live.produce(topic, Json.read(line, Article.class).id(), line.getBytes(UTF_8));
      }
      restore("0.1.0", cluster.topicId(topic), "/tmp/inbox", folder.toString());
      restore("0.1.0", cluster.topicId(topic), "http://127.0.0.1:48080/news.rss", news.url());

      Run run = stopAfter(follow(folder, news.url()), "sent 1, deleted 1", "sent 2, deleted 0");

      assertThat(run.err()).contains("a.csv: the id \"1\" belongs to a different article in ");
      assertThat(run.status()).isEqualTo(3);
    }
    assertThat(records()).hasSize(before.size() + 4);
    assertThat(texts())
        .containsEntry("1", "The mill turns.")
        .containsEntry("snow.txt", "Snow fell all week.")
        .containsEntry(
            "https://council.example.org/notices.html", "The market in Galway has 45 stalls.")
        .containsValues(
            "The library in Dublin lent 9,000 books in 2021.", "The pool in Cork reopened in 2022.")
        .doesNotContainKey("hail.txt");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void carriesOnFromTheStateOfTheSecondRelease() throws Exception {
    write("rain.txt", Files.readString(STORED.resolve("inbox/rain.txt")));
    write("snow.txt", "Snow fell all week.");
    ageFiles();
    try (KafkaCluster cluster = new KafkaCluster(live.connection())) {
      cluster.setup().create(TopicNeed.of(live.topics()).get(0), warning -> {});
      restore("0.2.0", cluster.topicId(topic), "/tmp/inbox", folder.toString());
    }

    stopAfter(follow(folder), "sent 1, deleted 1");

    assertThat(records()).extracting(Article::id).containsExactlyInAnyOrder("snow.txt", "hail.txt");
    assertThat(texts()).isEqualTo(Map.of("snow.txt", "Snow fell all week."));
  }
}
