package dev.paramine.job.live;

import dev.paramine.job.kafka.ArticleRecords;
import dev.paramine.job.kafka.SaslProviders;
import dev.paramine.job.kafka.StatusRecords;
import dev.paramine.job.live.LiveMessages.Inbound;
import dev.paramine.job.live.LiveMessages.Refusal;
import dev.paramine.schemas.InvalidArticleException;
import dev.paramine.schemas.Request;
import dev.paramine.schemas.Topics;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.connector.kafka.source.reader.deserializer.KafkaRecordDeserializationSchema;
import org.apache.flink.util.Collector;
import org.apache.kafka.clients.consumer.ConsumerRecord;

/** Reads the three topics that the job follows. No record, however bad, makes it throw. */
record InboundSchema(Topics topics) implements KafkaRecordDeserializationSchema<Inbound> {
  // The JobManager too loads this class before the source makes its client.
  static {
    SaslProviders.takeOver();
  }

  @Override
  public void deserialize(ConsumerRecord<byte[], byte[]> record, Collector<Inbound> out) {
    if (record.topic().equals(topics.articles())) {
      out.collect(article(record));
    } else if (record.topic().equals(topics.control())) {
      Request request = StatusRecords.parseRequest(record).orElse(null);
      Refusal refusal =
          request == null
              ? new Refusal(
                  ArticleRecords.reject(
                      record, "not a request with an \"id\" and at most 4,000 \"endOffsets\""),
                  Refusal.REQUEST)
              : null;
      out.collect(new Inbound(null, record.offset(), null, refusal, request, null));
    } else {
      StatusRecords.parse(record)
          .ifPresent(
              status -> out.collect(new Inbound(null, record.offset(), null, null, null, status)));
    }
  }

  private static Inbound article(ConsumerRecord<byte[], byte[]> record) {
    try {
      return new Inbound(
          record.partition(), record.offset(), ArticleRecords.parse(record), null, null, null);
    } catch (InvalidArticleException e) {
      return new Inbound(
          record.partition(),
          record.offset(),
          null,
          new Refusal(
              ArticleRecords.reject(record, String.valueOf(e.getMessage())),
              Refusal.reasonFor(e.fault())),
          null,
          null);
    }
  }

  @Override
  public TypeInformation<Inbound> getProducedType() {
    return TypeInformation.of(Inbound.class);
  }
}
