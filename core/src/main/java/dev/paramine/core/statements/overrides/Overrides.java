package dev.paramine.core.statements.overrides;

import dev.paramine.core.knowledge.words.Inflections;
import dev.paramine.core.statements.templates.Template;
import dev.paramine.core.statements.templates.TemplateText;
import dev.paramine.schemas.Ids;
import dev.paramine.schemas.Json;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What an overrides file says, whatever its order and layout.
 *
 * @param types the type of each name
 * @param forbiddenPairs the ids that the forbidden pairs would have
 * @param forbiddenWordings their texts, without the types of their names, which other articles,
 *     packs or releases may choose otherwise
 * @param decisions whether a person has accepted or rejected a phrase pair from events. They bear
 *     on what is exported and on nothing that is mined, and so are in no size or fingerprint
 */
public record Overrides(
    Map<String, String> types,
    Set<String> forbiddenPairs,
    Set<Never> forbiddenWordings,
    Map<String, Boolean> decisions)
    implements Serializable {
  /** Overrides nothing. */
  public static final Overrides NONE = new Overrides(Map.of(), Set.of(), Set.of());

  /** Two templates without the types of their names, in the order of their texts. */
  public record Never(String a, String b) implements Serializable {
    static Never of(String one, String other) {
      String a = TemplateText.parse(one).untyped().write();
      String b = TemplateText.parse(other).untyped().write();
      return a.compareTo(b) < 0 ? new Never(a, b) : new Never(b, a);
    }
  }

  private record NeverLine(List<String> never) {}

  /** Copies its arguments. */
  public Overrides {
    types = Map.copyOf(types);
    forbiddenPairs = Set.copyOf(forbiddenPairs);
    forbiddenWordings = Set.copyOf(forbiddenWordings);
    decisions = Map.copyOf(decisions);
  }

  /** Without decisions. */
  public Overrides(
      Map<String, String> types, Set<String> forbiddenPairs, Set<Never> forbiddenWordings) {
    this(types, forbiddenPairs, forbiddenWordings, Map.of());
  }

  /**
   * Reads an overrides file.
   *
   * @throws IOException with the file, the line and the fault, at the first bad line
   */
  public static Overrides read(Path file) throws IOException {
    return OverridesReader.read(file);
  }

  /** The line of an overrides file that forbids the pair of two templates, given by their texts. */
  public static String neverLine(String one, String other) {
    return Json.write(new NeverLine(List.of(one, other)));
  }

  /** These and some others, whose types count where both have a name. */
  public Overrides and(Overrides others) {
    Map<String, String> all = new HashMap<>(types);
    all.putAll(others.types);
    Map<String, Boolean> decided = new HashMap<>(decisions);
    decided.putAll(others.decisions);
    return new Overrides(
        all,
        union(forbiddenPairs, others.forbiddenPairs),
        union(forbiddenWordings, others.forbiddenWordings),
        decided);
  }

  private static <T> Set<T> union(Set<T> one, Set<T> other) {
    return Stream.concat(one.stream(), other.stream()).collect(Collectors.toSet());
  }

  /** The number of names and pairs. */
  public int size() {
    return types.size() + forbiddenPairs.size();
  }

  /** Whether two templates, in either order, must not pair. */
  public boolean forbids(Template one, Template other) {
    return forbids(one.text(), other.text());
  }

  /** The same for their texts, whatever the numbers of the slots. */
  public boolean forbids(String one, String other) {
    return !forbiddenWordings.isEmpty() && forbiddenWordings.contains(Never.of(one, other));
  }

  /** Whether the pair with this id must not be emitted. */
  public boolean forbidsPair(String id) {
    return forbiddenPairs.contains(id);
  }

  /** Whether two phrases, in any order and inflection, were accepted; empty if not decided. */
  public Optional<Boolean> decisionOn(String one, String other) {
    return Optional.ofNullable(decisions.get(Inflections.keyOf(one, other)));
  }

  /** A hash of the content. */
  public String fingerprint() {
    Stream<String> names =
        types.entrySet().stream().map(name -> Ids.of(name.getKey(), name.getValue()));
    return Ids.of(Stream.concat(names, forbiddenPairs.stream()).sorted().toArray(String[]::new));
  }

  static String pairId(Template one, Template other) {
    return one.id().compareTo(other.id()) < 0
        ? Ids.of(one.id(), other.id())
        : Ids.of(other.id(), one.id());
  }
}
