package dev.paramine.local.results;

import static java.util.Objects.requireNonNull;

import dev.paramine.core.results.ResultFiles;
import dev.paramine.core.store.files.Disk;
import dev.paramine.core.store.files.Draft;
import dev.paramine.core.store.files.Leftovers;
import dev.paramine.core.store.files.Scratch;
import dev.paramine.job.results.ResultWriter;
import dev.paramine.local.embedded.Interruption;
import dev.paramine.schemas.MinedWith;
import dev.paramine.schemas.Pair;
import dev.paramine.schemas.Summary;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The place where a result goes. It holds the earlier result until the new one is complete. */
public final class ResultFolder {
  private static final int MOST_LINKS = 40;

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

  /**
   * Clears what killed runs left beside a path, and puts back a result that one had moved away from
   * it. To be called before anything there is read.
   */
  public static void recover(Path given) throws IOException {
    Path path = located(given);
    Path parent = path.getParent();
    if (parent != null) {
      Leftovers.clear(parent, scratch -> new Swap(scratch, path).settle());
    }
  }

  /** Follows links, even to a folder that a killed run has moved away. */
  private static Path located(Path given) throws IOException {
    Path path = given.toAbsolutePath();
    for (int n = 0; n < MOST_LINKS && Files.isSymbolicLink(path); n++) {
      path = path.resolveSibling(Files.readSymbolicLink(path));
    }
    return Files.exists(path) ? path.toRealPath() : path.normalize();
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

  /** Fails if a result with events would take the place of a file of the user's. */
  public void checkRoomForEvents() throws IOException {
    if (Files.exists(path.resolve(ResultFiles.EVENTS), LinkOption.NOFOLLOW_LINKS)
        && !ResultFiles.namesIn(path).contains(ResultFiles.EVENTS)) {
      throw refusal(
          "has an "
              + ResultFiles.EVENTS
              + " that is no part of its result; move it, or choose another --out");
    }
  }

  private void checkReplaceable() throws IOException {
    if (!Files.isDirectory(path)) {
      throw refusal("exists and is not a folder; choose another --out");
    }
    if (Swap.entries(path).isEmpty()) {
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

  /** Puts a result in place. */
  public Summary put(
      ResultWriter result,
      Summary.Options options,
      Map<String, String> fingerprints,
      @Nullable MinedWith files,
      Interruption interruption)
      throws IOException {
    result.close();
    if (options.events()) {
      checkRoomForEvents();
    }
    return replace(folder -> result.write(folder, options, fingerprints, files), interruption);
  }

  /**
   * Writes a result beside the folder, and swaps the two by renaming. Files that the user has put
   * into an earlier result move to the new one.
   */
  <T> T replace(Content<T> content, Interruption interruption) throws IOException {
    Disk.writing(given, () -> Files.createDirectories(requireNonNull(path.getParent())));
    try (Scratch scratch = Scratch.beside(path)) {
      Swap swap = new Swap(scratch.path(), path);
      T written = write(content, swap.next());
      interruption.check();
      recover(path);
      check();
      scratch.finish(swap::run);
      return written;
    }
  }

  private <T> T write(Content<T> content, Path folder) throws IOException {
    try {
      T written = content.writeTo(Files.createDirectory(folder));
      for (Path file : Swap.entries(folder)) {
        Draft.sync(file);
      }
      return written;
    } catch (IOException e) {
      throw Disk.failure(given, e);
    }
  }

  /** Visits the pairs of the result that is there now. */
  public void forEachPair(Consumer<Pair> visitor) throws IOException {
    ResultFiles.forEach(path.resolve(ResultFiles.PAIRS), Pair.class, visitor);
  }

  /** Where the refused input is listed, as the user would name it. */
  public Path rejectedFile() {
    return given.resolve(ResultFiles.REJECTED);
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
