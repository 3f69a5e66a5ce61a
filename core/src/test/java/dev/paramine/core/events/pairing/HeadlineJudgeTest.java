package dev.paramine.core.events.pairing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.paramine.core.events.headlines.Headline;
import dev.paramine.core.events.headlines.HeadlineReader;
import dev.paramine.core.mining.MiningOptions;
import dev.paramine.core.mining.Profile;
import dev.paramine.core.mining.Stages;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HeadlineJudgeTest {
  private static final Stages STAGES = MiningOptions.of(Profile.DEFAULT).stages();
  private static final HeadlineJudge JUDGE = STAGES.headlineJudge();

  private static HeadlinePair pair(String a, String b) {
    return new HeadlinePair(
        new Headline("a", a, "", "post", 0), new Headline("b", b, "", "herald", 3600));
  }

  private static Optional<HeadlineJudge.Agreement> compare(String a, String b) {
    return JUDGE.compare(pair(a, b), HeadlineJudge.LEAST_SCORE);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Mayor takes the stand in fraud trial | Mayor testifies in fraud trial
          Mayor Takes the Stand in Fraud Trial | Mayor testifies in fraud trial
          Halden Motors to buy Zorbix for $4 million | Zorbix to be acquired by Halden Motors for $4 million
          Storm closes Vexmoor harbour for two days | Vexmoor harbour shut for two days by storm
          Vexmoor beat Halden in cup final | Halden lose to Vexmoor in cup final
          Ann Torvik will not seek second term as mayor | Ann Torvik rules out second term as mayor
          """)
  void pairsRewordings(String a, String b) {
    assertThat(compare(a, b)).isPresent();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Vexmoor banker arrested in harbour fraud case | Vexmoor banker charged in harbour fraud case
          Vexmoor banker arrested over harbour fraud | Vexmoor banker charged after arrest over harbour fraud
          Vexmoor council will raise harbour fees | Vexmoor council will not raise harbour fees
          Zorbix shares rise after quarterly results | Zorbix shares slump after quarterly results
          Zorbix sues Halden Motors over battery patents | Halden Motors sues Zorbix over battery patents
          Warehouse fire injures three workers in Leeds | Warehouse fire injures three workers in York
          Warehouse fire injures three workers in Vexmoor | Warehouse fire injures three workers in Halden
          Zorbix recalls vans over faulty brakes | Why did Zorbix recall its vans?
          """)
  void refusesWhatSaysSomethingElse(String a, String b) {
    assertThat(compare(a, b)).isEmpty();
    assertThat(compare(b, a)).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Zorbix Corp sues Halden Motors over battery patents | Halden Motors sues Zorbix Corp over battery patents
          Zorbix Corp buys Halden Motors for $4 million | Halden Motors acquires Zorbix Corp for $4 million
          Zorbix Corp paid harbour fees in March | Zorbix Corp never paid harbour fees in March
          Zorbix Corp will pay harbour fees in March | Zorbix Corp won't pay harbour fees in March
          Ann Torvik resigns as chairman of Zorbix Corp | Ann Torvik retires as chairman of Zorbix Corp
          Ann Torvik nominates Bo Lind as defense minister | Ann Torvik appoints Bo Lind as defense minister
          """)
  void whatContradictsForTheJudgeOfTemplatesIsRefusedAtAnyScore(String a, String b) {
    HeadlinePair pair = pair(a, b);
    List<HeadlineReader.Read> both = JUDGE.reader().read(pair.a(), pair.b());
    assertThat(
            STAGES
                .judge()
                .compareAsNamed(
                    both.get(0).reading().text().write(), both.get(1).reading().text().write())
                .isEquivalent())
        .isFalse();
    assertThat(JUDGE.compare(pair, 0)).isEmpty();
    assertThat(JUDGE.compare(pair(b, a), 0)).isEmpty();
  }

  @Test
  void stoppingEarlyLosesNoPairThatReachesTheScore() {
    HeadlinePair pair =
        pair("Storm closes Vexmoor harbour for two days", "Gale shuts Vexmoor harbour to ferries");
    double score = JUDGE.compare(pair, 0).orElseThrow().score();
    assertThat(JUDGE.compare(pair, score - 0.001)).isPresent();
    assertThat(JUDGE.compare(pair, score + 0.001)).isEmpty();
  }
}
