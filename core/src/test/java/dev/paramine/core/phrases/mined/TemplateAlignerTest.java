package dev.paramine.core.phrases.mined;

import static org.assertj.core.api.Assertions.assertThat;

import dev.paramine.core.mining.MiningOptions;
import dev.paramine.core.mining.Profile;
import dev.paramine.core.phrases.Alignment;
import dev.paramine.core.phrases.Pairs;
import dev.paramine.core.phrases.classes.ParaphraseClass;
import dev.paramine.core.phrases.language.SentencePair;
import dev.paramine.core.phrases.links.SpanPair;
import dev.paramine.schemas.Phrase;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TemplateAlignerTest {
  private static final TemplateAligner ALIGNER =
      MiningOptions.of(Profile.DEFAULT).stages().templateAligner();

  private static List<String> phrases(String a, String b) {
    return ALIGNER.sightings(a, b).stream().map(one -> one.a() + " = " + one.b()).toList();
  }

  @Test
  void findsWhatDiffersBetweenTheSlots() {
    assertThat(
            phrases(
                "[company 1] bought [company 2] for roughly [money 1].",
                "[company 1] purchased [company 2] for approximately [money 1]."))
        .containsExactlyInAnyOrder("bought = purchased", "approximately = roughly");
  }

  @Test
  void aPhrasePairIsTheSameInEitherOrderAndAtTheStartOfASentence() {
    assertThat(
            phrases(
                "Large parts of [state 1] flooded in [date 1].",
                "Big parts of [state 1] flooded in [date 1]."))
        .containsExactly("big = large");
    assertThat(
            phrases(
                "In [date 1], big parts of [state 1] flooded.",
                "In [date 1], large parts of [state 1] flooded."))
        .containsExactly("big = large");
  }

  @Test
  void addedWordsAreNoPhrasePair() {
    assertThat(
            phrases(
                "[band 1] released an album in [date 1].",
                "[band 1] released the debut album in [date 1]"))
        .isEmpty();
  }

  @Test
  void noPhraseIsASlotAlone() {
    assertThat(phrases("[band 1] toured [country 1].", "The band [band 1] toured [country 1]."))
        .noneMatch(pair -> pair.matches("(.* = )?\\[[^]]*]( = .*)?"));
    assertThat(phrases("[team 1] beat [team 2].", "[team 2] beat [team 1].")).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      The population of [city 1] was [number 1]. | [city 1]'s population was under [number 1]. | [city 1]'s population = population of [city 1]
      [state 1] is the [counter 1]-largest state. | [state 1] is the [counter 1] biggest state. | biggest = largest
      [state 1] ranks as the [counter 1] largest state in size. | [state 1] is the [counter 1]-largest state. | state = state in size
      In [date 1], the state's unemployment rate was [percentage 1]. | The state's seasonally adjusted unemployment rate was [percentage 1] in [date 1]. | seasonally adjusted unemployment = unemployment
      [state 1] has a well-known park. | [state 1] has a famous park. | famous = well-known
      """)
  void aPhraseIsSpacedAsWrittenAndHasNoLooseEnds(String a, String b, String expected) {
    assertThat(phrases(a, b)).containsExactly(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      The record low was [temperature 1] on [date 1]. | The all-time low was [temperature 1] on [date 1]. | record | time
      [state 1] saw an increase of [number 1]. | [state 1] saw a decrease of [number 1]. | increase | decrease
      It was the largest earthquake in [city 1]. | It was the largest city in [city 1]. | earthquake | city
      [name 1] had members and priests. | [name 1] had priests and members. | members and | and members
      """)
  void leavesOutFragmentsOppositesAndWhatHoldsOnlyInPlace(
      String a, String b, String one, String other) {
    assertThat(phrases(a, b)).doesNotContain(one + " = " + other, other + " = " + one);
  }

  @Test
  void aPhraseClosesTheBracketsThatItOpens() {
    SentencePair pair = Pairs.english("its product ( GDP ) rose", "its output rose");
    Function<SpanPair, Optional<SpanPair>> usable =
        span ->
            Optional.ofNullable(
                Usable.partOf(pair, new Alignment.PhrasePair(span, ParaphraseClass.SYNONYMY, 1)));
    assertThat(usable.apply(new SpanPair(1, 5, 1, 2))).contains(new SpanPair(1, 5, 1, 2));
    assertThat(usable.apply(new SpanPair(1, 4, 1, 2))).isEmpty();
    assertThat(usable.apply(new SpanPair(3, 5, 1, 2))).isEmpty();
  }

  @Test
  void aTemplatePastTheLimitsHasNoPhrases() {
    assertThat(phrases("[a 1] bought [a 2]" + " ,".repeat(200), "[a 1] purchased [a 2]."))
        .isEmpty();
  }

  @Test
  void countsComeBackToNothingInAnyOrder() {
    Sighting one = new Sighting("id", "big", "large", "synonymy", 0.9, 1);
    Sighting other = new Sighting("id", "big", "large", "morphology", 0.6, 1);
    PhraseCount count = PhraseCount.NONE.plus(List.of(one, other, one));
    assertThat(count.toPhrase(one)).isEqualTo(new Phrase("id", "big", "large", "synonymy", 0.8, 3));
    assertThat(count.plus(List.of(one.retracted(), one.retracted())).toPhrase(one))
        .isEqualTo(new Phrase("id", "big", "large", "morphology", 0.6, 1));
    assertThat(count.plus(List.of(other.retracted(), one.retracted(), one.retracted())))
        .isEqualTo(PhraseCount.NONE);
  }
}
