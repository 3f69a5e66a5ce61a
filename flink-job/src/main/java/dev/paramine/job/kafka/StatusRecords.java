package dev.paramine.job.kafka;

import dev.paramine.schemas.RecordSerde;
import dev.paramine.schemas.Request;
import dev.paramine.schemas.Status;
import java.util.Optional;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.errors.SerializationException;

/** Reads the control and status topics, to which anyone with access can write anything. */
public final class StatusRecords {
  private static final int LONGEST_REQUEST_ID = 200;

  private static final int MOST_PARTITIONS = 4_000;

  private StatusRecords() {}

  /** The status in a record, if it holds a whole one. */
  public static Optional<Status> parse(ConsumerRecord<byte[], byte[]> record) {
    return read(record, Status.class)
        .filter(
            status ->
                status.kind() != null
                    && status.job() != null
                    && status.counts() != null
                    && !status.counts().containsValue(null));
  }

  /** The request in a record, if it holds a whole one. */
  public static Optional<Request> parseRequest(ConsumerRecord<byte[], byte[]> record) {
    return read(record, Request.class)
        .filter(request -> request.id() != null && request.id().length() <= LONGEST_REQUEST_ID)
        .filter(
            request ->
                request.endOffsets() != null
                    && request.endOffsets().size() <= MOST_PARTITIONS
                    && !request.endOffsets().contains(null));
  }

  private static <T extends Record> Optional<T> read(
      ConsumerRecord<byte[], byte[]> record, Class<T> type) {
    try {
      return Optional.ofNullable(
          new RecordSerde<>(type).deserialize(record.topic(), record.headers(), record.value()));
    } catch (SerializationException e) {
      return Optional.empty();
    }
  }
}
