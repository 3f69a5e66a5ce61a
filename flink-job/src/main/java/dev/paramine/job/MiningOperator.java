package dev.paramine.job;

import dev.paramine.core.store.state.Table;
import java.util.List;
import java.util.stream.Stream;
import org.apache.flink.api.common.state.MapStateDescriptor;
import org.apache.flink.api.common.state.ValueState;
import org.apache.flink.api.common.state.ValueStateDescriptor;
import org.apache.flink.runtime.state.VoidNamespace;
import org.apache.flink.streaming.api.operators.AbstractStreamOperator;
import org.apache.flink.streaming.runtime.streamrecord.StreamRecord;
import org.apache.flink.util.OutputTag;
import org.apache.flink.util.function.RunnableWithException;

/** An operator with short ways to reach its keyed state and its outputs. */
public abstract class MiningOperator<O> extends AbstractStreamOperator<O> {
  /** Where any operator reports changes to the running totals. */
  public static final OutputTag<Tally> TALLIES = new OutputTag<>("tallies") {};

  private static final long serialVersionUID = 1L;

  protected final Metrics metrics() {
    return new Metrics(getMetricGroup());
  }

  protected final <V> ValueState<V> valueState(String name, Class<V> type) {
    return getRuntimeContext().getState(new ValueStateDescriptor<>(name, type));
  }

  protected final <V> Table<V> table(String name, Class<V> type) {
    return new StateTable<>(
        getRuntimeContext().getMapState(new MapStateDescriptor<>(name, String.class, type)));
  }

  /** A copy of the keys that have a state, so that the state may change while they are visited. */
  protected final List<String> keysOf(String stateName) {
    try (Stream<String> keys =
        this.<String>getKeyedStateBackend().getKeys(stateName, VoidNamespace.INSTANCE)) {
      return keys.toList();
    }
  }

  /** Runs a step of a long task once the records and barriers that wait have had a turn. */
  @SuppressWarnings("FutureReturnValueIgnored") // A timer's failure fails the task.
  protected final void soon(RunnableWithException step) {
    getProcessingTimeService()
        .registerTimer(
            getProcessingTimeService().getCurrentProcessingTime() + 1, time -> step.run());
  }

  protected final void emit(O value) {
    output.collect(new StreamRecord<>(value));
  }

  protected final <T> void emit(OutputTag<T> side, T value) {
    output.collect(side, new StreamRecord<>(value));
  }
}
