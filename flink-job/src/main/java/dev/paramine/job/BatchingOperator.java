package dev.paramine.job;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.flink.streaming.api.operators.OneInputStreamOperator;
import org.apache.flink.streaming.api.watermark.Watermark;
import org.apache.flink.streaming.runtime.streamrecord.StreamRecord;

/** A keyed operator that takes its input in bounded batches, one key at a time. */
public abstract class BatchingOperator<I, O> extends MiningOperator<O>
    implements OneInputStreamOperator<I, O> {
  private static final long serialVersionUID = 1L;

  private final int batchSize;
  private transient Map<String, List<I>> pending;
  private transient int size;

  protected BatchingOperator(int batchSize) {
    this.batchSize = batchSize;
  }

  /** Works on one key's share of a batch, in arrival order, with that key's state current. */
  protected abstract void process(String key, List<I> batch) throws Exception;

  /** Called when all before a watermark has been processed, and before it is passed on. */
  protected void drained(Watermark mark) throws Exception {}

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
      flush();
    }
  }

  @Override
  public final void processWatermark(Watermark mark) throws Exception {
    flush();
    drained(mark);
    super.processWatermark(mark);
  }

  @Override
  public final void prepareSnapshotPreBarrier(long checkpointId) throws Exception {
    flush();
  }

  private void flush() throws Exception {
    for (Map.Entry<String, List<I>> batch : pending.entrySet()) {
      setCurrentKey(batch.getKey());
      process(batch.getKey(), batch.getValue());
    }
    pending.clear();
    size = 0;
  }
}
