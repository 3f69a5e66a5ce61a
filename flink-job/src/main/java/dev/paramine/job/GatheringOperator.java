package dev.paramine.job;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.flink.api.common.state.MapState;
import org.apache.flink.api.common.state.MapStateDescriptor;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.api.common.typeinfo.Types;

/**
 * Takes all of a key's input between two barriers or watermarks at once, which in a replay is all
 * of it. What a later change would undo is then never emitted, nor worked on by the later stages.
 * Input that does not fit in a batch waits in RocksDB.
 */
abstract class GatheringOperator<I, O> extends BatchingOperator<I, O> {
  private static final long serialVersionUID = 1L;

  private final TypeInformation<I> type;
  private transient MapState<Integer, List<I>> parts;

  /** How many parts wait, for each key that has any. */
  private transient Map<String, Integer> waiting;

  GatheringOperator(int batchSize, TypeInformation<I> type) {
    super(batchSize);
    this.type = type;
  }

  /** Works on a key's input, in arrival order. */
  protected abstract void processAll(String key, Stream<I> input) throws IOException;

  @Override
  public void open() throws Exception {
    super.open();
    parts =
        getRuntimeContext()
            .getMapState(new MapStateDescriptor<>("waiting", Types.INT, Types.LIST(type)));
    waiting = new LinkedHashMap<>();
  }

  @Override
  protected final void overflow(String key, List<I> batch) throws Exception {
    parts.put(waiting.merge(key, 1, Integer::sum) - 1, batch);
  }

  @Override
  protected final void process(String key, List<I> batch) throws Exception {
    int count = Objects.requireNonNullElse(waiting.remove(key), 0);
    processAll(
        key,
        Stream.concat(
            IntStream.range(0, count).mapToObj(this::part).flatMap(List::stream), batch.stream()));
    for (int i = 0; i < count; i++) {
      parts.remove(i);
    }
  }

  @Override
  protected final void settle() throws Exception {
    for (String key : List.copyOf(waiting.keySet())) {
      setCurrentKey(key);
      process(key, List.of());
    }
  }

  private List<I> part(int number) {
    try {
      return parts.get(number);
    } catch (Exception e) {
      throw StateTable.failure(e);
    }
  }
}
