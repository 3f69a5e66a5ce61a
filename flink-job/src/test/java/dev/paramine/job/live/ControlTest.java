package dev.paramine.job.live;

import static org.assertj.core.api.Assertions.assertThat;

import dev.paramine.job.Epochs;
import dev.paramine.job.live.LiveMessages.Signal;
import dev.paramine.schemas.Request;
import dev.paramine.schemas.Status;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.flink.streaming.api.watermark.Watermark;
import org.junit.jupiter.api.Test;

class ControlTest implements Control.Actions {
  private final List<String> done = new ArrayList<>();
  private Control control = new Control(Control.initial("job"), this);
  private long sequence;

  @Override
  public void watermark(long mark) {
    Watermark watermark = new Watermark(mark);
    done.add(
        "epoch "
            + Epochs.epoch(watermark)
            + (Epochs.isHeld(watermark) ? " held" : "")
            + (mark % 2 == 1 ? " cut" : ""));
  }

  @Override
  public void signal(Signal signal) {
    if (!signal.kind().equals(Signal.SEEN) && !signal.kind().equals(Signal.START)) {
      done.add((signal.kind() + " " + signal.text()).strip());
    }
  }

  @Override
  public void audit() {
    done.add("audit");
  }

  private void expect(String... actions) {
    assertThat(done).containsExactly(actions);
    done.clear();
  }

  private static Status status(
      String kind, String job, long sequence, long epoch, String request, long words, long seen) {
    return new Status(
        kind,
        job,
        sequence,
        epoch,
        request,
        0,
        Map.of("words", words, "wordsSeen", seen),
        null,
        Map.of());
  }

  private void committed(long epoch, long words, long seen) {
    control.status(status(Status.PROGRESS, "job", ++sequence, epoch, null, words, seen));
  }

  private void committed(long epoch) {
    committed(epoch, 0, 0);
  }

  private void restore() {
    control = new Control(control.state(), this);
    control.start();
  }

  private void goLive() {
    control.backlog(List.of(0L));
    committed(1);
    committed(2);
    expect("epoch 1 held cut", "audit", "epoch 2", "reconciled");
  }

  @Test
  void aNewJobReadsItsBacklogThenCutsAndReconcilesAndIgnoresItsPredecessor() {
    control.start();
    control.backlog(List.of(2L, 1L));
    control.status(status(Status.PROGRESS, "older", 70, 99, null, 0, 0));
    control.readTo(0, 2);
    expect();
    assertThat(control.awaited()).isEqualTo(Map.of(1, 1L));

    control.readTo(1, 1);
    committed(0);
    expect("epoch 1 held cut");
    committed(1);
    expect("audit", "epoch 2");
  }

  @Test
  void answersOnceTheRequestsArticlesAreReadAndTheirOutputIsCommitted() {
    goLive();
    control.request(new Request("r", true, List.of(5L)));
    control.readTo(0, 4);
    expect();
    control.readTo(0, 5);
    committed(2);
    expect("epoch 3 cut");
    committed(3);
    committed(3);
    expect("answer r");

    restore();
    expect("epoch 4", "epoch 5 cut");
    control.status(status(Status.ANSWER, "job", sequence + 1, 3, "r", 0, 0));
    committed(5);
    expect();
  }

  @Test
  void aMissingTransactionIsRepairedBeforeAnyAnswerEvenAcrossARestore() {
    goLive();
    control.request(new Request("r", false, List.of()));
    sequence++;
    committed(3);
    expect("epoch 3", "repairing", "epoch 4 held");
    committed(4);
    expect("audit", "epoch 5");

    restore();
    committed(5);
    expect("epoch 6 held");
    committed(6);
    committed(7);
    committed(8);
    expect("audit", "epoch 7", "reconciled", "epoch 8", "answer r");
  }

  @Test
  void requestsThatCannotBeMetNeitherBlockOthersNorPileUp() {
    goLive();
    IntStream.range(0, 500)
        .forEach(i -> control.request(new Request("far " + i, false, List.of(Long.MAX_VALUE))));
    control.request(new Request("r", false, List.of(0L)));
    committed(3);
    expect("epoch 3", "answer r");
    assertThat(control.state().requests()).hasSize(Control.MOST_REQUESTS);
  }

  @Test
  void anotherJobsOutputCausesOneRepair() {
    goLive();
    control.status(status(Status.PROGRESS, "other", 3, 1, null, 0, 0));
    control.status(status(Status.PROGRESS, "other", 4, 9, null, 0, 0));
    expect("repairing", "epoch 3 held");
  }

  @Test
  void cutsWhenTheWordsHaveDoubledOrTurnedOver() {
    goLive();
    committed(2, 49_999, 49_999);
    expect();
    committed(2, 80_000, 80_000);
    committed(2, 90_000, 90_000);
    expect("epoch 3 cut");
    committed(3, 100_000, 100_000);
    committed(3, 100_000, 199_999);
    expect();
    committed(3, 100_000, 200_000);
    expect("epoch 4 cut");
  }
}
