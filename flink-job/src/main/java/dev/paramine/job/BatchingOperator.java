package dev.paramine.job;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.flink.streaming.api.operators.OneInputStreamOperator;
import org.apache.flink.streaming.api.watermark.Watermark;
import org.apache.flink.streaming.runtime.streamrecord.StreamRecord;
import org.apache.flink.util.function.BiConsumerWithException;

/**
 * A keyed operator that takes its input in bounded batches, one key at a time. Nothing is pending
 * at a checkpoint barrier or a watermark.
 */
public abstract class BatchingOperator<I, O> extends MiningOperator<O>
    implements OneInputStreamOperator<I, O> {
  private static final long serialVersionUID = 1L;

  private final int batchSize;
  private transient Map<String, List<I>> pending;
  private transient int size;
  private transient boolean ending;

  protected BatchingOperator(int batchSize) {
    this.batchSize = batchSize;
  }

  /** Works on one key's share of a batch, in arrival order, with that key's state current. */
  protected abstract void process(String key, List<I> batch) throws Exception;

  /** The same for a batch that ends only because it is full. */
  protected void overflow(String key, List<I> batch) throws Exception {
    process(key, batch);
  }

  /** Called before a barrier or a watermark, when the last batch has been processed. */
  protected void settle() throws Exception {}

  /** Called when all before a watermark has been processed, and before it is passed on. */
  protected void drained(Watermark mark) throws Exception {}

  /** Whether the input has ended, so that no key will come again. */
  protected final boolean isEnding() {
    return ending;
  }

  @Override
  public void open() throws Exception {
    super.open();
    pending = new LinkedHashMap<>();
  }

  @Override
  public final void processElement(StreamRecord<I> record) throws Exception {
    pending
        .computeIfAbsent((String) getCurrentKey(), key -> new ArrayList<>())
        .add(record.getValue());
    if (++size >= batchSize) {
      flush(this::overflow);
    }
  }

  @Override
  public final void processWatermark(Watermark mark) throws Exception {
    ending = Epochs.isEnd(mark);
    flush(this::process);
    settle();
    drained(mark);
    super.processWatermark(mark);
  }

  @Override
  public final void prepareSnapshotPreBarrier(long checkpointId) throws Exception {
    flush(this::process);
    settle();
  }

  private void flush(BiConsumerWithException<String, List<I>, Exception> work) throws Exception {
    for (Map.Entry<String, List<I>> batch : pending.entrySet()) {
      setCurrentKey(batch.getKey());
      work.accept(batch.getKey(), batch.getValue());
    }
    pending.clear();
    size = 0;
  }
}
