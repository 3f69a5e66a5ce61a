package dev.paramine.core.alignment;

import static org.assertj.core.api.Assertions.assertThat;

import dev.paramine.core.clusters.Link;
import dev.paramine.core.mining.MiningOptions;
import dev.paramine.core.mining.Profile;
import dev.paramine.core.templates.Template;
import dev.paramine.core.templates.TemplateText;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VerifierTest {
  private final Verifier verifier = new Verifier(MiningOptions.of(Profile.DEFAULT).linkage());

  private static Template template(String text) {
    return Template.of(TemplateText.parse(text));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          [company 1] bought [company 2]. | [company 1] purchased [company 2]. | 0 1
          [company 1] bought [company 2]. | [company 1] was bought by [company 2]. | 1 0
          [team 1] beat [team 2] in [date 1]. | In [date 1], [team 1] were beaten by [team 2]. | 2 1 0
          Trains run from [city 1] to [city 2]. | Trains run to [city 1] from [city 2]. | 1 0
          It has [number 1] lakes and [number 2] schools. | It has [number 1] schools and [number 2] lakes. | 1 0
          """)
  void linksRewordingsWithEachSlotInItsRole(String a, String b, String roles) {
    Link link = verifier.verify(template(a), template(b)).orElseThrow().link();
    assertThat(link.roles()).map(String::valueOf).containsExactly(roles.split(" "));
    assertThat(link.distance()).isBetween(0.0, 0.4);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          [person 1] joined [band 1]. | [person 1] didn’t join [band 1]. | negated
          [person 1] joined [band 1]. | [person 1] might join [band 1]. | fact
          [person 1] is a playable hero in [game 1]. | [person 1] is a non-playable hero in [game 1]. | negated
          [company 1] bought [company 2]. | [company 1] sold [company 2]. | opposites
          Tax increased by [money 1] and rent increased by [money 2]. | Tax increased by [money 1] and rent decreased by [money 2]. | opposites
          [person 1] sued [company 1]. | [company 1] sued [person 1]. | acts
          """)
  void objectsToLookAlikes(String a, String b, String objection) {
    assertThat(Comparison.of(template(a), template(b)).objections())
        .singleElement()
        .asString()
        .contains(objection);
    assertThat(verifier.verify(template(a), template(b))).isEmpty();
  }

  @Test
  void doesNotLinkTemplatesOnDifferentSubjects() {
    assertThat(
            verifier.verify(
                template("[state 1] has [number 1] counties."),
                template("[state 1] exports [number 1] tractors.")))
        .isEmpty();
  }
}
