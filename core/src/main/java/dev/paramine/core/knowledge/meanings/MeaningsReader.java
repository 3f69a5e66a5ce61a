package dev.paramine.core.knowledge.meanings;

import static java.util.Objects.requireNonNull;

import dev.paramine.core.knowledge.lexicon.PartOfSpeech;
import dev.paramine.schemas.Ids;
import dev.paramine.schemas.text.Decoding;
import java.io.IOException;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/** Reads the format of docs/adapting.md. */
final class MeaningsReader {
  private static final Pattern SLOT = Pattern.compile("\\[([^\\[\\]]*)]");
  private static final Pattern HEADER = Pattern.compile("([^:\\[\\]]+):(.*)");
  private static final Pattern ROLE =
      Pattern.compile("([\\p{L}\\p{N}_ -]+)(?::([\\p{L}\\p{N}_ /-]+))?");
  private static final Pattern BRACKET = Pattern.compile("[\\[\\]\\\\]");
  private static final Pattern BETWEEN_WORDS = Pattern.compile(" (?![^\\[]*])");
  private static final Pattern SPACE = Pattern.compile("[\\s\\p{Z}]+");
  private static final String VERSION = "version 1";
  private static final int LONGEST_LINE = 2000;
  private static final int MOST_ALTERNATIVES = 100;
  private static final int MOST_ROLES = 6;

  private final String source;
  private final String prefix;
  private final Map<String, Meaning> meanings = new LinkedHashMap<>();

  /** The line on which each name is first excluded, and that on which each meaning starts. */
  private final Map<String, Integer> excluded = new LinkedHashMap<>();

  private final Map<String, Integer> starts = new HashMap<>();

  /** The line on which each meaning first has each wording. */
  private final Map<List<String>, Integer> lines = new HashMap<>();

  private @Nullable Meaning current;
  private int line;

  private MeaningsReader(String source, String file) {
    this.source = source;
    prefix = file + "/";
  }

  /**
   * Reads a file's text.
   *
   * @param source what a fault calls it
   * @param file what the ids of its meanings start with
   */
  static List<Meaning> read(String source, String file, String text) throws IOException {
    return of(source, file, text).finished();
  }

  /** The meanings of a text without faults, whose headers start with a letter or a digit. */
  static List<Supplier<Meaning>> oneByOne(String file, String text) {
    List<Supplier<Meaning>> all = new ArrayList<>();
    int end = text.length();
    for (int at = text.lastIndexOf('\n', end - 2); at >= 0; at = text.lastIndexOf('\n', at - 1)) {
      if (Character.isLetterOrDigit(text.charAt(at + 1)) && !text.startsWith(VERSION, at + 1)) {
        all.add(new Unread(file, text, at + 1, end));
        end = at;
      }
    }
    Collections.reverse(all);
    return all;
  }

  /** The lines of one meaning. Two threads would only read the same. */
  private static final class Unread implements Supplier<Meaning> {
    private final String file;
    private final String text;
    private final int start;
    private final int end;
    private volatile @Nullable Meaning meaning;

    Unread(String file, String text, int start, int end) {
      this.file = file;
      this.text = text;
      this.start = start;
      this.end = end;
    }

    @Override
    public Meaning get() {
      Meaning known = meaning;
      if (known == null) {
        MeaningsReader reader = new MeaningsReader(file, file);
        Uncheck.run(() -> reader.readAll(text.substring(start, end)));
        known = reader.finished().get(0);
        meaning = known;
      }
      return known;
    }
  }

  private List<Meaning> finished() {
    return meanings.values().stream()
        .map(
            one ->
                new Meaning(
                    one.id(),
                    one.name(),
                    Collections.unmodifiableMap(one.roles()),
                    one.part(),
                    one.wordings().stream().distinct().toList(),
                    Set.copyOf(one.excluded()),
                    List.copyOf(one.seen())))
        .toList();
  }

  /** The line, from 1, on which a text without faults gives a meaning one of its wordings. */
  static int lineOf(String text, String name, String wording) throws IOException {
    return of("", "", text).lines.getOrDefault(List.of(name, wording), 0);
  }

  /** A hash of a text, whatever its comments and its spacing. */
  static String digest(String text) {
    return Ids.of(
        text.lines()
            .map(MeaningsReader::spaced)
            .filter(line -> !isIdle(line.strip()))
            .map(String::stripTrailing)
            .toArray(String[]::new));
  }

  private static MeaningsReader of(String source, String file, String text) throws IOException {
    MeaningsReader reader = new MeaningsReader(source, file);
    reader.readAll(text);
    reader.check();
    return reader;
  }

  private void readAll(String text) throws IOException {
    for (String written : text.lines().toList()) {
      line++;
      read(written);
    }
  }

  /** With single spaces, and without a comment at its end. */
  private static String spaced(String line) {
    String spaced = SPACE.matcher(Normalizer.normalize(line, Normalizer.Form.NFC)).replaceAll(" ");
    int comment = spaced.indexOf(" # ");
    return comment < 0 ? spaced : spaced.substring(0, comment);
  }

  private static boolean isIdle(String text) {
    return text.isEmpty() || text.startsWith("#") || text.equals(VERSION);
  }

  private void read(String written) throws IOException {
    if (written.length() > LONGEST_LINE) {
      throw fault("the line is longer than " + LONGEST_LINE + " characters");
    }
    if (!Decoding.fits(written) || written.indexOf(0) >= 0) {
      throw fault(Decoding.NOT_UTF_8);
    }
    String spaced = spaced(written);
    String text = spaced.strip();
    Meaning meaning = current;
    if (isIdle(text)) {
      return;
    } else if (text.startsWith("version ") && text.matches("version \\d+")) {
      throw fault("this is " + text + " of the format, and this Paramine reads version 1");
    } else if (!spaced.startsWith(" ")) {
      header(text);
    } else if (meaning == null) {
      throw fault("an indented line needs a header above it, such as \"buy: [buyer] [thing]\"");
    } else if (opensWith("seen", text)) {
      meaning.seen().add(text.substring(text.indexOf(':') + 1).strip());
    } else if (opensWith("not", text)) {
      for (String name :
          text.substring(text.indexOf(':') + 1).replaceFirst(",$", "").split(",", -1)) {
        meaning.excluded().add(prefix + name.strip());
        excluded.putIfAbsent(name.strip(), line);
      }
    } else {
      wording(
          meaning,
          text.endsWith(".") ? text.substring(0, text.length() - 1).stripTrailing() : text);
    }
  }

  private void header(String text) throws IOException {
    Matcher header = HEADER.matcher(text);
    if (!header.matches()) {
      throw fault("a header is a name, a colon and the roles, and a wording is indented");
    }
    String name = header.group(1).strip();
    String rest = header.group(2).strip();
    Map<String, Set<String>> roles = new LinkedHashMap<>();
    for (Matcher slot = SLOT.matcher(rest); slot.find(); ) {
      Matcher role = ROLE.matcher(slot.group(1));
      if (!role.matches() || roles.containsKey(role.group(1).strip())) {
        throw fault(
            slot.group()
                + (role.matches()
                    ? " is declared twice"
                    : " is no role; write [name] or [name:type/type]"));
      }
      Set<String> types = new LinkedHashSet<>();
      Stream.ofNullable(role.group(2))
          .flatMap(all -> Stream.of(all.split("/")))
          .forEach(type -> types.add(type.strip().toLowerCase(Locale.ROOT).replace('_', ' ')));
      roles.put(role.group(1).strip(), Collections.unmodifiableSet(types));
    }
    boolean words = rest.matches("noun|adjective|adverb");
    if (!words
        && (roles.isEmpty()
            || roles.size() > MOST_ROLES
            || !SLOT.matcher(rest).replaceAll("").isBlank())) {
      throw fault(
          "after the colon come 1 to "
              + MOST_ROLES
              + " roles in brackets, or noun, adjective or adverb");
    } else if (starts.putIfAbsent(name, line) != null) {
      throw fault("\"" + name + "\" is already a meaning, on line " + starts.get(name));
    }
    current =
        new Meaning(
            prefix + name,
            name,
            roles,
            words ? PartOfSpeech.valueOf(rest.toUpperCase(Locale.ROOT)) : null,
            new ArrayList<>(),
            new HashSet<>(),
            new ArrayList<>());
    meanings.put(name, current);
  }

  private void wording(Meaning meaning, String text) throws IOException {
    Set<String> used = new HashSet<>();
    for (Matcher slot = SLOT.matcher(text); slot.find(); ) {
      if (!meaning.roles().containsKey(slot.group(1))) {
        throw fault(
            slot.group()
                + " is not a role of \""
                + meaning.name()
                + "\", which has "
                + meaning.roles().keySet());
      } else if (!used.add(slot.group(1))) {
        throw fault(slot.group() + " is in the wording twice");
      }
    }
    String words = SLOT.matcher(text).replaceAll("");
    if (BRACKET.matcher(words).find() || words.codePoints().noneMatch(Character::isLetter)) {
      throw fault("a wording has words, and no bracket or backslash outside its roles");
    } else if (meaning.part() == null && used.isEmpty()) {
      throw fault("the wording has none of the roles " + meaning.roles().keySet());
    }
    List<String> all = List.of("");
    for (String word : BETWEEN_WORDS.split(text, -1)) {
      List<String> choices = List.of(word.split("/", -1));
      if (choices.contains("")
          || (choices.size() > 1 && word.contains("["))
          || all.size() * choices.size() > MOST_ALTERNATIVES) {
        throw fault(
            "a slash stands between two words, and a line gives at most "
                + MOST_ALTERNATIVES
                + " wordings");
      }
      all =
          all.stream()
              .flatMap(start -> choices.stream().map(choice -> (start + " " + choice).strip()))
              .toList();
    }
    meaning.wordings().addAll(all);
    all.forEach(wording -> lines.putIfAbsent(List.of(meaning.name(), wording), line));
  }

  private void check() throws IOException {
    for (Map.Entry<String, Integer> name : excluded.entrySet()) {
      line = name.getValue();
      if (!meanings.containsKey(name.getKey())) {
        throw fault("\"" + name.getKey() + "\" is not a meaning of this file");
      }
    }
    for (Meaning meaning : meanings.values()) {
      line = requireNonNull(starts.get(meaning.name()));
      if (meaning.wordings().isEmpty()) {
        throw fault("\"" + meaning.name() + "\" has no wordings; indent them below it");
      }
    }
  }

  private IOException fault(String problem) {
    return new IOException(source + ":" + line + ": " + problem);
  }

  private static boolean opensWith(String label, String text) {
    int colon = text.indexOf(':');
    return colon > 0 && text.substring(0, colon).strip().equalsIgnoreCase(label);
  }
}
