package dev.paramine.schemas;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.apache.kafka.common.header.Headers;
import org.apache.kafka.common.header.internals.RecordHeaders;
import org.junit.jupiter.api.Test;

class RecordSerdeTest {
  private final RecordSerde<Rejection> serde = new RecordSerde<>(Rejection.class);
  private final Headers headers = new RecordHeaders();

  @Test
  void writesJsonWithItsVersionAndReadsFieldsThatALaterVersionAdds() {
    Rejection rejection = new Rejection("f:1", "bad", "é");
    assertThat(serde.serialize("t", headers, rejection))
        .asString(UTF_8)
        .isEqualTo("{\"where\":\"f:1\",\"reason\":\"bad\",\"content\":\"é\"}");
    assertThat(headers.lastHeader(Topics.VERSION_HEADER).value()).asString(UTF_8).isEqualTo("1");

    byte[] later =
        "{\"where\":\"f:1\",\"reason\":\"bad\",\"content\":\"é\",\"more\":1}".getBytes(UTF_8);
    assertThat(serde.deserialize("t", headers, later)).isEqualTo(rejection);
    assertThat(serde.deserialize("t", headers, (byte[]) null)).isNull();
  }

  @Test
  void refusesANewerVersion() {
    headers.add(Topics.VERSION_HEADER, "2".getBytes(UTF_8));
    assertThatThrownBy(() -> serde.deserialize("t", headers, "{}".getBytes(UTF_8)))
        .hasMessageContaining("upgrade");
  }
}
