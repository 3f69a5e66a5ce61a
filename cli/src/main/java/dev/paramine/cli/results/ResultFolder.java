package dev.paramine.cli.results;

import static java.util.Objects.requireNonNull;

import dev.paramine.cli.embedded.Interruption;
import dev.paramine.core.results.ResultFiles;
import dev.paramine.schemas.Pair;
import dev.paramine.schemas.Summary;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/** The place where a result goes. It holds the earlier result until the new one is complete. */
public final class ResultFolder {
  private final Path given;
  private final Path path;

  /** Writes the files of a result into an empty folder. */
  interface Content<T> {
    T writeTo(Path folder) throws IOException;
  }

  private ResultFolder(Path given, Path path) {
    this.given = given;
    this.path = path;
  }

  /** Checks, before any work is done, that a result can and may go here. */
  public static ResultFolder at(Path given) throws IOException {
    ResultFolder folder =
        new ResultFolder(
            given, Files.exists(given) ? given.toRealPath() : given.toAbsolutePath().normalize());
    folder.check();
    return folder;
  }

  private void check() throws IOException {
    Path parent = path.getParent();
    while (parent != null && !Files.exists(parent)) {
      parent = parent.getParent();
    }
    if (Files.exists(path, LinkOption.NOFOLLOW_LINKS)) {
      checkReplaceable();
      if (parent == null
          || Path.of("").toRealPath().equals(path)
          || !Files.getFileStore(path).equals(Files.getFileStore(parent))) {
        throw refusal(
            "is the working directory or a mount point, which cannot be replaced; name a folder inside it");
      }
    }
    if (parent == null || !Files.isDirectory(parent) || !Files.isWritable(parent)) {
      throw refusal("cannot be written, because " + parent + " is not a writable folder");
    }
  }

  private void checkReplaceable() throws IOException {
    if (!Files.isDirectory(path)) {
      throw refusal("exists and is not a folder; choose another --out");
    }
    if (entries(path).isEmpty()) {
      return;
    }
    Optional<Integer> version = ResultFiles.versionOf(path);
    if (version.isEmpty()) {
      throw refusal("exists and is not a Paramine result; choose another --out");
    }
    if (version.get() > Summary.VERSION) {
      throw refusal("holds the result of a newer Paramine; choose another --out");
    }
  }

  /**
   * Writes a result beside the folder, and swaps the two by renaming. Files that the user has put
   * into an earlier result move to the new one.
   */
  <T> T replace(Content<T> content, Interruption interruption) throws IOException {
    Path parent = Files.createDirectories(requireNonNull(path.getParent()));
    String hidden = "." + path.getFileName() + "-" + UUID.randomUUID();
    Path partial = Files.createDirectory(parent.resolve(hidden + ".partial"));
    try {
      T written = content.writeTo(partial);
      for (Path file : entries(partial)) {
        try (FileChannel channel = FileChannel.open(file, StandardOpenOption.WRITE)) {
          channel.force(true);
        }
      }
      interruption.check();
      check();
      if (Files.exists(path)) {
        swap(partial, parent.resolve(hidden + ".earlier"));
      } else {
        Files.move(partial, path, StandardCopyOption.ATOMIC_MOVE);
      }
      return written;
    } finally {
      FileUtils.deleteQuietly(partial.toFile());
    }
  }

  private void swap(Path partial, Path earlier) throws IOException {
    Files.move(path, earlier, StandardCopyOption.ATOMIC_MOVE);
    try {
      Files.move(partial, path, StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException e) {
      Files.move(earlier, path, StandardCopyOption.ATOMIC_MOVE);
      throw e;
    }
    for (Path entry : entries(earlier)) {
      if (ResultFiles.NAMES.contains(entry.getFileName().toString())) {
        Files.delete(entry);
      } else {
        Files.move(entry, path.resolve(entry.getFileName()));
      }
    }
    Files.delete(earlier);
  }

  /** Visits the pairs of the result that is there now. */
  public void forEachPair(Consumer<Pair> visitor) throws IOException {
    ResultFiles.forEach(path.resolve(ResultFiles.PAIRS), Pair.class, visitor);
  }

  /** Where the refused input is listed, as the user would name it. */
  public Path rejectedFile() {
    return given.resolve(ResultFiles.REJECTED);
  }

  private static List<Path> entries(Path folder) throws IOException {
    try (Stream<Path> entries = Files.list(folder)) {
      return entries.toList();
    }
  }

  private IOException refusal(String cause) {
    return new IOException((given.toString().isEmpty() ? path : given) + ": " + cause);
  }

  /** As the user named it. */
  @Override
  public String toString() {
    return given.toString();
  }
}
