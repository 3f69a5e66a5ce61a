package dev.paramine.job.kafka;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.TimeoutException;
import org.apache.kafka.common.errors.UnknownTopicOrPartitionException;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;

/** Reads the committed records of some topics from their start, outside any consumer group. */
public final class TopicReader implements AutoCloseable {
  private static final Duration POLL = Duration.ofMillis(200);

  private final Connection connection;
  private final KafkaConsumer<byte[], byte[]> consumer;
  private final List<TopicPartition> partitions = new ArrayList<>();

  /** Fails if a topic is missing. */
  public TopicReader(Connection connection, List<String> topics) {
    this.connection = connection;
    consumer =
        new KafkaConsumer<>(
            connection.consumer(), new ByteArrayDeserializer(), new ByteArrayDeserializer());
    try {
      for (String topic : topics) {
        int count = consumer.partitionsFor(topic).size();
        if (count == 0) {
          throw new UnknownTopicOrPartitionException(
              "the topic "
                  + topic
                  + " does not exist; start `paramine run`, or check --topic-prefix");
        }
        IntStream.range(0, count)
            .forEach(partition -> partitions.add(new TopicPartition(topic, partition)));
      }
    } catch (RuntimeException e) {
      consumer.close();
      throw e;
    }
    consumer.assign(partitions);
    consumer.seekToBeginning(partitions);
  }

  /** Where each partition's committed records end, in order of topic and partition. */
  public Map<TopicPartition, Long> committedEnds() {
    Map<TopicPartition, Long> ends = consumer.endOffsets(partitions);
    Map<TopicPartition, Long> ordered = new LinkedHashMap<>();
    partitions.forEach(partition -> ordered.put(partition, ends.get(partition)));
    return ordered;
  }

  /** Where each partition ends, including transactions whose outcome has not yet reached it. */
  public Map<TopicPartition, Long> highWatermarks()
      throws InterruptedException, ExecutionException {
    try (Admin admin = Admin.create(connection.client())) {
      Map<TopicPartition, Long> ends = new HashMap<>();
      admin
          .listOffsets(
              partitions.stream()
                  .collect(
                      Collectors.toMap(partition -> partition, partition -> OffsetSpec.latest())))
          .all()
          .get()
          .forEach((partition, end) -> ends.put(partition, end.offset()));
      return ends;
    }
  }

  /** Goes on from these offsets. */
  public void seek(Map<TopicPartition, Long> offsets) {
    offsets.forEach(consumer::seek);
  }

  /** The records that arrive within a moment. */
  public Iterable<ConsumerRecord<byte[], byte[]>> poll() {
    return consumer.poll(POLL);
  }

  /**
   * Visits the records before these offsets, and stops there. Transaction markers take up offsets,
   * so it goes by its position and not by the records that it has seen.
   *
   * @param patience how long it may go without getting any further
   * @param check called between polls, and may throw to stop
   */
  public void readTo(
      Map<TopicPartition, Long> ends,
      Duration patience,
      Runnable check,
      Consumer<ConsumerRecord<byte[], byte[]>> visitor) {
    long left = remaining(ends);
    long deadline = System.nanoTime() + patience.toNanos();
    while (left > 0) {
      check.run();
      for (ConsumerRecord<byte[], byte[]> record : poll()) {
        if (record.offset()
            < ends.getOrDefault(new TopicPartition(record.topic(), record.partition()), 0L)) {
          visitor.accept(record);
        }
      }
      long now = remaining(ends);
      if (now < left) {
        deadline = System.nanoTime() + patience.toNanos();
      } else if (System.nanoTime() - deadline > 0) {
        throw new TimeoutException(
            "no record came from "
                + connection
                + " for "
                + patience.toSeconds()
                + " s; the broker is down, or a stopped job left a transaction open");
      }
      left = now;
    }
    ends.forEach(
        (partition, end) -> consumer.seek(partition, Math.min(end, consumer.position(partition))));
  }

  /** How many offsets it has yet to read before these. */
  public long remaining(Map<TopicPartition, Long> ends) {
    return ends.entrySet().stream()
        .mapToLong(end -> Math.max(0, end.getValue() - consumer.position(end.getKey())))
        .sum();
  }

  /** Whether a partition is known to hold no committed record in a range of offsets. */
  public boolean isEmpty(TopicPartition partition, long from, long to) {
    consumer.assign(List.of(partition));
    consumer.seek(partition, from);
    for (int attempt = 0; attempt < 3; attempt++) {
      for (ConsumerRecord<byte[], byte[]> record : poll()) {
        return record.offset() >= to;
      }
      if (consumer.position(partition) >= to) {
        return true;
      }
    }
    return false;
  }

  @Override
  public void close() {
    consumer.close();
  }
}
