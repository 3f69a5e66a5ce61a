package dev.paramine.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.paramine.core.mining.MiningOptions;
import dev.paramine.core.mining.Profile;
import dev.paramine.core.oracle.Articles;
import dev.paramine.core.oracle.BatchMiner;
import dev.paramine.core.statements.overrides.Overrides;
import dev.paramine.job.batch.ArticleFiles;
import dev.paramine.job.batch.BatchGraph;
import dev.paramine.local.embedded.EmbeddedFlink;
import dev.paramine.local.embedded.Interruption;
import dev.paramine.schemas.Article;
import dev.paramine.schemas.Json;
import dev.paramine.schemas.Pair;
import dev.paramine.schemas.Sentence;
import dev.paramine.schemas.Slot;
import dev.paramine.schemas.Summary;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The result depends on the current articles, the packs and the options, and on nothing else. */
class ReplayEquivalenceTest {
  private static final List<String> FILES =
      List.of("sentences.jsonl", "templates.jsonl", "pairs.jsonl", "phrases.jsonl", "summary.json");

  @TempDir Path folder;

  private Path replay(List<Article> articles, Object... options) throws IOException {
    Path out = folder.resolve(UUID.randomUUID().toString());
    Path input = Run.jsonLines(folder.resolve("articles.jsonl"), articles);
    Run.succeeding(
        Stream.concat(Stream.of("replay", input, "--out", out), Stream.of(options)).toArray());
    return out;
  }

  private static void assertSame(Path actual, Path expected, List<String> files) {
    files.forEach(
        name -> assertThat(actual.resolve(name)).hasSameBinaryContentAs(expected.resolve(name)));
  }

  @Test
  void theJobForAClusterGivesTheSameFolderAndReplacesNone() throws Exception {
    List<Article> history = Articles.history(60, 40, new Random(1));
    Path expected = replay(history);
    Path out = folder.resolve("a result");
    ArticleFiles files = ArticleFiles.at(List.of(folder + "/articles.jsonl"), false);
    MiningOptions options = MiningOptions.of(Profile.DEFAULT);
    Path scratch = Files.createDirectory(folder.resolve("scratch"));
    try (EmbeddedFlink flink = new EmbeddedFlink(2, scratch, EmbeddedFlink.stageByStage(2))) {
      BatchGraph.build(flink.environment(), files, options, out.toString());
      flink.run(new Interruption());

      assertThatThrownBy(
              () -> BatchGraph.build(flink.environment(), files, options, out.toString()))
          .hasMessage(out + ": is not an empty folder; choose another --out");
    }

    assertSame(out, expected, FILES);
    assertThat(out.toFile().list()).containsExactlyInAnyOrder(expected.toFile().list());
  }

  @ParameterizedTest
  @EnumSource(Profile.class)
  void equalsTheBatchVersionAtAnyParallelismAndInAnyOrder(Profile profile) throws IOException {
    List<Article> history = Articles.history(150, 80, new Random(1));
    List<Article> surviving = new ArrayList<>(Articles.surviving(history));
    BatchMiner oracle = new BatchMiner(surviving, MiningOptions.of(profile), folder);
    assertThat(oracle.pairs).isNotEmpty();
    Run.jsonLines(folder.resolve("sentences.jsonl"), oracle.sentences);
    Run.jsonLines(folder.resolve("templates.jsonl"), oracle.templates);
    Run.jsonLines(folder.resolve("pairs.jsonl"), oracle.pairs);
    assertThat(oracle.phrases).isNotEmpty();
    Run.jsonLines(folder.resolve("phrases.jsonl"), oracle.phrases);
    Path withHistory = replay(history, "--profile", profile, "--parallelism", 2);
    assertSame(withHistory, folder, FILES.subList(0, 4));
    for (int parallelism : new int[] {1, 4}) {
      Collections.shuffle(surviving, new Random(parallelism));
      assertSame(
          replay(surviving, "--profile", profile, "--parallelism", parallelism),
          withHistory,
          FILES);
    }
  }

  @ParameterizedTest
  @EnumSource(Profile.class)
  void honoursOverridesAsTheBatchVersionDoes(Profile profile) throws IOException {
    List<Article> articles = Articles.surviving(Articles.history(150, 80, new Random(1)));
    Path file =
        Files.writeString(
            folder.resolve("overrides.jsonl"), "{\"name\": \"Utah\", \"type\": \"territory\"}\n");
    MiningOptions options = MiningOptions.of(profile);
    List<Pair> before =
        new BatchMiner(articles, options.withOverrides(Overrides.read(file)), folder).pairs;
    List<Pair> pasted =
        IntStream.range(0, before.size()).filter(i -> i % 3 == 0).mapToObj(before::get).toList();
    Files.write(file, pasted.stream().map(Json::write).toList(), StandardOpenOption.APPEND);
    Overrides overrides = Overrides.read(file);

    BatchMiner oracle = new BatchMiner(articles, options.withOverrides(overrides), folder);
    assertThat(oracle.pairs)
        .isNotEmpty()
        .extracting(Pair::id)
        .doesNotContainAnyElementsOf(pasted.stream().map(Pair::id).toList());
    assertThat(oracle.sentences)
        .flatExtracting(Sentence::slots)
        .filteredOn(slot -> slot.text().equals("Utah"))
        .extracting(Slot::type)
        .containsOnly("territory");
    Run.jsonLines(folder.resolve("sentences.jsonl"), oracle.sentences);
    Run.jsonLines(folder.resolve("templates.jsonl"), oracle.templates);
    Run.jsonLines(folder.resolve("pairs.jsonl"), oracle.pairs);

    Path out = replay(articles, "--profile", profile, "--overrides", file, "--parallelism", 2);
    assertSame(out, folder, FILES.subList(0, 3));
    Summary summary = Json.read(Files.readString(out.resolve("summary.json")), Summary.class);
    assertThat(summary.options().overrides()).isEqualTo(pasted.size() + 1);
    assertThat(summary.fingerprints()).containsEntry("overrides", overrides.fingerprint());
    assertThat(summary.pairs()).isEqualTo(oracle.pairs.size());
  }

  @Test
  void aPackBuiltFromTheInputGivesWhatLearningGives() throws IOException {
    List<Article> history = Articles.history(150, 80, new Random(2));
    Path pack = folder.resolve("packs/vectors.pack");
    Run built =
        Run.succeeding(
            "vectors",
            "build",
            Run.jsonLines(folder.resolve("background.jsonl"), history),
            "--out",
            pack);
    assertThat(built.out()).contains("150 articles");

    assertSame(
        replay(history, "--profile", "paper", "--vectors", pack),
        replay(history, "--profile", "paper"),
        FILES.subList(0, 4));
  }
}
