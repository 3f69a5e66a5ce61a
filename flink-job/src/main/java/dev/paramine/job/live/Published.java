package dev.paramine.job.live;

import dev.paramine.job.kafka.Connection;
import dev.paramine.job.kafka.StatusRecords;
import dev.paramine.job.kafka.TopicReader;
import dev.paramine.schemas.EventPair;
import dev.paramine.schemas.Ids;
import dev.paramine.schemas.Sentence;
import dev.paramine.schemas.Status;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.io.Serializable;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.apache.kafka.clients.consumer.ConsumerRecord;

/** What this job and those before it have committed. */
interface Published extends Serializable {
  /** The status that ended the last transaction. */
  Optional<Status> latestStatus();

  /** The ids of the articles that have a sentence or a headline in the result. */
  Set<String> articles();

  /** Read from the topics at each call. */
  record InTopics(Connection connection) implements Published {
    private static final Duration PATIENCE = Duration.ofMinutes(2);

    @Override
    public Optional<Status> latestStatus() {
      return StatusRecords.latest(connection);
    }

    @Override
    public Set<String> articles() {
      Set<String> all = withSentences();
      if (connection.topics().hasEvents()) {
        all.addAll(withHeadlines());
      }
      return all;
    }

    Set<String> withSentences() {
      // By 64 bits of a hash, and with one copy of each id: about 20 bytes a sentence.
      Long2ObjectMap<String> articles = new Long2ObjectOpenHashMap<>();
      Map<String, String> ids = new HashMap<>();
      forEachKeyed(
          connection.topics().sentences(),
          record ->
              articles.compute(
                  ByteBuffer.wrap(Ids.sha256().digest(record.key())).getLong(),
                  (key, before) ->
                      StatusRecords.read(record, Sentence.class)
                          .map(Sentence::article)
                          .map(id -> ids.computeIfAbsent(id, same -> same))
                          .orElse(null)));
      return new HashSet<>(articles.values());
    }

    Set<String> withHeadlines() {
      Map<ByteBuffer, List<String>> pairs = new HashMap<>();
      forEachKeyed(
          connection.topics().events(),
          record ->
              pairs.compute(
                  ByteBuffer.wrap(record.key()),
                  (key, before) ->
                      StatusRecords.read(record, EventPair.class)
                          .map(pair -> List.of(pair.a().article(), pair.b().article()))
                          .orElse(null)));
      return pairs.values().stream().flatMap(List::stream).collect(Collectors.toSet());
    }

    private void forEachKeyed(String topic, Consumer<ConsumerRecord<byte[], byte[]>> action) {
      try (TopicReader reader = new TopicReader(connection, List.of(topic))) {
        reader.readTo(
            reader.committedEnds(),
            PATIENCE,
            () -> {},
            record -> {
              if (record.key() != null) {
                action.accept(record);
              }
            });
      }
    }
  }
}
