package dev.paramine.explorer.review;

import dev.paramine.core.knowledge.words.Inflections;
import dev.paramine.core.statements.overrides.Overrides;
import dev.paramine.schemas.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The user's overrides file, as it is at each moment. Rejected pairs are kept in it, and its other
 * lines stay as they are. Safe on any thread.
 */
public final class OverridesFile {
  private final TextFile file;
  private Overrides current = Overrides.NONE;
  private @Nullable Version version;
  private @Nullable String problem;

  private record Decided(@Nullable List<String> accept, @Nullable List<String> reject) {}

  /** An {@link Edit} makes a new file each time, and an editor changes the time. */
  private record Version(@Nullable Object key, FileTime modified, long size) {}

  /** The file need not exist yet. */
  public OverridesFile(Path path) {
    file = new TextFile(path);
  }

  Path path() {
    return file.path();
  }

  /** What it says now, whoever changed it; or what it last said, while it has a fault. */
  public synchronized Overrides current() {
    try {
      readIfChanged();
    } catch (IOException e) {
      problem = e.getMessage() + ". Until that is mended, nothing new in the file counts.";
    }
    return current;
  }

  /** The fault that the last {@link #current} found, if any. */
  public synchronized @Nullable String problem() {
    return problem;
  }

  private void readIfChanged() throws IOException {
    Version now = null;
    if (Files.exists(path())) {
      BasicFileAttributes found = Files.readAttributes(path(), BasicFileAttributes.class);
      now = new Version(found.fileKey(), found.lastModifiedTime(), found.size());
    }
    if (!Objects.equals(now, version)) {
      version = now;
      current = now == null ? Overrides.NONE : Overrides.read(path());
      problem = null;
    }
  }

  /** Adds the pair's line if the rating rejects it, and otherwise takes that line out. */
  void follow(Rating rating) throws IOException {
    String line = Overrides.neverLine(rating.a(), rating.b());
    if (file.lines().contains(line) == rating.rejects()) {
      return;
    }
    replace(line::equals, rating.rejects() ? line : null);
  }

  /**
   * Keeps a decision on a phrase pair from events, in the place of any earlier one.
   *
   * @param accepted null to leave it undecided
   */
  public void decide(String a, String b, @Nullable Boolean accepted) throws IOException {
    List<String> both = List.of(a, b);
    replace(
        line -> decides(line, Inflections.keyOf(a, b)),
        accepted == null
            ? null
            : Json.write(accepted ? new Decided(both, null) : new Decided(null, both)));
  }

  private static boolean decides(String line, String key) {
    try {
      return Stream.ofNullable(Json.read(line, Decided.class))
          .flatMap(decided -> Stream.of(decided.accept, decided.reject))
          .anyMatch(
              both ->
                  both != null
                      && both.size() == 2
                      && !both.contains(null)
                      && Inflections.keyOf(both.get(0), both.get(1)).equals(key));
    } catch (IOException anotherKindOfLine) {
      return false;
    }
  }

  private void replace(Predicate<String> going, @Nullable String line) throws IOException {
    try (Edit edit = Edit.of(file)) {
      List<String> lines = new ArrayList<>(edit.lines());
      if (lines.isEmpty()) {
        lines.add("{\"version\": 1}");
      }
      lines.removeIf(going);
      if (line != null) {
        lines.add(line);
      }
      edit.prepare(lines, Overrides::read);
      edit.commit();
    }
  }
}
