package dev.paramine.cli;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.paramine.core.statements.vectors.GenerationWriter;
import dev.paramine.core.store.packs.PackFormat;
import dev.paramine.core.store.packs.PackWriter;
import dev.paramine.job.results.ResultWriter;
import dev.paramine.local.embedded.Interruption;
import dev.paramine.local.results.ResultFolder;
import dev.paramine.schemas.ArticleParser;
import dev.paramine.schemas.Json;
import dev.paramine.schemas.Summary;
import java.io.IOException;
import java.io.InputStream;
import java.io.PipedInputStream;
import java.io.PipedOutputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReplayTest {
  private static final String ARTICLE = "{\"text\": \"Ohio has 88 counties.\"}";

  @TempDir Path folder;

  private Path out;
  private Path input;

  @BeforeEach
  void setUp() throws IOException {
    out = folder.resolve("out");
    input = Files.writeString(folder.resolve("in.jsonl"), ARTICLE);
  }

  private Summary summary() throws IOException {
    return Json.read(Files.readString(out.resolve("summary.json")), Summary.class);
  }

  @Test
  void minesTheExamples() throws IOException {
    Run run = Run.succeeding("replay", "../examples/articles", "--out", out);

    assertThat(run.out()).contains("Read 40 articles").containsPattern("[01]\\.\\d\\d  .*\\[");
    assertThat(out.toFile().list())
        .containsExactlyInAnyOrder(
            "sentences.jsonl",
            "templates.jsonl",
            "pairs.jsonl",
            "phrases.jsonl",
            "rejected.jsonl",
            "summary.json");
    List<String> pairs = Files.readAllLines(out.resolve("pairs.jsonl"));
    assertThat(pairs)
        .hasSize((int) summary().pairs())
        .isSorted()
        .anySatisfy(
            line ->
                assertThat(line)
                    .contains(
                        "[state 1] has [number 1] counties.",
                        "There are [number 1] counties in [state 1]."));
    List<String> sentences = Files.readAllLines(out.resolve("sentences.jsonl"));
    assertThat(sentences).hasSize((int) summary().templatedSentences());

    Path lexicon = out.resolveSibling("lexicon.jsonl");
    Run.succeeding("ground", "../examples/facts/known.ttl", "--from", out, "--out", lexicon);
    Run said = Run.succeeding("say", "--lexicon", lexicon, "../examples/facts/new.ttl");
    assertThat(said.out()).contains("56 counties", "1,084,225", "June 14, 1800");
    assertThat(said.err()).contains("Said 10 facts in 3 texts", "no wording for 1 fact,");
    assertThat(
            summary().passedOver().values().stream().mapToLong(n -> n).sum()
                + sentences.stream().filter(line -> !line.contains("\"cutFrom\"")).count())
        .isEqualTo(summary().sentences());
  }

  @Test
  void rejectsBadLinesWithTheirPlaceAndMinesTheRest() throws IOException {
    String huge = "{\"text\": \"" + "a".repeat(ArticleParser.MAX_TEXT_BYTES + 1) + "\"}";
    Files.write(input, List.of(ARTICLE, "{\"text\": oops", "{\"title\": \"No text\"}", huge));
    Run run = Run.of("replay", input, "--out", out);

    assertThat(run.status()).isEqualTo(3);
    assertThat(run.out())
        .contains("Rejected 3 inputs", "No pairs, because no two templates", "Try ");
    assertThat(Files.readAllLines(out.resolve("rejected.jsonl")))
        .satisfiesExactly(
            line -> assertThat(line).contains("in.jsonl:2", "JSON"),
            line -> assertThat(line).contains("in.jsonl:3", "text"),
            line -> assertThat(line).contains("in.jsonl:4", "8 MB").hasSizeLessThan(600));
    assertThat(summary())
        .extracting(Summary::articles, Summary::templatedSentences, Summary::rejected)
        .containsExactly(1L, 1L, 3L);
  }

  @Test
  void replacesAnEarlierResultOnlyWhenTheNewOneIsComplete() throws IOException {
    Run.succeeding("replay", input, "--out", out);
    Files.writeString(out.resolve("notes.md"), "mine");
    Run.of("replay", folder.resolve("absent.jsonl"), "--out", out)
        .failedWith(1, "absent.jsonl: no such file");
    try (ResultWriter result = new ResultWriter(folder)) {
      result.close();
      Files.delete(folder.resolve("rejected.jsonl"));
      assertThatThrownBy(
              () ->
                  ResultFolder.at(out)
                      .put(result, summary().options(), Map.of(), null, new Interruption()))
          .isInstanceOf(IOException.class);
    }
    assertThat(summary().articles()).isOne();

    Files.writeString(input, "");
    assertThat(Run.succeeding("replay", input, "--out", out, "--keep-going").out())
        .contains("no article was read");
    assertThat(summary().articles()).isZero();
    assertThat(out.resolve("notes.md")).hasContent("mine");
    assertThat(folder.toFile().list()).containsExactlyInAnyOrder("in.jsonl", "out");
  }

  @Test
  void anInterruptWhileStandardInputIsOpenLeavesTheEarlierResult() throws IOException {
    Run.succeeding("replay", input, "--out", out);
    Interruption interruption = new Interruption();
    InputStream stdin = System.in;
    try (PipedOutputStream open = new PipedOutputStream()) {
      System.setIn(
          new PipedInputStream(open) {
            @Override
            public synchronized int read() throws IOException {
              interruption.request();
              return super.read();
            }
          });
      StringWriter err = new StringWriter();
      assertThat(
              Paramine.run(
                  interruption,
                  new PrintWriter(err),
                  new PrintWriter(err),
                  "replay",
                  "-",
                  "--out",
                  out.toString()))
          .isEqualTo(130);
      assertThat(err.toString()).contains("paramine: interrupted");
    } finally {
      System.setIn(stdin);
    }
    assertThat(summary().articles()).isOne();
  }

  @Test
  void neverOverwritesWhatIsNotAResult() throws IOException {
    Files.writeString(Files.createDirectory(out).resolve("summary.json"), "{\"articles\": 3}");
    Run.of("replay", input, "--out", out).failedWith(1, "is not a Paramine result");
    Run.of("replay", input, "--out", input).failedWith(1, "is not a folder");
    Run.of("replay", input, "--out", input.resolve("below"))
        .failedWith(1, "is not a writable folder");
    Run.of("vectors", "build", input, "--out", input).failedWith(1, "is not a pack");
    Run.of("taxonomy", "build", input, "--out", out).failedWith(1, "is not a pack");
    assertThat(out.resolve("summary.json")).hasContent("{\"articles\": 3}");
    assertThat(input).hasContent(ARTICLE);
  }

  @ParameterizedTest
  @CsvSource({
    "--profil, paper, did you mean --profile?",
    "--profile, best, --profile",
    "--min-score, 1.5, from 0 to 1",
    "--threshold, NaN, finite",
    "--parallelism, 0, from 1 to 64"
  })
  void aWrongOptionGetsOneLine(String option, String value, String message) {
    Run.of("replay", input, "--out", out, option, value).failedWith(2, message);
    assertThat(out).doesNotExist();
  }

  @Test
  void readsATableInTheEncodingAndDateOrderThatAreNamed() throws IOException {
    Path table =
        Files.write(
            folder.resolve("a.csv"),
            "text;date\nZoë paid €5 in Malmö.;03/04/2021".getBytes("windows-1252"));

    Run run =
        Run.succeeding(
            "replay", table, "--out", out, "--encoding", "windows-1252", "--date-order", "dmy");

    assertThat(run.err()).doesNotContain("ambiguous");
    assertThat(Files.readString(out.resolve("sentences.jsonl"))).contains("Zoë paid €5 in Malmö.");
    Run.of("replay", table, "--out", out, "--encoding", "ansi")
        .failedWith(2, "'ansi' is no encoding");
  }

  @Test
  void aDamagedOrNewerPackGetsOneLine() throws IOException {
    Path pack = folder.resolve("v.pack");
    GenerationWriter.writeEmpty(pack);
    Run.of("replay", input, "--out", out, "--taxonomy", pack)
        .failedWith(1, "a vectors pack, where a taxonomy pack is needed");
    Files.write(pack, Arrays.copyOf(Files.readAllBytes(pack), 60));
    Run.of("replay", input, "--out", out, "--vectors", pack).failedWith(1, "v.pack", "damaged");
    try (PackWriter newer = new PackWriter(pack, new PackFormat("vectors", 2))) {
      newer.commit();
    }
    Run.of("replay", input, "--out", out, "--vectors", pack).failedWith(1, "v.pack", "newer");
  }

  @Test
  void takesOptionsFromAConfigFileUnlessAFlagOverrulesThem() throws IOException {
    Path config = folder.resolve("mining.conf");
    Files.writeString(
        config,
        "\uFEFF# options\r\nprofile: \"paper\"\r\nthreshold = -3 # looser\r\nmin-score = 0.5\r\n",
        UTF_16LE);
    Run.succeeding("replay", input, "--out", out, "--config", config, "--min-score", 0.25);
    assertThat(summary().options())
        .isEqualTo(new Summary.Options("paper", -3, 0.25, "wordnet", "learnt", "shipped", 0));

    Run.of("replay", input, "--out", out, "--config", Files.writeString(config, "treshold = 1"))
        .failedWith(2, "mining.conf", "treshold");
    Run.of("replay", input, "--out", out, "--config", Files.writeString(config, "threshold = 1,5"))
        .failedWith(2, "mining.conf", "1,5");
    Run.of(
            "replay",
            input,
            "--out",
            out,
            "--config",
            Files.writeString(config, "vectors = beside.pack"))
        .failedWith(1, folder.resolve("beside.pack") + ": no such file");
  }
}
