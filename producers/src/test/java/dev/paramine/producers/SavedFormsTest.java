package dev.paramine.producers;

import static dev.paramine.producers.Reading.gzip;
import static dev.paramine.producers.Reading.join;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.paramine.schemas.Article;
import dev.paramine.schemas.Ids;
import dev.paramine.schemas.Json;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Content reads the same however it was saved. */
class SavedFormsTest {
  private static final String FIRST = "Motörhead’s “Ace” cost €5.";
  private static final String SECOND = "A {second}, plain line.";
  private static final String A = "{\"id\": \"a\", \"text\": \"" + FIRST + "\"}";
  private static final String B = "{\"id\": \"b\", \"text\": \"" + SECOND + "\"}";
  private static final List<Article> BOTH =
      List.of(Article.of("a", FIRST), Article.of("b", SECOND));

  private static void assertReads(byte[] bytes, List<Article> expected) throws IOException {
    for (byte[] stored : List.of(bytes, gzip(bytes))) {
      Reading reading = Reading.ofStdin(stored);
      assertThat(reading.rejections()).isEmpty();
      assertThat(reading.articles()).isEqualTo(expected);
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "UTF-8",
        "UTF-16",
        "x-UTF-16LE-BOM",
        "UTF-16LE",
        "UTF-16BE",
        "X-UTF-32LE-BOM",
        "windows-1252"
      })
  void encodingsAndLineEndsLeaveNoTrace(String encoding) throws IOException {
    Charset charset = Charset.forName(encoding);
    String text = FIRST + "\n" + SECOND;
    for (String lineEnd : List.of("\n", "\r\n", "\r")) {
      for (String tail : List.of("", "\n", "\n\n \n", "\32", "\n\32")) {
        assertReads((A + "\n" + B + tail).replace("\n", lineEnd).getBytes(charset), BOTH);
        assertReads(
            ("[\n" + A + ",\n" + B + "\n]" + tail).replace("\n", lineEnd).getBytes(charset), BOTH);
        assertReads(
            (text + tail).replace("\n", lineEnd).getBytes(charset),
            List.of(Article.of(Ids.of(text), text)));
      }
    }
  }

  @Test
  void concatenatedFilesKeepTheirOwnEncodings() throws IOException {
    assertReads(("\uFEFF" + A + "\n\uFEFF" + B).getBytes(UTF_8), BOTH);
    assertReads(
        join((A + "\n").getBytes("windows-1252"), A.getBytes(UTF_8)),
        List.of(BOTH.get(0), BOTH.get(0)));
  }

  @Test
  void oneStrayByteDoesNotGarbleALineOfUtf8() throws IOException {
    byte[] bytes = join(FIRST.getBytes(UTF_8), " Café".getBytes("windows-1252"));
    assertThat(Reading.ofStdin(bytes).articles().get(0).text()).isEqualTo(FIRST + " Café");
  }

  @Test
  void readsArraysAndIndentedObjects() throws IOException {
    assertReads(("[" + A + "," + B + "]").getBytes(UTF_8), BOTH);
    assertReads("[]".getBytes(UTF_8), List.of());
    String indented = Json.writeIndented(BOTH.get(0)) + "\n" + Json.writeIndented(BOTH.get(1));
    assertReads(indented.getBytes(UTF_8), BOTH);
  }

  @Test
  void readsEveryGzipMember() throws IOException {
    byte[] members = join(gzip((A + "\n").getBytes(UTF_8)), gzip(B.getBytes(UTF_8)));
    assertThat(Reading.ofStdin(members).articles()).isEqualTo(BOTH);
  }
}
