package dev.paramine.job;

import dev.paramine.core.statements.vectors.ContextCounts;
import dev.paramine.core.statements.vectors.Glosses;
import java.util.List;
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

  /**
   * A word's list is read whole, so it must not grow with the corpus. After so many features of any
   * words, the list of the latest is added up. A word's chance to be that one follows its features,
   * so each list is added up when it has gained about as many.
   */
  private static final int FEATURES_BETWEEN_SUMS = 250_000;

  private transient ListState<ContextCounts> changes;
  private transient int appended;

  @Override
  public void open() throws Exception {
    super.open();
    changes =
        getRuntimeContext().getListState(new ListStateDescriptor<>(STATE, ContextCounts.class));
  }

  @Override
  public void processElement(StreamRecord<ContextCounts> record) throws Exception {
    ContextCounts change = record.getValue();
    changes.add(change);
    appended += change.size();
    if (appended >= FEATURES_BETWEEN_SUMS) {
      appended = 0;
      keep(ContextCounts.sum(change.word(), changes.get()));
    }
  }

  private void keep(ContextCounts total) throws Exception {
    changes.update(total.size() > 0 ? List.of(total) : List.of());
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
