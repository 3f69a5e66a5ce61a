package dev.paramine.job.batch;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.paramine.core.store.packs.Locations;
import dev.paramine.job.FlinkFiles;
import dev.paramine.schemas.Article;
import dev.paramine.schemas.ArticleParser;
import dev.paramine.schemas.Ids;
import dev.paramine.schemas.InvalidArticleException;
import dev.paramine.schemas.Rejection;
import dev.paramine.schemas.Rejections;
import dev.paramine.schemas.text.Decoding;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.io.BufferedReader;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.zip.GZIPInputStream;
import org.apache.flink.core.fs.FileStatus;
import org.apache.flink.core.fs.Path;
import org.jspecify.annotations.Nullable;

/**
 * Files of articles in JSON Lines, gzipped or not.
 *
 * @param uris in the order in which they are read
 * @param replacing whether an article may replace one with its id from another file
 */
public record ArticleFiles(List<String> uris, boolean replacing) implements Serializable {
  private static final int BUFFER = 1 << 16;

  /** The files at some places, and all below those that are folders, by name. */
  public static ArticleFiles at(List<String> places, boolean replacing) throws IOException {
    List<String> uris = new ArrayList<>();
    for (String place : places) {
      Path path = FlinkFiles.path(Locations.absolute(place));
      int before = uris.size();
      try {
        collect(path.getFileSystem().getFileStatus(path), uris);
      } catch (FileNotFoundException e) {
        throw new IOException(place + ": no such file or folder", e);
      }
      if (uris.size() == before) {
        throw new IOException(place + ": the folder has no files");
      }
    }
    return new ArticleFiles(uris.stream().distinct().toList(), replacing);
  }

  /** Batch systems keep their own files under names such as "_SUCCESS" and ".part.crc". */
  private static void collect(FileStatus entry, List<String> uris) throws IOException {
    Path path = entry.getPath();
    if (!entry.isDir()) {
      uris.add(path.toString());
      return;
    }
    FileStatus[] entries = entriesOf(path);
    Arrays.sort(entries, Comparator.comparing(one -> one.getPath().getName()));
    for (FileStatus one : entries) {
      if ("._".indexOf(one.getPath().getName().charAt(0)) < 0) {
        collect(one, uris);
      }
    }
  }

  private static FileStatus[] entriesOf(Path folder) throws IOException {
    FileStatus[] entries;
    try {
      entries = folder.getFileSystem().listStatus(folder);
    } catch (IllegalArgumentException e) {
      throw new IOException(folder + ": Flink cannot name a file in it: " + e.getMessage(), e);
    }
    if (entries == null) {
      throw new IOException(folder + ": the folder cannot be read");
    }
    return entries;
  }

  /** Reads them all. A bad line costs only itself, but a file that cannot be read stops it. */
  void read(Consumer<Article> articles, Consumer<Rejection> rejections) throws IOException {
    Long2IntOpenHashMap fileOfId = new Long2IntOpenHashMap();
    for (int number = 0; number < uris.size(); number++) {
      int file = number;
      read(
          uris.get(file),
          article -> {
            long id = Long.parseUnsignedLong(Ids.of(article.id()), 0, Long.SIZE / 4, 16);
            if (replacing || article.deleted() || article.id().equals(Ids.of(article.text()))) {
              fileOfId.remove(id);
            } else if (fileOfId.computeIfAbsent(id, none -> file) != file) {
              throw new IllegalArgumentException(
                  "the id \""
                      + article.id()
                      + "\" is in both "
                      + uris.get(fileOfId.get(id))
                      + " and "
                      + uris.get(file)
                      + "; if the later article is a revision, give --same-id replace");
            }
            articles.accept(article);
          },
          rejections);
    }
  }

  private static void read(String uri, Consumer<Article> articles, Consumer<Rejection> rejections)
      throws IOException {
    try (InputStream stored = new FlinkFiles().open(uri)) {
      long number = 0;
      boolean any = false;
      Rejection first = null;
      try (BufferedReader text =
          Decoding.reader(
              uri.endsWith(".gz") ? new GZIPInputStream(stored, BUFFER) : stored, UTF_8)) {
        for (String line = nextLine(text); line != null; line = nextLine(text)) {
          number++;
          try {
            if (!line.isBlank()) {
              articles.accept(parse(Decoding.withoutMarks(line)));
              any = true;
            }
          } catch (InvalidArticleException e) {
            Rejection bad = Rejections.of(uri + ":" + number, String.valueOf(e.getMessage()), line);
            first = first == null ? bad : first;
            rejections.accept(bad);
          }
        }
      } catch (IOException e) {
        throw new IOException(uri + ": cannot be read past line " + number + ": " + e, e);
      }
      if (!any && first != null) {
        throw new IOException(
            uri + ": no line is an article in JSON; " + first.where() + ": " + first.reason());
      }
    }
  }

  private static Article parse(String line) throws InvalidArticleException {
    if (!Decoding.fits(line)) {
      throw new InvalidArticleException(Decoding.NOT_UTF_8);
    }
    return ArticleParser.parse(line);
  }

  /** Cut just past the limit for one article, so that a huge line fills no heap. */
  private static @Nullable String nextLine(BufferedReader text) throws IOException {
    StringBuilder line = new StringBuilder();
    for (int next = text.read(); next != '\n'; next = text.read()) {
      if (next < 0) {
        return line.isEmpty() ? null : line.toString();
      } else if (line.length() <= ArticleParser.MAX_JSON_BYTES) {
        line.append((char) next);
      }
    }
    return line.toString();
  }
}
