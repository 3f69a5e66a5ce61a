package dev.paramine.job;

import dev.paramine.core.mining.PackFile;
import dev.paramine.core.vectors.ContextCounts;
import dev.paramine.core.vectors.GenerationWriter;
import dev.paramine.core.vectors.Glosses;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import org.apache.flink.api.common.state.ListState;
import org.apache.flink.api.common.state.ListStateDescriptor;
import org.apache.flink.streaming.api.operators.OneInputStreamOperator;
import org.apache.flink.streaming.api.watermark.Watermark;
import org.apache.flink.streaming.runtime.streamrecord.StreamRecord;
import org.jspecify.annotations.Nullable;

/**
 * The one coordinator: writes a cut's counts to a pack, numbers it and announces it. The counts and
 * their watermark all come between the same two checkpoint barriers, so they need no state.
 */
final class CutGenerationOperator extends MiningOperator<Generation>
    implements OneInputStreamOperator<ContextCounts, Generation> {
  private static final long serialVersionUID = 1L;

  private final @Nullable String folder;
  private transient ListState<Generation> latest;
  private transient GenerationWriter writer;

  /** Without a folder for the packs, it cuts nothing. */
  CutGenerationOperator(@Nullable String folder) {
    this.folder = folder;
  }

  @Override
  public void open() throws Exception {
    super.open();
    latest =
        getOperatorStateBackend()
            .getListState(new ListStateDescriptor<>("generation", Generation.class));
    writer = new GenerationWriter();
  }

  @Override
  public void processElement(StreamRecord<ContextCounts> record) {
    writer.add(record.getValue());
  }

  @Override
  public void processWatermark(Watermark mark) throws Exception {
    if (folder != null && Epochs.isCut(mark)) {
      cut(Path.of(folder));
    }
    super.processWatermark(mark);
  }

  private void cut(Path generations) throws Exception {
    Iterator<Generation> stored = latest.get().iterator();
    Generation before = stored.hasNext() ? stored.next() : null;
    int number = before == null ? 0 : before.number() + 1;
    Path file = Files.createDirectories(generations).resolve("generation-" + number + ".pack");
    Glosses.builtIn().complete(writer);
    String fingerprint = writer.write(file);
    writer = new GenerationWriter();
    if (before != null && before.pack().fingerprint().equals(fingerprint)) {
      Files.delete(file);
      return;
    }
    Generation generation = new Generation(number, new PackFile(file.toString(), fingerprint));
    latest.update(List.of(generation));
    emit(generation);
  }
}
