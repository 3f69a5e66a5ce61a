package dev.paramine.core.rephrasing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.paramine.core.mining.MiningOptions;
import dev.paramine.core.mining.Profile;
import dev.paramine.core.statements.overrides.Overrides;
import dev.paramine.schemas.ClusteredTemplate;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RephraserTest {
  private static final Paraphrases MINED =
      new MadeResult()
          .star(
              "[company 1] bought [company 2].",
              "[company 1] acquired [company 2].",
              "The [company 2] was purchased by [company 1].",
              "[company 1] buys [company 2].",
              "[company 1] bought the struggling [company 2].")
          .example("[company 1] bought [company 2].", "Borvia bought Cendal.")
          .star("[state 1] has [number 1] counties.", "There are [number 1] counties in [state 1].")
          .star(
              "In [date 1], [person 1] died.",
              "[person 1] died in [date 1].",
              "[person 1] was murdered in [date 1].",
              "[person 1] had died by [date 1].")
          .star("[person 1] was born in [city 1].", "[person 1] was born to [city 1].")
          .star("[city 1] was born in [person 1].", "[city 1] was born at [person 1].")
          .star("He joined [band 1] in [date 1].", "In [date 1], she joined [band 1].")
          .star("The [team 1] beat the [team 2].", "[team 2] was defeated by [team 1].")
          .chain(
              "[person 1] hired [person 2].",
              "[person 1] recruited [person 2].",
              "[person 1] fired [person 2].")
          .inMemory();

  private static final Rephraser REPHRASER = Rephraser.of(MINED);

  private static List<String> texts(Answer answer) {
    return answer.rephrasings().stream().map(Rephrasing::text).toList();
  }

  @Test
  void anExactMatchIsFilledWithTheSentencesOwnEntities() {
    Answer answer = REPHRASER.sentence("Ohio has 88 counties.");

    assertThat(answer.template()).isEqualTo("[state 1] has [number 1] counties.");
    assertThat(answer.reason()).isNull();
    assertThat(answer.rephrasings())
        .singleElement()
        .satisfies(
            only -> {
              assertThat(only.text()).isEqualTo("There are 88 counties in Ohio.");
              assertThat(only.exact()).isTrue();
              assertThat(only.matched()).isEqualTo(answer.template());
              assertThat(MINED.cluster(only.cluster()).orElseThrow().members())
                  .extracting(ClusteredTemplate::id)
                  .contains(only.template());
            });
  }

  @Test
  void aWordingThatWasNeverMinedIsMatchedWithItsRolesKept() {
    Answer answer = REPHRASER.sentence("Vexmoor was acquired by Quillon.");

    assertThat(texts(answer))
        .containsExactlyInAnyOrder(
            "Quillon bought Vexmoor.",
            "Quillon acquired Vexmoor.",
            "Vexmoor was bought by Quillon.",
            "Vexmoor was purchased by Quillon.");
    assertThat(answer.rephrasings())
        .noneMatch(Rephrasing::exact)
        .isSortedAccordingTo(Comparator.comparingDouble(Rephrasing::score).reversed());
    assertThat(texts(REPHRASER.withLimit(1).sentence(answer.input()))).hasSize(1);
    assertThat(texts(REPHRASER.withMinScore(1).sentence(answer.input()))).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Ilse Varga died on 3 March 2001.   | On 3 March 2001, Ilse Varga died.
          The Vexmoor Owls beat Quillon.     | The Vexmoor Owls defeated Quillon. / Quillon was defeated by the Vexmoor Owls.
          Ilse Varga hired Tom Reed.         | Ilse Varga recruited Tom Reed.
          However, Ohio has 88 counties.     | However, there are 88 counties in Ohio.
          Ohio had 88 counties.              | There were 88 counties in Ohio.
          Ohio has about 88 counties.        | There are about 88 counties in Ohio.
          There are twelve counties in Utah. | Utah has twelve counties.
          """)
  void givesOnlyWhatSaysTheSame(String sentence, String rephrasing) {
    assertThat(texts(REPHRASER.sentence(sentence))).containsExactly(rephrasing.split(" / "));
  }

  @ParameterizedTest
  @ValueSource(strings = {"Ilse Varga was born in Chicago.", "They joined Metallica in 1990."})
  void aMinedWordingThatChangesOrDropsSomethingIsNotOffered(String sentence) {
    Answer answer = REPHRASER.sentence(sentence);

    assertThat(texts(answer)).isEmpty();
    assertThat(answer.reason()).isNotBlank();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      Borvia did not buy Cendal. | Borvia did not acquire Cendal.
      Borvia will buy Cendal. | Borvia will acquire Cendal.
      Borvia may have bought Cendal. | Borvia may have acquired Cendal.
      Borvia almost bought Cendal. | Borvia almost acquired Cendal.
      Borvia buys Cendal for $5 million. | Borvia acquires Cendal for $5 million.
      Borvia, a maker of pens, bought Cendal in Ohio in 1990. | Borvia, a maker of pens, acquired Cendal in Ohio in 1990.
      After buying Cendal, Borvia grew. | After acquiring Cendal, Borvia grew.
      Cendal, which was bought by Borvia, makes ink. | Cendal, which was acquired by Borvia, makes ink.
      The Vexmoor Owls have never beaten the Quillon Bears. | The Vexmoor Owls have never defeated the Quillon Bears.
      """)
  void rewordsAStatementInPlaceAndKeepsItsTenseAndAllElse(String sentence, String rephrasing) {
    assertThat(texts(REPHRASER.sentence(sentence))).contains(rephrasing);
  }

  @Test
  void carriesAnAdjunctOverToAWordingThatWasMinedWithoutIt() {
    assertThat(texts(REPHRASER.sentence("Borvia bought Cendal in 1990.")))
        .contains("Cendal was purchased by Borvia in 1990.");
  }

  @Test
  void whereTheTypesLeaveTheSenseOpenTheCorpusChoosesIt() {
    Paraphrases mined =
        new MadeResult()
            .star("[company 1] launched [game 1].", "[company 1] released [game 1].")
            .star("[person 1] founded [company 1].", "[person 1] set up [company 1].")
            .inMemory();

    assertThat(texts(Rephraser.of(mined).template("[company] launched [x].")))
        .noneMatch(text -> text.contains("founded") || text.contains("set up"));
    assertThat(texts(Rephraser.of(mined).template("[person] launched [company].")))
        .contains("[person] founded [company].");
  }

  @Test
  void aSenseThatIsMadeForAnAmountGoesBeforeOneThatTakesAnything() {
    Paraphrases mined =
        new MadeResult()
            .star(
                "[company 1] raised prices in [date 1].",
                "[company 1] increased prices in [date 1].")
            .star(
                "[company 1] raised [money 1] in funding.",
                "[company 1] secured [money 1] in funding.")
            .inMemory();

    assertThat(texts(Rephraser.of(mined).template("[company] raised [money].")))
        .contains("[company] secured [money] in funding.")
        .noneMatch(text -> text.contains("increased"));
  }

  @Test
  void offersOnlyWordingsThatWereMinedAndSaysWhichAreMissing() {
    assertThat(texts(REPHRASER.sentence("Borvia bought Cendal.")))
        .noneMatch(text -> text.contains("took over"));
    assertThat(REPHRASER.sentence("Ilse Varga married Tom Reed.").reason())
        .contains("such as \"Ilse Varga", "mine more text");
  }

  @Test
  void looseRephrasingsNameWhatDiffersAndComeLast() {
    List<Rephrasing> adding =
        REPHRASER.loose().withMinScore(0.5).sentence("Borvia bought Cendal.").rephrasings();

    assertThat(adding.get(0).adds()).isEmpty();
    assertThat(adding.get(adding.size() - 1).adds()).containsExactly("struggling");
    assertThat(REPHRASER.loose().sentence("Borvia later bought Cendal.").rephrasings())
        .anyMatch(rephrasing -> rephrasing.omits().equals(List.of("later")));
  }

  @Test
  void aStatementThatCannotBeRewordedInPlaceIsOfferedAsAPart() {
    Answer answer = REPHRASER.sentence("Tom Reed visited Ohio, which has 88 counties.");

    assertThat(answer.rephrasings()).isEmpty();
    assertThat(answer.parts()).extracting(Answer::input).containsExactly("Ohio has 88 counties.");
    assertThat(texts(answer.parts().get(0))).containsExactly("There are 88 counties in Ohio.");
  }

  @Test
  void aLongListAfterTheStatementIsKept() {
    String list =
        IntStream.range(10, 40)
            .mapToObj(String::valueOf)
            .collect(Collectors.joining(", ", "; the codes are ", "."));

    assertThat(texts(REPHRASER.sentence("Ohio has 88 counties" + list)))
        .containsExactly("There are 88 counties in Ohio" + list);
  }

  @Test
  void severalSentencesAreAnsweredOneByOne() {
    Answer answer = REPHRASER.sentence("Ohio has 88 counties. Borvia bought Cendal.");

    assertThat(answer.rephrasings()).isEmpty();
    assertThat(answer.parts())
        .extracting(Answer::input)
        .containsExactly("Ohio has 88 counties.", "Borvia bought Cendal.");
  }

  @Test
  void namesHaveTheTypesThatTheResultHasSeen() {
    assertThat(REPHRASER.sentence("Cendal hired Borvia.").template())
        .isEqualTo("[company 1] hired [company 2].");
  }

  @ParameterizedTest
  @ValueSource(strings = {"U2", "Led Zeppelin"})
  void aNameThatTheResultHasSeenIsNeitherACodeNorAVerb(String band) {
    String mined = "[band 1] disbanded in [date 1].";
    Paraphrases bands =
        new MadeResult()
            .star(mined, "[band 1] broke up in [date 1].")
            .example(mined, band + " disbanded in 1980.")
            .inMemory();

    assertThat(texts(Rephraser.of(bands).sentence(band + " disbanded in 2031.")))
        .containsExactly(band + " broke up in 2031.");
  }

  @Test
  void aWordingThatLostItsDateIsNotHiddenByAClosing() {
    Paraphrases cut =
        new MadeResult()
            .star("[person 1] left [company 1].", "[person 1] left [company 1] on .")
            .inMemory();

    assertThat(texts(Rephraser.of(cut).sentence("Ann Lee left Google for $5 million."))).isEmpty();
  }

  @Test
  void looseGivesTheTemplatesOwnPairsUnlessOnlyAPrepositionChanges() {
    Paraphrases left =
        new MadeResult()
            .star("[person 1] left [band 1].", "[person 1] departed from [band 1].")
            .inMemory();

    assertThat(texts(Rephraser.of(left).loose().template("[person] departed from [band].")))
        .containsExactly("[person] left [band].");
    assertThat(texts(REPHRASER.loose().template("[person] was born in [city]."))).isEmpty();
  }

  @ParameterizedTest
  @Timeout(20)
  @ValueSource(
      strings = {
        "...",
        "[a]",
        "[a][b]",
        "After [a], [b], [c] and [d], came [e], [f], [g], [h], [i], [j], [k] and [l]."
      })
  void aTemplateWithNoWordsOrManySlotsGetsAReason(String template) {
    assertThat(REPHRASER.loose().template(template).reason()).isNotBlank();
  }

  @Test
  void withoutAMatchItShowsTheNearest() {
    assertThat(REPHRASER.sentence("Ohio abolished 3 counties.").nearest())
        .extracting(ClusteredTemplate::text)
        .contains("[state 1] has [number 1] counties.");
    assertThat(REPHRASER.sentence("It rained.").reason()).contains("rained");
  }

  @Test
  void aTemplateKeepsItsOwnSlotNames() {
    assertThat(texts(REPHRASER.template("[company buyer] acquired [company target] for [money]")))
        .contains(
            "[company buyer] bought [company target] for [money]",
            "[company buyer] purchased [company target] for [money]");
    assertThat(texts(REPHRASER.template("[where] has [how many] counties.")))
        .containsExactly("There are [how many] counties in [where].");
    assertThat(texts(REPHRASER.template("[state] has [date] counties."))).isEmpty();
  }

  @Test
  void aForbiddenPairIsNotOfferedWhateverItsTypes(@TempDir Path folder) throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("overrides.jsonl"),
            "{\"never\": [\"[name 1] bought [name 2].\", \"[name 1] acquired [name 2].\"]}");
    MiningOptions options = MiningOptions.of(Profile.DEFAULT).withOverrides(Overrides.read(file));

    assertThat(texts(Rephraser.of(MINED, options).sentence("Borvia bought Cendal.")))
        .containsExactly("Borvia purchased Cendal.", "Cendal was purchased by Borvia.");
  }

  @ParameterizedTest
  @CsvSource({
    "[a] bought [b]., [a] acquired [b].",
    "[a] acquired [b]., [a] bought [b].",
    "[company 1] has bought [company 2]., [company 1] has acquired [company 2].",
    "The [team] bought the [band]., The [team] acquired the [band].",
    "'In [year], [a] bought [b].', 'In [year], [a] acquired [b].'",
    "[a] bought [b] for [price]., [a] acquired [b] for [price]."
  })
  void aRejectionHoldsInAnyTenseAndWithinALongerMessage(String message, String rejected) {
    Rephraser obeying =
        REPHRASER.forbidding(
            Set.of(
                new Overrides.Never("[name 1] acquired [name 2].", "[name 1] bought [name 2].")));
    List<String> all = texts(REPHRASER.template(message));

    assertThat(all).contains(rejected);
    assertThat(texts(obeying.template(message)))
        .isEqualTo(all.stream().filter(text -> !text.equals(rejected)).toList());
  }

  @ParameterizedTest
  @CsvSource({
    "[a] bought [b]., [a] acquired [b].",
    "[a] bought [b] in [year]., [a] acquired [b] in [year].",
    "'In [year], [a] bought [b].', 'In [year], [a] acquired [b].'"
  })
  void aRejectionHoldsWithoutTheDateThatBothItsSidesHad(String message, String rejected) {
    Rephraser obeying =
        REPHRASER.forbidding(
            Set.of(
                new Overrides.Never(
                    "[name 1] acquired [name 2] in [date 1].",
                    "[name 1] bought [name 2] in [date 1].")));

    assertThat(texts(REPHRASER.template(message))).contains(rejected);
    assertThat(texts(obeying.template(message))).isNotEmpty().doesNotContain(rejected);
  }

  @Test
  void tellsWhichWordsEachSlotOfASentenceStandsFor() {
    assertThat(REPHRASER.valuesIn("Zorbix Corp beat Quill City United 3–1.").values())
        .containsExactlyInAnyOrder("Zorbix Corp", "Quill City United", "3–1");
  }

  @ParameterizedTest
  @CsvSource({
    "[a] bought [b, column 12 is not closed",
    "[a [b] left, column 1 is not closed",
    "a] bought [b], column 2 closes no slot",
    "[a] bought [ ], column 12 has no name",
    "' ', is empty"
  })
  void aMalformedTemplateIsRefusedWithItsPlace(String template, String message) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> REPHRASER.template(template))
        .withMessageContaining(message);
  }

  @Test
  void anyTextGetsAnAnswer() {
    List<String> bits =
        List.of(
            "Borvia",
            " bought ",
            "Ohio",
            " in 1990",
            " has 88 counties",
            "However, ",
            "In ",
            "[",
            "]",
            "\\",
            "\"",
            ".",
            "; the ",
            ", ",
            " ",
            "$1",
            "\u200b",
            "\n",
            "😀",
            " for $5",
            "'s");
    Random random = new Random(8);
    for (int i = 0; i < 300; i++) {
      String text =
          "a"
              + random
                  .ints(1 + random.nextInt(8), 0, bits.size())
                  .mapToObj(bits::get)
                  .collect(Collectors.joining());
      Answer answer =
          REPHRASER.loose().sentence(text.substring(text.substring(1).isBlank() ? 0 : 1));

      assertThat(answer.reason() == null).as(text).isEqualTo(!answer.rephrasings().isEmpty());
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          [person 1] joined [band 1].                     | PAST
          [team 1] beat [team 2].                         | PAST
          Founded in [date 1], [band 1] is a rock band.   | PRESENT
          [state 1] has [number 1] counties.              | PRESENT
          [band 1] has also sold [number 1] albums.       | PERFECT
          [person 1] will join [band 1].                  | FUTURE
          [city 1], [state 1].                            | NONE
          """)
  void findsTheTense(String template, Tense tense) {
    assertThat(Tense.of(template)).isEqualTo(tense);
  }
}
