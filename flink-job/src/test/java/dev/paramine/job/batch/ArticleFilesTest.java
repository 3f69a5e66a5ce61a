package dev.paramine.job.batch;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.paramine.schemas.Article;
import dev.paramine.schemas.Rejection;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ArticleFilesTest {
  @TempDir Path folder;

  private final List<Rejection> rejected = new ArrayList<>();

  private static String line(String id, String text) {
    return "{\"id\": \"" + id + "\", \"text\": \"" + text + "\"}\r\n";
  }

  private static byte[] zipped(String text) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (GZIPOutputStream out = new GZIPOutputStream(bytes)) {
      out.write(text.getBytes(UTF_8));
    }
    return bytes.toByteArray();
  }

  private List<String> texts(boolean replacing) throws IOException {
    List<Article> articles = new ArrayList<>();
    ArticleFiles.at(List.of(folder.toString()), replacing).read(articles::add, rejected::add);
    return articles.stream().map(Article::text).toList();
  }

  @Test
  void readsAFolderByNameHoweverItsFilesWereSaved() throws IOException {
    Files.write(folder.resolve("b.jsonl.gz"), zipped(line("2", "zwölf")));
    Files.writeString(folder.resolve("a b.jsonl"), line("1", "één") + "\n", UTF_16);
    Files.writeString(folder.resolve("_SUCCESS"), "done");
    Files.writeString(
        Files.createDirectory(folder.resolve("c")).resolve("part"), line("3", "three").strip());

    assertThat(texts(false)).containsExactly("één", "zwölf", "three");
    assertThat(rejected).isEmpty();
  }

  @Test
  void aBadLineCostsOnlyItself() throws IOException {
    String lines = "{\n" + line("1", "café") + line("2", "tea");
    Files.writeString(folder.resolve("a.jsonl"), lines, ISO_8859_1);

    assertThat(texts(false)).containsExactly("tea");
    assertThat(rejected)
        .extracting(one -> one.where().replaceAll(".*/", ""))
        .containsExactly("a.jsonl:1", "a.jsonl:2");
    assertThat(rejected.get(1).reason()).contains("UTF-8");
  }

  @Test
  void oneIdInTwoFilesStopsItUnlessThatIsARevision() throws IOException {
    Files.writeString(folder.resolve("a.jsonl"), line("1", "draft") + line("1", "old"));
    Files.writeString(folder.resolve("b.jsonl"), line("1", "new"));

    assertThatThrownBy(() -> texts(false))
        .hasMessageContainingAll("\"1\"", "a.jsonl", "b.jsonl", "--same-id replace");
    assertThat(texts(true)).containsExactly("draft", "old", "new");
  }

  @Test
  void aFileThatIsCutShortOrOfAnotherFormatStopsIt() throws IOException {
    byte[] whole = zipped(line("1", "one") + line("2", "two"));
    Path file = Files.write(folder.resolve("a.gz"), Arrays.copyOf(whole, whole.length - 12));
    assertThatThrownBy(() -> texts(false)).hasMessageContaining("a.gz: cannot be read past line");

    Files.write(file, zipped("id,text\n1,one\n"));
    assertThatThrownBy(() -> texts(false)).hasMessageContaining("a.gz: no line is an article");
  }

  @Test
  void aNameThatFlinkCannotTakeIsNamed() throws IOException {
    Files.writeString(folder.resolve("day-T10:00.jsonl"), line("1", "one"));

    assertThatThrownBy(() -> texts(false))
        .isInstanceOf(IOException.class)
        .hasMessageContainingAll(folder.toString(), "day-T10:00.jsonl");
  }

  @Test
  void aMissingOrEmptyPlaceIsNamed() {
    assertThatThrownBy(() -> texts(false)).hasMessage(folder + ": the folder has no files");
    assertThatThrownBy(() -> ArticleFiles.at(List.of(folder + "/none"), false))
        .hasMessage(folder + "/none: no such file or folder");
  }
}
