package dev.paramine.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.paramine.core.knowledge.meanings.MeaningFiles;
import dev.paramine.core.knowledge.taxonomy.Sense;
import dev.paramine.core.knowledge.taxonomy.Taxonomy;
import dev.paramine.core.knowledge.taxonomy.Type;
import dev.paramine.core.mining.MiningOptions;
import dev.paramine.core.mining.Profile;
import dev.paramine.core.results.ResultFiles;
import dev.paramine.core.statements.overrides.Overrides;
import dev.paramine.core.statements.vectors.ContextVectors;
import dev.paramine.job.kafka.Connection;
import dev.paramine.local.embedded.EmbeddedBroker;
import dev.paramine.schemas.Json;
import dev.paramine.schemas.Summary;
import dev.paramine.schemas.Topics;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.compress.archivers.examples.Expander;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

/** What a release wrote opens in every later one. Its files are never written again. */
class StoredFormatsTest {
  static final Path FIRST_RELEASE = Path.of("src/test/resources/stored/0.1.0").toAbsolutePath();
  static final Path SECOND_RELEASE = FIRST_RELEASE.resolveSibling("0.2.0");

  private static final List<Path> RELEASES = List.of(FIRST_RELEASE, SECOND_RELEASE);
  private static final Path VECTORS = FIRST_RELEASE.resolve("vectors.pack");

  @TempDir Path folder;

  @Test
  void aTaxonomyPackHasItsNamesAndTypes() {
    Taxonomy taxonomy = Taxonomy.open(FIRST_RELEASE.resolve("taxonomy.pack"));

    Sense ohio = taxonomy.senses("ohio").get(0);
    assertThat(ohio)
        .extracting(Sense::name, Sense::instance, sense -> sense.basic().label())
        .containsExactly("Ohio", true, "state");
    assertThat(ohio.levels()).extracting(Type::label).startsWith("American state", "state");
    assertThat(taxonomy.senses("BM3000"))
        .extracting(Sense::iri)
        .containsExactly("http://example.org/bm3000");
    assertThat(taxonomy.commonNoun("river")).extracting(Type::label).containsExactly("river");
  }

  @Test
  void aVectorsPackHasItsFeatures() {
    ContextVectors vectors = ContextVectors.open(VECTORS);

    assertThat(vectors.size()).isEqualTo(16);
    assertThat(vectors.combine(List.of("counties")).weights())
        .containsExactly(
            new float[] {0.352f, 0.352f, 0.501f, 0.352f, 0.352f, 0.501f, 0.039f}, within(0.001f));
  }

  @ParameterizedTest
  @FieldSource("RELEASES")
  void anAlignerPackAligns(Path release) throws IOException {
    Path pairs =
        Files.writeString(
            folder.resolve("pairs.tsv"), "The firm bought it.\tThe firm purchased it.\n");

    assertThat(Run.succeeding("align", pairs, "--aligner", release.resolve("aligner.pack")).out())
        .contains("[[0,0],[1,1],[2,2],[3,3],[4,4]]", "\"a\":[2,3],\"b\":[2,3]");
  }

  @ParameterizedTest
  @FieldSource("RELEASES")
  void aResultFolderIsReadWholeAndServesTheCommands(Path release) throws IOException {
    Path result = release.resolve("result");
    ResultFiles files = ResultFiles.in(result);
    List<String> lines = new ArrayList<>();
    files.forEachSentence(record -> lines.add(Json.write(record)));
    files.forEachTemplate(record -> lines.add(Json.write(record)));
    files.forEachPair(record -> lines.add(Json.write(record)));
    files.forEachPhrase(record -> lines.add(Json.write(record)));
    List<String> stored = new ArrayList<>();
    for (String name : Deployment.RESULT_FILES) {
      stored.addAll(Files.readAllLines(result.resolve(name)));
    }

    assertThat(lines).isEqualTo(stored);
    assertThat(files.summary())
        .extracting(Summary::articles, Summary::pairs, Summary::rejected)
        .containsExactly(3L, 1L, 1L);
    assertThat(
            Run.succeeding(
                    "rephrase", "--loose", "--from", result, "Nevada is divided into 17 counties.")
                .out())
        .contains("Nevada is split into 17 counties.");
    assertThat(Run.succeeding("export", "--loose", "--from", result, "--format", "csv").out())
        .contains("is split into");
  }

  @Test
  void aResultWithEventsIsReadWhole() throws IOException {
    Path result = SECOND_RELEASE.resolve("events");
    List<String> events = new ArrayList<>();
    List<String> phrases = new ArrayList<>();
    ResultFiles.in(result).forEachEvent(record -> events.add(Json.write(record)));
    ResultFiles.in(result).forEachPhrase(record -> phrases.add(Json.write(record)));

    assertThat(events).hasSize(15).isEqualTo(Files.readAllLines(result.resolve("events.jsonl")));
    assertThat(phrases).isEqualTo(Files.readAllLines(result.resolve("phrases.jsonl")));
  }

  @Test
  void learntMeaningsReword() {
    Run run =
        Run.succeeding(
            "rephrase",
            "--from",
            SECOND_RELEASE.resolve("events"),
            "--meanings",
            SECOND_RELEASE.resolve("meanings.txt"),
            "The surgeon took the stand on Monday.");

    assertThat(run.out()).contains("The surgeon testified on Monday.");
  }

  @Test
  void aLexiconSaysFacts() throws IOException {
    Path facts =
        Files.writeString(
            folder.resolve("facts.ttl"),
            "@prefix : <http://example.org/> . :Oracle :founder :Larry_Ellison .");

    assertThat(
            Run.succeeding("say", "--lexicon", SECOND_RELEASE.resolve("lexicon.jsonl"), facts)
                .out())
        .containsIgnoringCase("founded")
        .contains("Oracle", "Larry Ellison");
  }

  @ParameterizedTest
  @FieldSource("RELEASES")
  void aSavepointEndsEqualToTheReplayOfEachLaterCodeThatMinesDifferently(Path release)
      throws Exception {
    StoredJob.unpack(release, folder);
    MiningOptions stricter =
        new MiningOptions(
            Profile.DEFAULT, 2, 1, null, null, null, Overrides.NONE, MeaningFiles.BUILT_IN);
    try (EmbeddedBroker broker = new EmbeddedBroker(folder.resolve("kafka"), 0, Map.of())) {
      Deployment live = StoredJob.deployment(broker, folder);
      Path savepoint;
      String sentences;
      try (SavepointJob job =
          new SavepointJob(live, folder.resolve("savepoint"), 2, StoredJob.CHECKPOINTS, stricter)) {
        Path restored = live.snapshot();
        sentences = Files.readString(restored.resolve("sentences.jsonl"));
        assertThat(restored.resolve("rejected.jsonl"))
            .hasSameTextualContentAs(release.resolve("result/rejected.jsonl"));
        assertThat(restored.resolve("pairs.jsonl")).isEmptyFile();
        savepoint = job.stop(folder);
      }
      live.expireArticles();

      try (SavepointJob job = new SavepointJob(live, savepoint, 1, StoredJob.CHECKPOINTS)) {
        Path later = live.snapshot();
        live.assertEqualsReplay(later, StoredJob.ARTICLES, "--threshold", 2, "--min-score", 0.85);
        // The least score has no bearing on sentences, so the first job had those of a replay too.
        assertThat(Files.readString(later.resolve("sentences.jsonl"))).isEqualTo(sentences);
      }
      live.assertEveryRecordIsAChange();
    }
  }

  @Test
  void theFolderOfRunKeepsItsArticlesAndItsOldStateUntilTheNewIsWhole() throws Exception {
    Path data = unpackRun(FIRST_RELEASE);
    Path oldState = data.resolve("state").resolve(data.resolve("state").toFile().list()[0]);

    try (Background job = run(data)) {
      assertEqualsReplay(job).assertEveryRecordIsAChange();
      assertThat(job.err()).contains("mining the articles again");
      Await.until(() -> assertThat(oldState).doesNotExist());
    }
    assertThat(data.resolve("paramine-data.version")).hasContent("2");
  }

  @Test
  void theFolderOfRunCarriesOnFromItsBackup() throws Exception {
    Path data = unpackRun(SECOND_RELEASE);
    // Checkpoints hold absolute paths, and would read whatever is there on this machine.
    try (Stream<Path> starts =
        Files.find(data, 3, (path, about) -> path.getFileName().toString().startsWith("start-"))) {
      for (Path start : starts.toList()) {
        PathUtils.deleteDirectory(start);
      }
    }

    try (Background job = run(data)) {
      assertThat(job.out()).contains("carrying on");
      assertEqualsReplay(job).assertEveryLaterRecordIsAChange();
    }
  }

  private Path unpackRun(Path release) throws IOException {
    Path data = folder.resolve("data");
    new Expander().expand(release.resolve("run.zip"), data);
    return data;
  }

  private static Background run(Path data) throws Exception {
    return new Background(
            "run", "--data", data, "--kafka-port", 0, "--parallelism", 1, "--vectors", VECTORS)
        .awaitOut("ready");
  }

  private Deployment assertEqualsReplay(Background job) throws Exception {
    String broker = job.out().replaceAll("(?s).* at ([^,\\s]+).*", "$1");
    Deployment live =
        new Deployment(new Connection(broker, new Topics("paramine"), Map.of()), folder, List.of());
    live.assertEqualsReplay(live.snapshot(), StoredJob.ARTICLES, "--vectors", VECTORS);
    return live;
  }
}
