package dev.paramine.job;

import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.flink.api.common.typeinfo.TypeHint;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.api.java.functions.KeySelector;
import org.apache.flink.runtime.checkpoint.OperatorSubtaskState;
import org.apache.flink.state.rocksdb.EmbeddedRocksDBStateBackend;
import org.apache.flink.streaming.api.operators.OneInputStreamOperator;
import org.apache.flink.streaming.runtime.streamrecord.StreamRecord;
import org.apache.flink.streaming.util.AbstractStreamOperatorTestHarness;
import org.apache.flink.streaming.util.KeyedOneInputStreamOperatorTestHarness;
import org.apache.flink.streaming.util.OneInputStreamOperatorTestHarness;
import org.apache.flink.util.OutputTag;

/** Flink's operator harness on RocksDB without Kryo, with a restart from a snapshot. */
public final class Harness<O, H extends AbstractStreamOperatorTestHarness<O>> {
  private final Callable<H> factory;
  private final TypeHint<O> outputType;
  private H current;
  private long checkpoint;

  public Harness(TypeHint<O> outputType, Callable<H> factory) throws Exception {
    this.outputType = outputType;
    this.factory = factory;
    start(null);
  }

  public static <I, O> Harness<O, OneInputStreamOperatorTestHarness<I, O>> keyed(
      TypeHint<O> outputType,
      Supplier<OneInputStreamOperator<I, O>> operator,
      KeySelector<I, String> key)
      throws Exception {
    return new Harness<>(
        outputType,
        () -> new KeyedOneInputStreamOperatorTestHarness<>(operator.get(), key, Types.STRING));
  }

  private void start(OperatorSubtaskState state) throws Exception {
    current = factory.call();
    current
        .getExecutionConfig()
        .configure(MiningGraph.configuration(), getClass().getClassLoader());
    current.setStateBackend(new EmbeddedRocksDBStateBackend());
    current.setup(
        outputType
            .getTypeInfo()
            .createSerializer(current.getExecutionConfig().getSerializerConfig()));
    if (state != null) {
      current.initializeState(state);
    }
    current.open();
  }

  public H get() {
    return current;
  }

  /** Takes a checkpoint, goes on with a new operator, and returns what the old one had emitted. */
  public List<O> restart() throws Exception {
    current.prepareSnapshotPreBarrier(++checkpoint);
    OperatorSubtaskState state = current.snapshot(checkpoint, 0);
    List<O> emitted = take();
    current.close();
    start(state);
    return emitted;
  }

  /** What was emitted since the last call. */
  public List<O> take() {
    List<O> emitted = current.extractOutputValues();
    current.getOutput().clear();
    return emitted;
  }

  public <T> List<T> take(OutputTag<T> side) {
    Queue<StreamRecord<T>> queue = current.getSideOutput(side);
    return queue == null
        ? List.of()
        : Stream.generate(queue::poll)
            .takeWhile(Objects::nonNull)
            .map(StreamRecord::getValue)
            .toList();
  }

  public void close() throws Exception {
    current.close();
  }
}
