package dev.paramine.core.knowledge.lists;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A file of word lists. A line has a key and a colon, then items between commas; an indented line
 * goes on with the list above it, and a line that starts with "#" is a comment.
 */
public final class WordLists {
  private final String resource;
  private final Map<String, Set<String>> lists = new LinkedHashMap<>();

  private WordLists(Class<?> owner, String resource) {
    this.resource = resource;
    for (String line : lines(owner, resource)) {
      String[] keyAndItems = line.split(": ", 2);
      Set<String> items = new LinkedHashSet<>(List.of(keyAndItems[1].split(", ")));
      lists.put(keyAndItems[0], Collections.unmodifiableSet(items));
    }
  }

  /** Reads the file of this name in a class's package. */
  public static WordLists of(Class<?> owner, String resource) {
    return new WordLists(owner, resource);
  }

  /** The lines of such a file, or of a table that divides them in its own way, without comments. */
  public static List<String> lines(Class<?> owner, String resource) {
    try (InputStream in = owner.getResourceAsStream(resource)) {
      return new String(requireNonNull(in, resource).readAllBytes(), UTF_8)
          .replaceAll("\\R +", " ")
          .lines()
          .filter(line -> !line.isBlank() && !line.startsWith("#"))
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The lines of a table, each as its {@link #fields}. */
  public static List<List<String>> rows(Class<?> owner, String resource) {
    return lines(owner, resource).stream().map(WordLists::fields).toList();
  }

  /** What stands between the spaces of a line. */
  public static List<String> fields(String line) {
    return Stream.of(line.split(" ", -1)).filter(field -> !field.isEmpty()).toList();
  }

  /** One list, in the file's order. */
  public Set<String> get(String key) {
    Set<String> list = lists.get(key);
    if (list == null) {
      throw new IllegalArgumentException(resource + " has no list " + key);
    }
    return list;
  }

  /** A list of items such as "a = b", from each left side to its right. */
  public Map<String, String> equations(String key) {
    return get(key).stream()
        .map(both -> both.split(" = ", 2))
        .collect(Collectors.toMap(both -> both[0], both -> both[1]));
  }

  /** Every list by its key, in the file's order. */
  public Map<String, Set<String>> byKey() {
    return Collections.unmodifiableMap(lists);
  }

  /** The key of the first list that has each item. */
  public Map<String, String> byItem() {
    Map<String, String> keys = new HashMap<>();
    lists.forEach((key, items) -> items.forEach(item -> keys.putIfAbsent(item, key)));
    return Collections.unmodifiableMap(keys);
  }
}
