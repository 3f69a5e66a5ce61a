package dev.paramine.core.events.learning;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.paramine.core.analysis.text.SentenceSplitter;
import dev.paramine.core.events.headlines.Headline;
import dev.paramine.core.events.pairing.HeadlinePair;
import dev.paramine.core.knowledge.meanings.Meaning;
import dev.paramine.core.knowledge.meanings.MeaningFiles;
import dev.paramine.core.mining.MiningOptions;
import dev.paramine.core.mining.Profile;
import dev.paramine.core.store.state.Change;
import dev.paramine.core.store.state.Table;
import dev.paramine.schemas.Article;
import dev.paramine.schemas.Phrase;
import dev.paramine.schemas.Phrase.Context;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LearningTest {
  private static final EventMiner MINER = MiningOptions.of(Profile.DEFAULT).stages().eventMiner();
  private static final long DAY = 86_400;

  private record Findings(Map<String, Finding> all) implements Table<Finding> {
    @Override
    public @Nullable Finding get(String id) {
      return all.get(id);
    }

    @Override
    public void set(String id, @Nullable Finding value) {
      all.compute(id, (same, before) -> value);
    }

    @Override
    public void forEach(BiConsumer<String, Finding> visitor) {
      all.forEach(visitor);
    }
  }

  private static List<Finding> find(long time, String a, String b) {
    return MINER
        .mine(
            new HeadlinePair(
                new Headline("a" + time, a, "", "post", time),
                new Headline("b" + time, b, "", "herald", time)))
        .map(EventMiner.Mined::findings)
        .orElse(List.of());
  }

  private static Phrase weigh(List<List<Finding>> found) {
    return requireNonNull(
        new Testimony(found.size(), found.stream().flatMap(List::stream).toList()).toPhrase());
  }

  @Test
  void learnsAWordingThatNoTableRelatesWithItsSubjects() {
    Phrase phrase =
        weigh(
            List.of(
                find(0, "Mayor takes the stand in fraud trial", "Mayor testifies in fraud trial"),
                find(
                    9,
                    "Surgeon testifies at hospital inquest",
                    "Surgeon takes the stand at hospital inquest")));
    assertThat(List.of(phrase.a(), phrase.b())).containsExactly("takes the stand", "testifies");
    assertThat(phrase.events()).isEqualTo(2);
    assertThat(requireNonNull(phrase.evidence()).contexts())
        .containsExactly(
            new Context("mayor", null, null, null), new Context("surgeon", null, null, null));
    assertThat(phrase.evidence().examples()).allMatch(one -> one.a().contains("stand"));
  }

  @Test
  void oneStoryIsOneEventInAnyInflection() {
    List<Finding> first =
        find(0, "Mayor quits over harbour scandal", "Mayor resigns over harbour scandal");
    List<Finding> next =
        find(DAY, "Mayor quit amid harbour scandal", "Mayor resigned amid harbour scandal");
    List<Finding> later =
        find(30 * DAY, "Mayor quits over harbour scandal", "Mayor resigns over harbour scandal");
    assertThat(next.get(0).key()).isEqualTo(first.get(0).key());
    assertThat(weigh(List.of(first, next)))
        .extracting(Phrase::events, Phrase::support)
        .containsExactly(1, 2);
    assertThat(weigh(List.of(first, next, later)).events()).isEqualTo(2);
  }

  private static List<Finding> seenOn(int day, double score) {
    return List.of(
        new Finding(
            "k",
            "footage",
            "video",
            "synonymy",
            score,
            List.of(),
            new Phrase.Example("p" + day, "", ""),
            new Finding.Story(day * DAY, List.of("a" + day), List.of())));
  }

  @Test
  void noNumberOfDoubtfulSightingsCrowdsOutASureOne() {
    List<Change<Finding>> changes = new ArrayList<>();
    for (int day = 100; day < 999; day++) {
      changes.add(new Change<>("p" + day, seenOn(day, 0.5).get(0)));
    }
    changes.add(new Change<>("p999", seenOn(999, 0.75).get(0)));

    Phrase phrase = Testimony.NONE.after(changes, new Findings(new TreeMap<>())).toPhrase();

    assertThat(phrase).extracting(Phrase::support, Phrase::score).containsExactly(900, 0.75);
  }

  @Test
  void aDoubtfulSightingBearsOutASureOneAndShowsNothingAlone() {
    assertThat(new Testimony(2, List.of(seenOn(0, 0.5).get(0), seenOn(9, 0.6).get(0))).toPhrase())
        .isNull();
    Phrase phrase = weigh(List.of(seenOn(0, 0.5), seenOn(9, 0.75)));
    assertThat(phrase).extracting(Phrase::events, Phrase::score).containsExactly(2, 0.75);
    assertThat(requireNonNull(phrase.evidence()).examples())
        .map(Phrase.Example::pair)
        .containsExactly("p9", "p0");
  }

  @ParameterizedTest
  @ValueSource(strings = {"seen:", "Seen:", "seen :"})
  void aRetypedSeenLineIsNoWording(String label) {
    String text =
        "version 1\nprobe: noun\n  murder probe\n  murder inquiry\n  " + label + " twice\n";
    assertThat(new MeaningFiles(false, List.of(text)).read())
        .singleElement()
        .extracting(Meaning::wordings, Meaning::seen)
        .containsExactly(List.of("murder probe", "murder inquiry"), List.of("twice"));
  }

  @Test
  void aNounKeepsTheWordBesideIt() {
    assertThat(
            find(
                0,
                "Police open murder probe after harbour blast",
                "Police open murder investigation after harbour blast"))
        .flatExtracting(Finding::contexts)
        .containsExactly(new Context(null, null, null, "murder"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Vexmoor harbour reopens on %s after storm | Monday | Tuesday
          Vexmoor harbour fire injures %s workers | three | five
          Vexmoor harbour fire injures %s workers | 12 | 14
          Vexmoor council %s harbour fees | raises | cuts
          Vexmoor %s strike over pay cuts | teachers | nurses
          Vexmoor bans %s from harbour beaches | dogs | horses
          """)
  void rivalsAreNoParaphrases(String frame, String a, String b) {
    assertThat(find(0, frame.formatted(a), frame.formatted(b))).isEmpty();
  }

  @Test
  void noTitleOrLeadStopsMining() {
    List<String> bits =
        List.of(
            "[",
            "]",
            "\\",
            "$1",
            ":",
            " - ",
            "|",
            "?",
            "'s",
            "\"",
            "to",
            "U.S.",
            "A",
            "up",
            "\ud83d\ude00",
            "\u200b",
            "\u0130",
            "1,2",
            "-",
            "quits",
            "resigns",
            "Leeds",
            ",",
            "x".repeat(210));
    Random random = new Random(1);
    int mined = 0;
    for (int n = 0; n < 150; n++) {
      List<Headline> both = new ArrayList<>();
      for (String verb : List.of("quits", "resigns")) {
        List<String> words =
            new ArrayList<>(List.of("Mayor", verb, "over", "harbour", "fraud", "scandal"));
        for (int k = random.nextInt(4); k > 0; k--) {
          words.add(
              random.nextInt(words.size() + 1),
              bits.get(random.nextInt(bits.size() - (k > 1 ? 1 : 0))));
        }
        String title = String.join(" ", words);
        both.add(
            Headline.of(
                new Article(
                    verb,
                    title,
                    "So " + title + bits.get(random.nextInt(bits.size())),
                    verb,
                    "2024-03-01",
                    false),
                new SentenceSplitter()));
      }
      mined += MINER.mine(new HeadlinePair(both.get(0), both.get(1))).isPresent() ? 1 : 0;
    }
    assertThat(mined).isGreaterThan(50);
  }

  @Test
  void theSampleDependsOnTheCurrentFindingsAlone() {
    Random random = new Random(1);
    Findings table = new Findings(new TreeMap<>());
    Testimony testimony = Testimony.NONE;
    for (int round = 0; round < 400; round++) {
      List<Change<Finding>> batch = new ArrayList<>();
      for (int n = random.nextInt(8); n >= 0; n--) {
        String id = "p" + random.nextInt(2 * Testimony.SAMPLE);
        Finding finding =
            new Finding(
                "k",
                "big",
                "large",
                "synonymy",
                random.nextDouble(),
                List.of(),
                new Phrase.Example(id, "", ""),
                new Finding.Story(0, List.of(), List.of()));
        batch.add(new Change<>(id, random.nextInt(400) < round ? null : finding));
        String added = "p" + random.nextInt(2 * Testimony.SAMPLE);
        if (round < 150) {
          batch.add(
              new Change<>(
                  added,
                  new Finding(
                      "k",
                      "big",
                      "large",
                      "synonymy",
                      1,
                      List.of(),
                      new Phrase.Example(added, "", ""),
                      finding.story())));
        }
      }
      testimony = testimony.after(batch, table);
      assertThat(testimony)
          .isEqualTo(
              new Testimony(
                  table.all.size(),
                  table.all.values().stream()
                      .sorted(Testimony.ORDER)
                      .limit(Testimony.SAMPLE)
                      .toList()));
    }
  }
}
