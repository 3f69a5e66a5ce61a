package dev.paramine.job;

import dev.paramine.core.statements.vectors.ContextCounts;
import dev.paramine.core.statements.vectors.GenerationWriter;
import dev.paramine.core.statements.vectors.Glosses;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.flink.api.common.state.ListState;
import org.apache.flink.api.common.state.ListStateDescriptor;
import org.apache.flink.streaming.api.operators.OneInputStreamOperator;
import org.apache.flink.streaming.api.watermark.Watermark;
import org.apache.flink.streaming.runtime.streamrecord.StreamRecord;
import org.apache.flink.util.IOUtils;
import org.jspecify.annotations.Nullable;

/**
 * The one coordinator: writes a cut's counts to a pack, numbers it and announces it. The counts and
 * their watermark all come between the same two checkpoint barriers, so they need no state.
 */
final class CutGenerationOperator extends MiningOperator<Generation>
    implements OneInputStreamOperator<ContextCounts, Generation> {
  private static final long serialVersionUID = 1L;

  private final @Nullable GenerationFolder folder;
  private transient ListState<Generation> latest;

  /** By watermark: one subtask may be a cut ahead of another. */
  private transient Map<Long, GenerationWriter> cuts;

  /** The newest generation at each checkpoint that is not yet complete. */
  private transient NavigableMap<Long, Generation> checkpointed;

  /** Those that this subtask has cut, and that the folder still has. */
  private transient List<Generation> recent;

  /** The folder has no pack from before this one. */
  private transient @Nullable Generation oldest;

  /** Without a folder for the packs, it cuts nothing. */
  CutGenerationOperator(@Nullable GenerationFolder folder) {
    this.folder = folder;
  }

  @Override
  public void open() throws Exception {
    super.open();
    latest =
        getOperatorStateBackend()
            .getListState(new ListStateDescriptor<>("generation", Generation.class));
    cuts = new HashMap<>();
    recent = new ArrayList<>();
    checkpointed = new TreeMap<>();
  }

  @Override
  public void processElement(StreamRecord<ContextCounts> record) throws IOException {
    writerOf(record.getTimestamp()).add(record.getValue());
  }

  private GenerationWriter writerOf(long mark) {
    return cuts.computeIfAbsent(mark, key -> new GenerationWriter());
  }

  @Override
  public void processWatermark(Watermark mark) throws Exception {
    if (folder != null && Epochs.isCut(mark)) {
      try (GenerationWriter writer = writerOf(mark.getTimestamp())) {
        cuts.remove(mark.getTimestamp());
        cut(folder, writer);
      }
    }
    super.processWatermark(mark);
  }

  private void cut(GenerationFolder generations, GenerationWriter writer) throws Exception {
    Iterator<Generation> stored = latest.get().iterator();
    Generation before = stored.hasNext() ? stored.next() : null;
    Glosses.builtIn().complete(writer);
    int number = before == null ? 0 : before.number() + 1;
    Path file = generations.draft(number);
    try {
      Generation generation = new Generation(number, writer.write(file));
      if (before == null
          || !before.fingerprint().equals(generation.fingerprint())
          || !generations.has(before)) {
        generations.store(generation, file);
        latest.update(List.of(generation));
        recent.add(generation);
        emit(generation);
      }
    } finally {
      Files.deleteIfExists(file);
    }
  }

  @Override
  public void prepareSnapshotPreBarrier(long checkpointId) throws Exception {
    latest.get().forEach(generation -> checkpointed.put(checkpointId, generation));
  }

  /** Removes the packs that the newest checkpoint does not need. Older state cuts another. */
  @Override
  public void notifyCheckpointComplete(long checkpointId) throws Exception {
    super.notifyCheckpointComplete(checkpointId);
    Generation needed = checkpointed.get(checkpointId);
    checkpointed.headMap(checkpointId, true).clear();
    if (folder == null || needed == null || needed.equals(oldest)) {
      return;
    }
    recent.removeIf(generation -> generation.number() < needed.number());
    if (folder.keepOnly(Stream.concat(Stream.of(needed), recent.stream()).toList())) {
      oldest = needed;
    }
  }

  @Override
  public void close() throws Exception {
    if (cuts != null) {
      IOUtils.closeAll(cuts.values());
    }
    super.close();
  }
}
