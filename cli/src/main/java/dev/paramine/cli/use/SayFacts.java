package dev.paramine.cli.use;

import static dev.paramine.schemas.text.Terminal.count;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.paramine.cli.common.ExitStatus;
import dev.paramine.cli.common.RejectionLog;
import dev.paramine.core.facts.graph.Fact;
import dev.paramine.core.facts.graph.Graph;
import dev.paramine.core.facts.lexicon.LexiconFile;
import dev.paramine.core.facts.telling.Teller;
import dev.paramine.core.facts.telling.Told;
import dev.paramine.schemas.Json;
import dev.paramine.schemas.text.Terminal;
import dev.paramine.training.rdf.FactReader;
import dev.paramine.training.rdf.RdfFile;
import dev.paramine.training.rdf.RdfFiles;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;

/** {@code paramine say --lexicon}. */
final class SayFacts {
  private static final List<String> FOREIGN_OPTIONS =
      List.of(
          "--template",
          "--messages",
          "--all",
          "--csv",
          "--min-score",
          "--from",
          "--bootstrap-servers");
  private static final Pattern JSON_LINES =
      Pattern.compile("(?i).*\\.(?:jsonl|ndjson)(?:\\.\\w+)?");
  private static final int TEXTS_BETWEEN_FLUSHES = 1_000;
  private static final int SUBJECTS_AT_ONCE = 500;
  private static final int MOST_TRIPLES = 1_000;

  private final PrintWriter out;
  private final PrintWriter err;
  private final RejectionLog rejected;
  private final Teller teller;
  private final boolean json;
  private long texts;
  private long facts;
  private long plain;
  private String firstPlain = "";

  /** A line of the input. Its id may be a number. */
  record Asked(@Nullable JsonNode id, @Nullable List<List<String>> triples) {}

  /**
   * A line of {@code --json}.
   *
   * @param plain the predicate of each fact that had no wording
   */
  record Line(JsonNode id, String text, List<String> templates, @Nullable List<String> plain) {}

  SayFacts(CommandLine command, Path lexicon, long seed, boolean json) throws IOException {
    for (String option : FOREIGN_OPTIONS) {
      if (command.getParseResult().hasMatchedOption(option)) {
        throw new ParameterException(command, "give --lexicon or " + option + ", not both");
      }
    }
    this.json = json;
    out = command.getOut();
    err = command.getErr();
    rejected = new RejectionLog(err);
    teller = new Teller(LexiconFile.read(lexicon, rejected), seed);
  }

  /** Says the facts of a file or a folder, and returns the exit status. */
  int say(String input, WriterFiles files) throws IOException {
    Path path = Path.of(input);
    boolean stored =
        !input.equals(WriterFiles.STANDARD_INPUT)
            && (Files.isRegularFile(path) || Files.isDirectory(path));
    if (stored
        && (Files.isDirectory(path)
            || (!JSON_LINES.matcher(input).matches() && RdfFile.recognise(path).isPresent()))) {
      sayRdf(path);
    } else {
      sayLines(input, files, stored);
    }
    out.flush();
    err.println(
        Terminal.safe(
            "Said "
                + count(facts, "fact")
                + " in "
                + count(texts, "text")
                + rejected.summary()
                + "."
                + (plain == 0
                    ? ""
                    : " The lexicon has no wording for "
                        + count(plain, "fact")
                        + ", said plainly; the first is of "
                        + firstPlain)));
    return ExitStatus.done(rejected.count());
  }

  private void sayRdf(Path path) throws IOException {
    try (Graph graph = new Graph()) {
      FactFiles.read(RdfFiles.find(List.of(path)), graph, rejected, err);
      List<List<Fact>> subjects = new ArrayList<>();
      graph.forEachSubject(
          about -> subjects.add(about) && (subjects.size() < SUBJECTS_AT_ONCE || sayAll(subjects)));
      sayAll(subjects);
    }
  }

  /** Says and forgets some subjects, on all cores, and tells whether anyone still listens. */
  private boolean sayAll(List<List<Fact>> subjects) {
    List<Told> told = subjects.parallelStream().map(teller::tell).toList();
    for (int i = 0; i < told.size(); i++) {
      List<Fact> about = subjects.get(i);
      print(TextNode.valueOf(about.get(0).subject().id()), about.size(), told.get(i));
    }
    subjects.clear();
    return !out.checkError();
  }

  private void sayLines(String input, WriterFiles files, boolean stored) throws IOException {
    long before = rejected.count();
    try {
      files.forEachLine(
          input,
          rejected,
          () -> isHeard(stored),
          (line, reject) -> {
            if (texts == 0
                && rejected.count() == before
                && line.matches("(?i)\\s*(?:<|@?prefix\\s|@?base\\s).*")) {
              throw new UncheckedIOException(
                  new IOException(
                      input + ": looks like RDF, which must be in a file; save it as one"));
            }
            sayLine(line, reject);
          });
    } catch (UncheckedIOException e) {
      throw requireNonNull(e.getCause());
    }
  }

  private void sayLine(String line, Consumer<String> reject) {
    Asked asked;
    try {
      asked = Json.read(line, Asked.class);
    } catch (IOException e) {
      throw new IllegalArgumentException(
          "expected {\"id\": ..., \"triples\": [[subject, predicate, object], ...]}", e);
    }
    List<List<String>> triples = asked == null ? null : asked.triples;
    if (asked == null || triples == null || triples.isEmpty()) {
      throw new IllegalArgumentException("it has no \"triples\"");
    } else if (triples.size() > MOST_TRIPLES) {
      throw new IllegalArgumentException("it has more than " + count(MOST_TRIPLES, "triple"));
    }
    long before = rejected.count();
    List<Fact> sound = FactReader.of(triples, reject);
    if (sound.isEmpty() && rejected.count() == before) {
      throw new IllegalArgumentException("its triples only give names, and state no fact");
    } else if (!sound.isEmpty()) {
      print(
          asked.id == null || asked.id.isNull()
              ? TextNode.valueOf(sound.get(0).subject().id())
              : asked.id,
          sound.stream().distinct().count(),
          teller.tell(sound));
    }
  }

  /** Whoever writes to a pipe may wait for each answer. */
  private boolean isHeard(boolean stored) {
    return (stored && texts % TEXTS_BETWEEN_FLUSHES != 0) || !out.checkError();
  }

  private void print(JsonNode id, long count, Told told) {
    List<String> unworded = told.plain().stream().map(fact -> fact.predicate().id()).toList();
    if (plain == 0 && !unworded.isEmpty()) {
      firstPlain = unworded.get(0);
    }
    texts++;
    facts += count;
    plain += unworded.size();
    out.write(
        json
            ? Json.write(
                    new Line(
                        id, told.text(), told.templates(), unworded.isEmpty() ? null : unworded))
                + "\n"
            : Terminal.safe(told.text()) + System.lineSeparator());
  }
}
