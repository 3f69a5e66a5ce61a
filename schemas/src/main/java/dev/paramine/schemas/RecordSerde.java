package dev.paramine.schemas;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.Map;
import org.apache.kafka.common.errors.SerializationException;
import org.apache.kafka.common.header.Header;
import org.apache.kafka.common.header.Headers;
import org.apache.kafka.common.serialization.Deserializer;
import org.apache.kafka.common.serialization.Serde;
import org.apache.kafka.common.serialization.Serializer;
import org.jspecify.annotations.Nullable;

/**
 * The Kafka serializer and deserializer for the values of a topic, as in {@code new
 * RecordSerde<>(Pair.class)}. Keys are plain strings, and a tombstone is null. Needs {@code
 * kafka-clients} on the class path.
 */
public final class RecordSerde<T extends Record>
    implements Serde<T>, Serializer<T>, Deserializer<T> {
  private final Class<T> type;

  /** For one of this package's records. */
  public RecordSerde(Class<T> type) {
    this.type = type;
  }

  /** Adds the schema version to a record's headers. */
  public static void stamp(Headers headers) {
    headers
        .remove(Topics.VERSION_HEADER)
        .add(Topics.VERSION_HEADER, String.valueOf(Topics.VERSION).getBytes(UTF_8));
  }

  /**
   * Checks that this build can read a record. One without the header counts as the current version.
   *
   * @throws SerializationException if it is of a newer version
   */
  public static void checkVersion(String topic, Headers headers) {
    Header header = headers.lastHeader(Topics.VERSION_HEADER);
    String version =
        header == null || header.value() == null ? "1" : new String(header.value(), UTF_8);
    if (!version.matches("\\d{1,9}") || Integer.parseInt(version) > Topics.VERSION) {
      throw new SerializationException(
          "a record on "
              + topic
              + " has a schema version that this Paramine does not know (it reads up to "
              + Topics.VERSION
              + "); upgrade");
    }
  }

  @Override
  public byte @Nullable [] serialize(String topic, @Nullable T value) {
    return value == null ? null : Json.write(value).getBytes(UTF_8);
  }

  @Override
  public byte @Nullable [] serialize(String topic, Headers headers, @Nullable T value) {
    stamp(headers);
    return serialize(topic, value);
  }

  @Override
  public @Nullable T deserialize(String topic, byte @Nullable [] value) {
    if (value == null) {
      return null;
    }
    try {
      return Json.read(new String(value, UTF_8), type);
    } catch (IOException e) {
      throw new SerializationException(
          "a record on " + topic + " is not a " + type.getSimpleName() + " in JSON", e);
    }
  }

  @Override
  public @Nullable T deserialize(String topic, Headers headers, byte @Nullable [] value) {
    checkVersion(topic, headers);
    return deserialize(topic, value);
  }

  @Override
  public Serializer<T> serializer() {
    return this;
  }

  @Override
  public Deserializer<T> deserializer() {
    return this;
  }

  @Override
  public void configure(Map<String, ?> configs, boolean isKey) {}

  @Override
  public void close() {}
}
