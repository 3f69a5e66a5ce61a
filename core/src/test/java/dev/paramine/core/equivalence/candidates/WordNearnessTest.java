package dev.paramine.core.equivalence.candidates;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.paramine.core.equivalence.wordings.Phrasebook;
import dev.paramine.core.knowledge.encoder.Embedding;
import dev.paramine.core.knowledge.lexicon.Lexicon;
import dev.paramine.core.knowledge.meanings.MeaningFiles;
import dev.paramine.core.statements.templates.Template;
import dev.paramine.core.statements.templates.TemplateText;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class WordNearnessTest {
  private static final String BOUGHT = "[company 1] bought [company 2].";

  private static final Phrasebook PHRASEBOOK = Phrasebook.of(MeaningFiles.BUILT_IN);

  private static double distance(String a, String b) {
    WordNearness nearness = new WordNearness(PHRASEBOOK);
    return nearness.distance(
        nearness.point(Template.of(TemplateText.parse(a))),
        nearness.point(Template.of(TemplateText.parse(b))));
  }

  @Test
  void proposesRewordingsThatShareNoWord() {
    assertThat(distance(BOUGHT, "[company 2] was sold to [company 1].")).isFinite();
    assertThat(distance("[team 1] beat [team 2].", "[team 1] lost to [team 2].")).isFinite();
    assertThat(distance(BOUGHT, "[company 1] paints [company 2].")).isInfinite();
  }

  @Test
  void aCopyIsNoNeighbourAndAReorderingComesAfterASynonym() {
    assertThat(distance(BOUGHT, "The [company 1] bought the [company 2]")).isInfinite();
    assertThat(distance(BOUGHT, "[company 1] was bought by [company 2]."))
        .isFinite()
        .isGreaterThan(distance(BOUGHT, "[company 1] purchased [company 2]."));
  }

  @Test
  void twoWordingsOfOneMeaningAreNearerThanTheirWordsAre() {
    assertThat(distance(BOUGHT, "[company 2] was sold to [company 1].")).isLessThan(0.05);
  }

  @Test
  void templatesWithSeveralWordsOfTheirOwnAreNoCandidatesHoweverAlikeThoseAre() {
    String house = "[person 1] painted the large old wooden house in [city 1].";
    assertThat(distance(house, "[person 1] painted the large house in [city 1].")).isFinite();
    assertThat(distance(house, "[person 1] painted the big ancient timber home in [city 1]."))
        .isInfinite();
  }

  @Test
  void aLeafGivesTheSameDistancesAndWithoutMeaningsTheyFollowTheGistsCosine() {
    WordNearness nearness = new WordNearness(Phrasebook.of(MeaningFiles.NONE));
    List<Point> points =
        Stream.of("bought", "acquired", "purchased", "took over", "sold", "merged with", "paints")
            .map(
                verb ->
                    nearness.point(
                        Template.of(TemplateText.parse("[company 1] " + verb + " [company 2]."))))
            .toList();

    Nearness.Distances leaf = nearness.among(points);

    for (int i = 0; i < points.size(); i++) {
      for (int j = 0; j < i; j++) {
        double distance = nearness.distance(points.get(i), points.get(j));
        double cosine = gist(points.get(i)).cosine(gist(points.get(j)));
        assertThat(List.of(leaf.between(i, j), leaf.between(j, i))).containsOnly(distance);
        if (Double.isFinite(distance)) {
          assertThat(1 - distance).isCloseTo(cosine, within(0.15));
        } else {
          assertThat(cosine).isLessThan(0.45);
        }
      }
    }
  }

  private static Embedding gist(Point point) {
    return Gist.vector(Phrasebook.of(MeaningFiles.NONE).read(point.template()));
  }

  @Test
  void theLexiconListsSynonymsByTheirCommonestSenses() {
    assertThat(Lexicon.builtIn().synonyms("sofas"))
        .contains("couch", "lounge")
        .doesNotContain("chair");
  }
}
