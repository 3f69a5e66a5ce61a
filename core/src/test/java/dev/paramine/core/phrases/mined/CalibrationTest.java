package dev.paramine.core.phrases.mined;

import static org.assertj.core.api.Assertions.assertThat;

import dev.paramine.core.mining.MiningOptions;
import dev.paramine.core.mining.Profile;
import org.junit.jupiter.api.Test;

class CalibrationTest {
  private static double score(String a, String b, String kind) {
    return Calibration.of(new Sighting("id", a, b, kind, 0.95, 1)).score();
  }

  @Test
  void wordsThatOnlyFillOnePlaceLoseTheirScore() {
    assertThat(score("river", "county", "synonymy")).isLessThan(0.6);
    assertThat(score("nation", "state", "synonymy")).isLessThan(0.8);
    assertThat(score("bought", "purchased", "synonymy")).isGreaterThan(0.9);
  }

  @Test
  void aRareSenseCountsForLessWhereTheWordsStandApart() {
    assertThat(Calibration.apart("police", "law", 0.15)).isLessThan(0.5);
    assertThat(Calibration.apart("lawyer", "attorney", 0.15)).isGreaterThan(0.8);
  }

  @Test
  void miningCalibratesWithoutEventsButNotInThePapersWay() {
    TemplateAligner mining = MiningOptions.of(Profile.DEFAULT).stages().templateAligner();
    TemplateAligner paper = MiningOptions.of(Profile.PAPER).stages().templateAligner();
    String a = "[person 1] appears as a playable character in [game 1].";
    String b = "[person 1] appears as a supporting character in [game 1].";
    assertThat(mining.sightings(a, b)).singleElement().matches(one -> one.score() < 0.5);
    assertThat(paper.sightings(a, b)).singleElement().matches(one -> one.score() >= 0.5);
  }

  @Test
  void longerPhrasesAndInflectionsKeepIt() {
    assertThat(score("filed a lawsuit", "sued", "synonymy")).isEqualTo(0.95);
    assertThat(score("builds", "built", "tense")).isEqualTo(0.95);
  }
}
