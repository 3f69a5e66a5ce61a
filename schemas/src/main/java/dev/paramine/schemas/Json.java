package dev.paramine.schemas;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectWriter;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.io.UncheckedIOException;

/** The one JSON form of the records: fields in declared order, null fields left out. */
public final class Json {
  private static final JsonMapper MAPPER =
      JsonMapper.builder()
          .defaultPropertyInclusion(
              JsonInclude.Value.construct(
                  JsonInclude.Include.NON_NULL, JsonInclude.Include.NON_NULL))
          .enable(SerializationFeature.ORDER_MAP_ENTRIES_BY_KEYS)
          // The JDK's own rendering of doubles differs between its versions.
          .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
          .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
          .build();

  private Json() {}

  /** The record on one line. */
  public static String write(Record value) {
    return write(MAPPER.writer(), value);
  }

  private static String write(ObjectWriter writer, Record value) {
    try {
      return writer.writeValueAsString(value);
    } catch (JsonProcessingException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The record over several lines, for people to read. */
  public static String writeIndented(Record value) {
    DefaultIndenter indenter = new DefaultIndenter("  ", "\n");
    return write(MAPPER.writer(new DefaultPrettyPrinter().withObjectIndenter(indenter)), value);
  }

  /** Reads a record, ignoring fields that a later version added. */
  public static <T extends Record> T read(String json, Class<T> type) throws IOException {
    return MAPPER.readValue(json, type);
  }
}
