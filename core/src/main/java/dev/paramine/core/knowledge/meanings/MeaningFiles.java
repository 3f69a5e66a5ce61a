package dev.paramine.core.knowledge.meanings;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.paramine.schemas.Ids;
import dev.paramine.schemas.text.Decoding;
import java.io.IOException;
import java.io.InputStream;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * The meanings in use. It holds the text of the user's files, so that it can travel with a job.
 *
 * @param builtIn whether the built-in table is among them
 * @param texts of the user's files, which have been checked
 */
public record MeaningFiles(boolean builtIn, List<String> texts) implements Serializable {
  /** The built-in table alone. */
  public static final MeaningFiles BUILT_IN = new MeaningFiles(true, List.of());

  /** No meanings at all. */
  public static final MeaningFiles NONE = new MeaningFiles(false, List.of());

  private static final List<String> TABLE =
      List.of("business", "general", "media", "people", "places");
  private static final int LARGEST_FILE = 4 << 20;

  /** Sorts the texts, whose order does not matter. */
  public MeaningFiles {
    texts = List.copyOf(new TreeSet<>(texts));
  }

  /**
   * These and the meanings in a file.
   *
   * @throws IOException with the file, the line and the fault, at the first bad line
   */
  public MeaningFiles and(Path file) throws IOException {
    if (Files.isDirectory(file)) {
      throw new IOException(file + ": it is a folder, and not a file of meanings");
    }
    String text;
    try (InputStream in = Files.newInputStream(file)) {
      byte[] bytes = in.readNBytes(LARGEST_FILE + 1);
      if (bytes.length > LARGEST_FILE) {
        throw new IOException(file + ": a file of meanings has at most 4 MB");
      }
      text = Decoding.text(bytes);
    }
    if (text.isBlank()) {
      throw new IOException(file + ": it is empty");
    }
    MeaningsReader.read(file.toString(), "", text);
    return new MeaningFiles(builtIn, Stream.concat(texts.stream(), Stream.of(text)).toList());
  }

  /** Every meaning, read afresh. */
  public List<Meaning> read() {
    List<Meaning> all = new ArrayList<>();
    try {
      for (Map.Entry<String, String> file : byName().entrySet()) {
        all.addAll(MeaningsReader.read(file.getKey(), file.getKey(), file.getValue()));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return all;
  }

  /** Each meaning of the built-in table, in order, to be read when it is first asked for. */
  public static List<Supplier<Meaning>> builtInOneByOne() {
    List<Supplier<Meaning>> all = new ArrayList<>();
    BUILT_IN.byName().forEach((file, text) -> all.addAll(MeaningsReader.oneByOne(file, text)));
    return all;
  }

  /** The line, from 1, on which its file gives one of these meanings a wording. */
  public int lineOf(Meaning meaning, String wording) throws IOException {
    String file = meaning.id().substring(0, meaning.id().indexOf('/'));
    return MeaningsReader.lineOf(requireNonNull(byName().get(file)), meaning.name(), wording);
  }

  /** A hash of the meanings, whatever the comments and the spacing of the user's files. */
  public String fingerprint() {
    return Ids.of(
        byName().entrySet().stream()
            .map(file -> TABLE.contains(file.getKey()) ? file.getValue() : file.getKey())
            .toArray(String[]::new));
  }

  /**
   * Each text under what its meanings' ids start with. A job's state holds those ids, so neither
   * they nor their order may change while the fingerprint stays.
   */
  private Map<String, String> byName() {
    Map<String, String> all = new LinkedHashMap<>();
    for (String name : builtIn ? TABLE : List.<String>of()) {
      try (InputStream in = MeaningFiles.class.getResourceAsStream(name + ".txt")) {
        all.put(name, new String(requireNonNull(in).readAllBytes(), UTF_8));
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    Map<String, String> own = new TreeMap<>();
    texts.forEach(text -> own.put(MeaningsReader.digest(text), text));
    all.putAll(own);
    return all;
  }
}
