package dev.paramine.job.live;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.paramine.core.mining.MiningOptions;
import dev.paramine.core.mining.PackFile;
import dev.paramine.core.mining.Profile;
import dev.paramine.job.Harness;
import dev.paramine.job.kafka.Connection;
import dev.paramine.schemas.Article;
import dev.paramine.schemas.Topics;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.apache.flink.api.common.typeinfo.TypeHint;
import org.apache.flink.runtime.execution.SuppressRestartsException;
import org.apache.flink.streaming.util.OneInputStreamOperatorTestHarness;
import org.junit.jupiter.api.Test;

class ProvenanceTest {
  private static final MiningOptions OPTIONS = MiningOptions.of(Profile.PAPER);
  private static final Provenance SAVED = Provenance.of(OPTIONS, List.of("id"));

  /** Starts a job, and restores each from the one before. Returns the last one's mixedCode. */
  private static boolean isMixedAfter(Provenance... jobs) throws Exception {
    Iterator<Provenance> next = List.of(jobs).iterator();
    var harness =
        new Harness<>(
            new TypeHint<Article>() {},
            () ->
                new OneInputStreamOperatorTestHarness<>(
                    new ControlOperator(
                        new Connection("unused", new Topics("p"), Map.of()), next.next())));
    while (next.hasNext()) {
      harness.restart();
    }
    boolean same =
        jobs[jobs.length - 1].carryOn(harness.get().getOperator().getOperatorStateBackend());
    harness.close();
    return !same;
  }

  @Test
  void otherMiningCodeCarriesOnAndIsRemembered() throws Exception {
    Provenance later = new Provenance(SAVED.version(), SAVED.settings(), "later code");

    assertThat(isMixedAfter(SAVED, SAVED)).isFalse();
    assertThat(isMixedAfter(SAVED, later, later)).isTrue();
    assertThat(isMixedAfter(SAVED, later, SAVED)).isTrue();
  }

  @Test
  void otherOptionsTopicsOrANewerFormatEndTheJob() {
    assertRefused(
        Provenance.of(MiningOptions.of(Profile.DEFAULT), List.of("id")),
        "--profile (paper then, default now)");
    assertRefused(
        Provenance.of(OPTIONS.withVectors(new PackFile("p", "abc")), List.of("id")),
        "--vectors (none then, abc now)");
    assertRefused(Provenance.of(OPTIONS, List.of("made anew")), "the topics' ids");
    assertRefused(
        new Provenance(SAVED.version() - 1, SAVED.settings(), SAVED.code()), "a newer Paramine");
  }

  @Test
  void aPackMayMove() {
    assertThat(Provenance.of(OPTIONS.withVectors(new PackFile("/here", "abc")), List.of()))
        .isEqualTo(
            Provenance.of(OPTIONS.withVectors(new PackFile("s3://there", "abc")), List.of()));
  }

  private static void assertRefused(Provenance job, String cause) {
    assertThatThrownBy(() -> isMixedAfter(SAVED, job))
        .isInstanceOf(SuppressRestartsException.class)
        .cause()
        .hasMessageContainingAll(cause, "start without state");
  }
}
