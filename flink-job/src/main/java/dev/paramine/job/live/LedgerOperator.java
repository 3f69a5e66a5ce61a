package dev.paramine.job.live;

import dev.paramine.core.mining.MiningOptions;
import dev.paramine.job.Epochs;
import dev.paramine.job.Generation;
import dev.paramine.job.MiningOperator;
import dev.paramine.job.live.LiveMessages.LedgerInput;
import dev.paramine.job.live.LiveMessages.Outbound;
import dev.paramine.job.live.LiveMessages.Signal;
import dev.paramine.schemas.Json;
import dev.paramine.schemas.Status;
import dev.paramine.schemas.Topics;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.flink.api.common.state.ListState;
import org.apache.flink.api.common.state.ListStateDescriptor;
import org.apache.flink.streaming.api.operators.OneInputStreamOperator;
import org.apache.flink.streaming.api.watermark.Watermark;
import org.apache.flink.streaming.runtime.streamrecord.StreamRecord;
import org.jspecify.annotations.Nullable;

/**
 * The one subtask before the sink. It keeps the running totals, writes the status records, and ends
 * each transaction with a numbered one. The sink carries on after a transaction has timed out, so a
 * gap in those numbers is how a loss comes to light; to show a gap when the topic is quiet, the
 * ledger writes another number for as long as its last one has not been seen committed.
 */
final class LedgerOperator extends MiningOperator<Outbound>
    implements OneInputStreamOperator<LedgerInput, Outbound> {
  static final long UNSEEN_MILLIS = 10_000;

  private static final long serialVersionUID = 1L;

  private final Topics topics;
  private final MiningOptions options;
  private transient ListState<Status> stored;
  private transient Map<String, Long> counts;
  private transient Map<String, String> fingerprints;
  private transient List<Signal> due;
  private transient String job;
  private transient @Nullable Integer generation;
  private transient long sequence;
  private transient long epoch;
  private transient long seen;
  private transient long writtenAt;
  private transient boolean changed;

  LedgerOperator(Topics topics, MiningOptions options) {
    this.topics = topics;
    this.options = options;
  }

  @Override
  public void open() throws Exception {
    super.open();
    stored =
        getOperatorStateBackend().getListState(new ListStateDescriptor<>("status", Status.class));
    counts = new TreeMap<>();
    fingerprints = new TreeMap<>(options.fingerprints());
    due = new ArrayList<>();
    job = "";
    for (Status last : stored.get()) {
      job = last.job();
      sequence = last.sequence();
      epoch = last.epoch();
      generation = last.generation();
      counts.putAll(last.counts());
      fingerprints.putAll(last.fingerprints());
    }
  }

  @Override
  public void processElement(StreamRecord<LedgerInput> record) {
    LedgerInput input = record.getValue();
    if (input.signal() != null) {
      take(input.signal());
      return;
    }
    changed = true;
    if (input.record() != null) {
      emit(input.record());
    } else if (input.tally() != null) {
      counts.merge(input.tally().key(), (long) input.tally().difference(), Long::sum);
    } else if (input.generation() != null) {
      announce(input.generation());
    }
  }

  private void take(Signal signal) {
    seen = signal.sequence();
    if (signal.kind().equals(Signal.START)) {
      job = signal.text();
      if (generation == null && options.vectors() != null) {
        announce(new Generation(0, options.vectors()));
      }
    } else if (!signal.kind().equals(Signal.SEEN)) {
      due.add(signal);
    }
  }

  private void announce(Generation next) {
    generation = next.number();
    fingerprints.put(MiningOptions.VECTORS, next.pack().fingerprint());
    due.add(new Signal(Status.GENERATION, "", seen));
  }

  /** Watermarks end here: the sink would take them for timestamps. */
  @Override
  public void processWatermark(Watermark mark) {
    epoch = Epochs.epoch(mark);
    changed = true;
  }

  @Override
  public void prepareSnapshotPreBarrier(long checkpointId) throws Exception {
    long now = getProcessingTimeService().getCurrentProcessingTime();
    boolean overdue = seen < sequence && now - writtenAt >= UNSEEN_MILLIS;
    if (!job.isEmpty() && (changed || overdue || !due.isEmpty())) {
      sequence++;
      due.forEach(
          signal ->
              write(
                  status(
                      signal.kind(), signal.kind().equals(Status.ANSWER) ? signal.text() : null)));
      Status progress = status(Status.PROGRESS, null);
      write(progress);
      stored.update(List.of(progress));
      due.clear();
      changed = false;
      writtenAt = now;
    }
  }

  private Status status(String kind, @Nullable String request) {
    return new Status(
        kind,
        job,
        sequence,
        epoch,
        request,
        generation,
        Map.copyOf(counts),
        options.summary(),
        Map.copyOf(fingerprints));
  }

  private void write(Status status) {
    emit(new Outbound(topics.status(), status.kind(), Json.write(status)));
  }
}
