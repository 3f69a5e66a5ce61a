package dev.paramine.job;

import dev.paramine.core.statements.vectors.ContextCounts;
import dev.paramine.core.statements.vectors.Glosses;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.flink.api.common.state.ListState;
import org.apache.flink.api.common.state.ListStateDescriptor;
import org.apache.flink.streaming.api.operators.OneInputStreamOperator;
import org.apache.flink.streaming.api.watermark.Watermark;
import org.apache.flink.streaming.runtime.streamrecord.StreamRecord;

/**
 * Keyed by word: appends changes to the word's counts, which RocksDB does without reading them. At
 * a cut it adds them up, and emits every word's pruned counts, stamped with the cut's watermark.
 */
final class CountContextsOperator extends MiningOperator<ContextCounts>
    implements OneInputStreamOperator<ContextCounts, ContextCounts> {
  private static final long serialVersionUID = 1L;
  private static final String STATE = "context-counts";

  /** A change of so many features is a common word's, whose list would grow with the corpus. */
  private static final int COMMON = 1_000;

  /** A list is read whole, so a common word's is added up after so many features. */
  private static final int MOST_APPENDED = 1_000_000;

  private transient ListState<ContextCounts> changes;

  /** How many features each common word has had since this subtask last added them up. */
  private transient Map<String, Integer> appended;

  @Override
  public void open() throws Exception {
    super.open();
    changes =
        getRuntimeContext().getListState(new ListStateDescriptor<>(STATE, ContextCounts.class));
    appended = new HashMap<>();
  }

  @Override
  public void processElement(StreamRecord<ContextCounts> record) throws Exception {
    ContextCounts change = record.getValue();
    changes.add(change);
    if (change.size() >= COMMON
        && appended.merge(change.word(), change.size(), Integer::sum) >= MOST_APPENDED) {
      keep(ContextCounts.sum(change.word(), changes.get()));
    }
  }

  private void keep(ContextCounts total) throws Exception {
    changes.update(total.size() > 0 ? List.of(total) : List.of());
    appended.remove(total.word());
  }

  @Override
  public void processWatermark(Watermark mark) throws Exception {
    if (Epochs.isCut(mark)) {
      for (String word : keysOf(STATE)) {
        setCurrentKey(word);
        ContextCounts total = ContextCounts.sum(word, changes.get());
        if (total.size() > 0) {
          output.collect(
              new StreamRecord<>(Glosses.builtIn().addAndPrune(total), mark.getTimestamp()));
        }
        if (!Epochs.isEnd(mark)) {
          keep(total);
        }
      }
    }
    super.processWatermark(mark);
  }
}
