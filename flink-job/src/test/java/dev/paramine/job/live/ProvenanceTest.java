package dev.paramine.job.live;

import static org.assertj.core.api.Assertions.assertThat;

import dev.paramine.core.mining.MiningOptions;
import dev.paramine.core.mining.PackFile;
import dev.paramine.core.mining.Profile;
import dev.paramine.job.MiningGraph;
import dev.paramine.job.kafka.TopicSurvey;
import java.util.List;
import java.util.stream.Stream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.graph.StreamNode;
import org.junit.jupiter.api.Test;

class ProvenanceTest {
  private static final MiningOptions OPTIONS = MiningOptions.of(Profile.DEFAULT);
  private static final TopicSurvey TOPICS = Setups.survey("home", "first", 0);
  private static final Provenance HERE = Provenance.of(OPTIONS, TOPICS);

  @Test
  void optionsPacksTopicsAndCodeEachChangeTheIdentity() {
    assertThat(
            Stream.of(
                    HERE,
                    Provenance.of(Setups.PAPER, TOPICS),
                    Provenance.of(OPTIONS.withVectors(new PackFile("p", "abc")), TOPICS),
                    Provenance.of(OPTIONS.withVectors(new PackFile("p", "def")), TOPICS),
                    Provenance.of(OPTIONS, Setups.survey("home", "made anew", 0)),
                    new Provenance(HERE.options(), HERE.fingerprints(), HERE.topics(), "later"))
                .map(Provenance::identity))
        .doesNotHaveDuplicates();
  }

  @Test
  void aPackMayMove() {
    assertThat(Provenance.of(OPTIONS.withVectors(new PackFile("/here", "abc")), TOPICS))
        .isEqualTo(Provenance.of(OPTIONS.withVectors(new PackFile("s3://there", "abc")), TOPICS));
  }

  @Test
  void onlyTheKeptArticlesAndTheOffsetsOutliveAChangeOfIdentity() {
    assertThat(uids("old code")).isEqualTo(uids("old code"));
    assertThat(uids("old code").stream().filter(uids("new code")::contains))
        .containsExactly("keep", "read-topics");
  }

  private static List<String> uids(String code) {
    var environment = new StreamExecutionEnvironment(MiningGraph.configuration());
    LiveGraph.build(environment, Setups.of(code));
    return environment.getStreamGraph().getStreamNodes().stream()
        .map(StreamNode::getTransformationUID)
        .sorted()
        .toList();
  }
}
