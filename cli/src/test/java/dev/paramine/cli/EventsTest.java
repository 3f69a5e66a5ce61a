package dev.paramine.cli;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.paramine.core.knowledge.meanings.MeaningFiles;
import dev.paramine.core.mining.MiningOptions;
import dev.paramine.core.mining.Profile;
import dev.paramine.core.oracle.Articles;
import dev.paramine.core.oracle.BatchMiner;
import dev.paramine.core.results.ResultFiles;
import dev.paramine.local.embedded.EmbeddedBroker;
import dev.paramine.schemas.Article;
import dev.paramine.schemas.EventPair;
import dev.paramine.schemas.Json;
import dev.paramine.schemas.Summary;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code --events}, from the example headlines to a rephrasing. All tests share one replay. */
class EventsTest {
  private static final List<Article> HISTORY = new ArrayList<>();
  private static Path result;

  @TempDir Path folder;

  /** Each headline comes first with another's title or date, and some come only to be deleted. */
  @BeforeAll
  static void mine(@TempDir Path shared) throws IOException {
    List<Article> current = new ArrayList<>();
    for (String line : Files.readAllLines(Path.of("../examples/events/headlines.jsonl"))) {
      current.add(Json.read(line, Article.class));
    }
    Random random = new Random(1);
    for (Article one : current) {
      Article other = current.get(random.nextInt(current.size()));
      HISTORY.add(
          new Article(
              one.id(), other.title(), other.text(), one.source(), other.published(), false));
      HISTORY.add(
          new Article(
              "gone " + one.id(),
              "Now " + one.title(),
              "It happened.",
              "Gazette",
              one.published(),
              false));
    }
    Collections.shuffle(current, random);
    current.forEach(one -> HISTORY.addAll(List.of(Article.deletion("gone " + one.id()), one)));
    HISTORY.add(
        new Article(
            "undated", "Storm hits Vexmoor", "Ohio has 88 counties.", "Gazette", null, false));
    HISTORY.add(
        Article.of(
            "bare",
            "Zorbix Corp bought Quill Inc in 1990. Acme Corp acquired Halden Inc in 1995."));
    result = shared.resolve("result");
    Path input = Run.jsonLines(shared.resolve("history.jsonl"), HISTORY);
    assertThat(
            Run.succeeding("replay", input, "--out", result, "--events", "--parallelism", 2).out())
        .contains("among 36 headlines; 2 articles had no usable title, date or source.");
  }

  private Path copy() throws IOException {
    Path copy = Files.createDirectory(folder.resolve("copy"));
    for (String name : ResultFiles.namesIn(result)) {
      Files.copy(result.resolve(name), copy.resolve(name));
    }
    return copy;
  }

  private static String export(Path from) {
    return Run.succeeding("export", "--from", from, "--format", "meanings").out();
  }

  @Test
  void editsAndDeletionsLeaveWhatTheBatchVersionFinds() throws IOException {
    BatchMiner oracle =
        new BatchMiner(
            Articles.surviving(HISTORY), MiningOptions.of(Profile.DEFAULT).withEvents(), folder);
    assertThat(result.resolve("events.jsonl"))
        .hasSameBinaryContentAs(Run.jsonLines(folder.resolve("events"), oracle.events));
    assertThat(result.resolve("phrases.jsonl"))
        .hasSameBinaryContentAs(Run.jsonLines(folder.resolve("phrases"), oracle.phrases));
    assertThat(oracle.phrases).anyMatch(phrase -> Integer.valueOf(0).equals(phrase.events()));
  }

  @Test
  void pairsTheExamplesThatSayTheSame() throws IOException {
    List<EventPair> pairs = new ArrayList<>();
    ResultFiles.in(result).forEachEvent(pairs::add);
    assertThat(pairs)
        .map(pair -> pair.a().article() + " " + pair.b().article())
        .contains("h01 h02", "h04 h05", "h11 h12", "h17 h18", "h23 h24")
        // A copy, a later development, opposites and a denial.
        .doesNotContain("h01 h03", "h02 h03", "h09 h10", "h15 h16", "h34 h35");
    assertThat(ResultFiles.in(result).summary().events())
        .isEqualTo(
            new Summary.Events(
                36,
                pairs.size(),
                Map.of("noTitle", 1L, "longTitle", 0L, "noDate", 1L, "noSource", 0L)));
    for (String name : List.of("event", "phrase")) {
      Schemas.assertValid(name, Files.readAllLines(result.resolve(name + "s.jsonl")));
    }
    Schemas.assertValid("summary", List.of(Files.readString(result.resolve("summary.json"))));
  }

  @Test
  void aLearntWordingIsOfferedOnlyWhereItWasSeen() throws IOException {
    Path file = Files.writeString(folder.resolve("learnt.txt"), export(result));
    assertThat(file)
        .content()
        .contains(
            "#   Mayor takes the stand in fraud trial\n",
            "  [subject] took the stand\n  [subject] testified\n")
        .doesNotContain("monday", "axed");
    assertThat(MeaningFiles.NONE.and(file).read()).isNotEmpty();
    Object[] rephrase = {
      "rephrase", "--from", result, "--meanings", file, "--no-built-in-meanings", ""
    };
    rephrase[rephrase.length - 1] = "The surgeon took the stand on Monday.";
    assertThat(Run.of(rephrase).out()).contains("The surgeon testified on Monday.");
    rephrase[rephrase.length - 1] = "The bicycle took the stand on Monday.";
    assertThat(Run.of(rephrase).out()).doesNotContain("testified");
  }

  @Test
  void decisionsInTheExplorerChooseWhatIsExported() throws Exception {
    Path copy = copy();
    try (Served served = new Served("--from", copy);
        Browser browser = new Browser(Engine.values()[0], folder.resolve("browser"))) {
      String stand = served.list("learnt?q=testifies", "id").get(0);
      String axes = served.list("learnt?q=axes", "id").get(0);
      assertThat(served.get("events?q=surgeon").at("/items/0/headlines")).hasSize(2);
      served.expect(404, served.request("PUT", "learnt/0123", "{\"decision\": \"accept\"}"));
      served.expect(400, served.request("PUT", "learnt/" + axes, "{\"decision\": \"maybe\"}"));
      served.expect(200, served.request("PUT", "learnt/" + axes, "{\"decision\": \"accept\"}"));

      browser.visitAfresh(served.root);
      browser.click("#tab-events");
      browser.go("#/events?q=surgeon");
      browser.seesOnly("#events mark", "takes the stand", "testifies");
      assertThat(browser.accessibilityFaults()).isEmpty();
      browser.go("#/learnt?q=testifies");
      browser.click("#reject-" + stand);
      browser.seesOnly("#learnt [aria-pressed=true]", "Reject");
      assertThat(browser.accessibilityFaults()).isEmpty();
      assertThat(export(copy)).contains("[subject] axed [object]").doesNotContain("testified");

      served.expect(200, served.request("PUT", "learnt/" + stand, "{\"decision\": \"none\"}"));
      assertThat(export(copy)).contains("testified");
    }
  }

  @Test
  void withoutEventsAFileOfTheirNameIsTheUsersOwn() throws IOException {
    Path out = copy();
    Path input =
        Run.jsonLines(
            folder.resolve("one.jsonl"), List.of(Article.of("a", "Ohio has 88 counties.")));
    Run.succeeding("replay", input, "--out", out);
    assertThat(out.resolve("events.jsonl")).doesNotExist();
    assertThat(out.resolve("summary.json")).content().doesNotContain("events");
    Run.of("export", "--from", out, "--format", "meanings").failedWith(1, "--events");

    Files.writeString(out.resolve("events.jsonl"), "mine");
    Run.of("replay", input, "--out", out, "--events").failedWith(1, "no part of its result");
    assertThat(ResultFiles.namesIn(out)).doesNotContain("events.jsonl");
    assertThat(out.resolve("events.jsonl")).hasContent("mine");
  }

  private static void assertExpireNamesLostHeadlines(Deployment live) throws Exception {
    Set<String> bare = new HashSet<>();
    ResultFiles files = ResultFiles.in(result);
    files.forEachEvent(pair -> bare.addAll(List.of(pair.a().article(), pair.b().article())));
    files.forEachSentence(sentence -> bare.remove(sentence.article()));
    assertThat(bare).as("articles with a headline in the result, and no sentence").isNotEmpty();

    live.expireArticles();
    Run expired = Run.of(live.command("expire", "--before", "2030-01-01", "--dry-run"));
    assertThat(expired.status()).isEqualTo(3);
    assertThat(expired.err())
        .contains(bare.stream().map(id -> id + ": stays in the result").toList());
  }

  @Test
  void liveEqualsReplayAfterDeletionsAndAKill() throws Exception {
    try (EmbeddedBroker broker = new EmbeddedBroker(folder.resolve("kafka"), 0, Map.of())) {
      Deployment plain = Deployment.on(broker, folder);
      Deployment live = new Deployment(plain.connection().withEvents(true), folder, List.of());
      Object[] run =
          live.command("run", "--data", folder.resolve("data"), "--events", "--parallelism", 1);
      try (JobProcess job = new JobProcess(true, folder.resolve("log"), run)) {
        job.awaitReady();
        live.feed(HISTORY.subList(0, 72));
        Await.until(() -> assertThat(live.read(live.topics().events())).isNotEmpty());
        live.feed(HISTORY.subList(72, 100));
      }
      try (JobProcess job = new JobProcess(true, folder.resolve("log"), run)) {
        job.awaitReady();
        live.feed(HISTORY.subList(100, HISTORY.size()));
        Path snapshot = live.snapshot("--refresh");
        for (String name : ResultFiles.namesIn(result)) {
          assertThat(snapshot.resolve(name)).hasSameTextualContentAs(result.resolve(name));
        }
      }
      live.assertEveryRecordIsAChange();
      assertThat(live.read(live.topics().events())).anyMatch(change -> change.value() == null);
      try (Served served = new Served(live.command("--overrides", folder.resolve("overrides")))) {
        Await.until(
            () ->
                assertThat(requireNonNull(served.get("events?q=surgeon").get("total")).asInt())
                    .isOne());
      }
      assertExpireNamesLostHeadlines(plain);

      Object[] without = live.command("run", "--data", folder.resolve("data"), "--parallelism", 1);
      try (JobProcess job = new JobProcess(true, folder.resolve("log"), without)) {
        job.awaitReady();
        Await.until(
            () -> {
              Map<String, String> left = new HashMap<>();
              live.read(live.topics().events())
                  .forEach(change -> left.compute(change.id(), (id, before) -> change.value()));
              assertThat(left).as("switching events off retracts them").isEmpty();
            });
      }
    }
  }
}
