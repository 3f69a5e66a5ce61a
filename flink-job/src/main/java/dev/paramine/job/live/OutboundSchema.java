package dev.paramine.job.live;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.paramine.job.kafka.SaslProviders;
import dev.paramine.job.live.LiveMessages.Outbound;
import dev.paramine.schemas.RecordSerde;
import dev.paramine.schemas.Topics;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.flink.connector.kafka.lineage.DefaultKafkaDatasetFacet;
import org.apache.flink.connector.kafka.lineage.DefaultKafkaDatasetIdentifier;
import org.apache.flink.connector.kafka.lineage.KafkaDatasetFacet;
import org.apache.flink.connector.kafka.lineage.KafkaDatasetFacetProvider;
import org.apache.flink.connector.kafka.sink.KafkaRecordSerializationSchema;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.jspecify.annotations.Nullable;

/** Writes the output topics, and names them so that the sink can find transactions left open. */
record OutboundSchema(Topics topics)
    implements KafkaRecordSerializationSchema<Outbound>, KafkaDatasetFacetProvider {
  static {
    SaslProviders.takeOver();
  }

  @Override
  public ProducerRecord<byte[], byte[]> serialize(
      Outbound outbound, KafkaSinkContext context, @Nullable Long timestamp) {
    ProducerRecord<byte[], byte[]> record =
        new ProducerRecord<>(
            outbound.topic(),
            outbound.key().getBytes(UTF_8),
            outbound.json() == null ? null : outbound.json().getBytes(UTF_8));
    RecordSerde.stamp(record.headers());
    return record;
  }

  @Override
  public Optional<KafkaDatasetFacet> getKafkaDatasetFacet() {
    List<String> all = new ArrayList<>(topics.results());
    all.add(topics.status());
    return Optional.of(new DefaultKafkaDatasetFacet(DefaultKafkaDatasetIdentifier.ofTopics(all)));
  }
}
