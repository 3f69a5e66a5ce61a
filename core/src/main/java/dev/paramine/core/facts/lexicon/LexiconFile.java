package dev.paramine.core.facts.lexicon;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.JsonMappingException;
import dev.paramine.schemas.Json;
import dev.paramine.schemas.Rejection;
import dev.paramine.schemas.Rejections;
import dev.paramine.schemas.text.Decoding;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.Writer;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads and writes a lexicon as JSON Lines. */
public final class LexiconFile {
  private static final int LONGEST_TEXT = 1_000;
  private static final int LARGEST_EXPONENT = 30;

  /** No fact has any other predicate, and Turtle could not hold it. */
  private static final Pattern IRI = Pattern.compile("[^\\x00-\\x20<>\"{}|^`\\\\]+");

  private LexiconFile() {}

  /** Writes a line for each entry. */
  public static void write(List<Entry> entries, Writer out) throws IOException {
    for (Entry entry : entries) {
      out.write(Json.write(entry) + "\n");
    }
  }

  /**
   * The entries of a file. A bad line is rejected, and costs only itself.
   *
   * @throws IOException if a newer Paramine wrote it, or it has lines and all are bad
   */
  public static List<Entry> read(Path file, Consumer<Rejection> rejected) throws IOException {
    if (Files.isDirectory(file)) {
      throw new IOException(file + ": it is a folder; name the file that `ground` wrote");
    }
    List<Entry> entries = new ArrayList<>();
    List<Rejection> refused = new ArrayList<>();
    try (InputStream in = Files.newInputStream(file)) {
      BufferedReader lines = Decoding.reader(in, UTF_8);
      long number = 0;
      for (String line = lines.readLine(); line != null; line = lines.readLine()) {
        number++;
        String json = Decoding.withoutMarks(line).strip();
        try {
          if (!json.isEmpty() && !json.startsWith("#")) {
            entries.add(parse(json, file));
          }
        } catch (IllegalArgumentException e) {
          refused.add(Rejections.of(file + ":" + number, String.valueOf(e.getMessage()), json));
        }
      }
    }
    if (entries.isEmpty() && !refused.isEmpty()) {
      Rejection first = refused.get(0);
      throw new IOException(first.where() + ": " + first.reason() + ", and no line is a wording");
    }
    refused.forEach(rejected);
    return entries;
  }

  private static Entry parse(String json, Path file) throws IOException {
    require(Decoding.fits(json), Decoding.NOT_UTF_8);
    Entry entry;
    try {
      entry = Json.read(json, Entry.class);
    } catch (JsonMappingException e) {
      String field = e.getPath().isEmpty() ? null : e.getPath().get(0).getFieldName();
      throw new IllegalArgumentException(
          field == null ? "it is not a JSON object" : "\"" + field + "\" has the wrong form", e);
    } catch (JacksonException e) {
      throw new IllegalArgumentException("it is not JSON", e);
    }
    require(entry != null, "it is not a JSON object");
    if (entry.version() != null && entry.version() > Entry.VERSION) {
      throw new IOException(file + ": holds the lexicon of a newer Paramine");
    }
    check(entry);
    return entry;
  }

  private static void check(Entry entry) {
    List<String> predicates = entry.predicates();
    require(
        predicates != null
            && isFull(predicates)
            && !predicates.isEmpty()
            && predicates.size() <= Entry.MOST_FACTS,
        "\"predicates\" must list one, two or three IRIs");
    require(
        predicates.stream().allMatch(IRI.asMatchPredicate()),
        "\"predicates\" must have each IRI without angle brackets, spaces or quotation marks");
    require(
        entry.text() != null && entry.text().length() <= LONGEST_TEXT,
        "\"text\" must be a sentence of at most " + LONGEST_TEXT + " characters");
    require(
        entry.text().chars().noneMatch(Character::isISOControl),
        "\"text\" has a line break or a control character");
    require(entry.support() > 0, "\"support\" must be 1 or more");
    Double score = entry.score();
    require(score == null || (score >= 0 && score <= 1), "\"score\" must be from 0 to 1");
    List<List<String>> links = entry.links();
    require(
        links == null
            || (links.size() == predicates.size()
                && isFull(links)
                && links.stream().allMatch(link -> link.size() == 2 && isFull(link))),
        "\"links\" must have two slots for each predicate");
    require(
        (entry.types() == null || isFull(entry.types().values()))
            && (entry.the() == null || isFull(entry.the().values()))
            && (entry.labels() == null || isFull(entry.labels()))
            && (entry.only() == null
                || entry.only().values().stream().allMatch(names -> names != null && isFull(names)))
            && (entry.clusters() == null || isFull(entry.clusters())),
        "a list or a table has a null");
    require(
        entry.scales() == null || entry.scales().values().stream().allMatch(LexiconFile::isScale),
        "\"scales\" must have numbers from 1e-30 to 1e30");
    checkSlots(entry);
  }

  private static boolean isScale(@Nullable BigDecimal scale) {
    return scale != null
        && scale.signum() > 0
        && Math.abs((long) scale.precision() - scale.scale()) <= LARGEST_EXPONENT;
  }

  private static void checkSlots(Entry entry) {
    Set<String> linked = new LinkedHashSet<>();
    for (int fact = 0; fact < entry.predicates().size(); fact++) {
      linked.add(entry.subjectOf(fact));
      linked.add(entry.objectOf(fact));
    }
    require(
        linked.size() == entry.predicates().size() + 1,
        "\"links\" must join one more slot than there are predicates");
    List<String> slots = entry.template().slots();
    linked.forEach(slot -> require(slots.contains(slot), "\"text\" has no [" + slot + "]"));
    slots.forEach(slot -> require(linked.contains(slot), "no fact fills [" + slot + "]"));
  }

  private static boolean isFull(Collection<?> items) {
    return items.stream().allMatch(Objects::nonNull);
  }

  private static void require(boolean holds, String otherwise) {
    if (!holds) {
      throw new IllegalArgumentException(otherwise);
    }
  }
}
