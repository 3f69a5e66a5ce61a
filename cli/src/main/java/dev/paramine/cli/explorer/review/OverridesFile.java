package dev.paramine.cli.explorer.review;

import dev.paramine.core.overrides.Overrides;
import dev.paramine.schemas.Json;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Adds rejected pairs to the user's overrides file, and leaves its other lines as they are. */
final class OverridesFile {
  private final TextFile file;

  private record Never(List<String> never) {}

  OverridesFile(Path path) {
    file = new TextFile(path);
  }

  void forbid(String a, String b) throws IOException {
    List<String> lines = new ArrayList<>(file.lines());
    if (lines.isEmpty()) {
      lines.add("{\"version\": 1}");
    }
    if (!lines.contains(line(a, b))) {
      lines.add(line(a, b));
      file.replace(lines, Overrides::read);
    }
  }

  /** Takes back the line that {@link #forbid} wrote. */
  void allow(String a, String b) throws IOException {
    List<String> lines = new ArrayList<>(file.lines());
    if (lines.remove(line(a, b))) {
      file.replace(lines, Overrides::read);
    }
  }

  private static String line(String a, String b) {
    return Json.write(new Never(List.of(a, b)));
  }
}
