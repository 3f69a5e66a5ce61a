package dev.paramine.job;

import java.util.function.LongSupplier;
import org.apache.flink.metrics.Counter;
import org.apache.flink.metrics.Gauge;
import org.apache.flink.metrics.MetricGroup;

/** An operator's metrics, in the group {@code paramine}. Users' alerts rely on their names. */
public final class Metrics {
  private final MetricGroup group;

  /** Takes the operator's own group. */
  public Metrics(MetricGroup operator) {
    group = operator.addGroup("paramine");
  }

  /** The value is read by a reporter's thread. */
  public void gauge(String name, LongSupplier value) {
    gauge(group, name, value);
  }

  /** The same, as one of several that a label tells apart. */
  public void gauge(String name, String label, String labelValue, LongSupplier value) {
    gauge(group.addGroup(label, labelValue), name, value);
  }

  private static void gauge(MetricGroup group, String name, LongSupplier value) {
    group.<Long, Gauge<Long>>gauge(name, value::getAsLong);
  }

  /** Counts from the start of the subtask. */
  public Counter counter(String name) {
    return group.counter(name);
  }

  /** The same, as one of several that a label tells apart. */
  public Counter counter(String name, String label, String labelValue) {
    return group.addGroup(label, labelValue).counter(name);
  }

  void cache(String cache, LongSupplier hits, LongSupplier misses) {
    gauge("hits", "cache", cache, hits);
    gauge("misses", "cache", cache, misses);
  }
}
