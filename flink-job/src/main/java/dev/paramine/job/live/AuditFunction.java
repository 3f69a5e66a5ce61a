package dev.paramine.job.live;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.paramine.job.kafka.Connection;
import dev.paramine.job.kafka.TopicReader;
import dev.paramine.job.live.LiveMessages.Entry;
import dev.paramine.job.live.LiveMessages.Outbound;
import java.time.Duration;
import org.apache.flink.api.common.functions.FlatMapFunction;
import org.apache.flink.util.Collector;

/** On each call, reads the result topics from start to end and emits what they hold. */
record AuditFunction(Connection connection) implements FlatMapFunction<Boolean, Entry> {
  private static final Duration PATIENCE = Duration.ofMinutes(2);

  @Override
  public void flatMap(Boolean call, Collector<Entry> out) throws Exception {
    try (TopicReader reader = new TopicReader(connection, connection.topics().results())) {
      reader.readTo(
          reader.highWatermarks(),
          PATIENCE,
          () -> {},
          record -> {
            if (record.key() != null) {
              String json = record.value() == null ? null : new String(record.value(), UTF_8);
              out.collect(
                  new Entry(
                      new Outbound(record.topic(), new String(record.key(), UTF_8), json), true));
            }
          });
    }
  }
}
