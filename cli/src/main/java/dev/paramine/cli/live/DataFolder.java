package dev.paramine.cli.live;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.paramine.schemas.Ids;
import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/**
 * The folder of {@code run}, held by one process at a time. It has {@code kafka} for the embedded
 * broker's log, {@code state/IDENTITY} for checkpoints and generations, and {@code scratch}.
 */
public final class DataFolder implements Closeable {
  private static final String MARKER = "paramine-data.version";
  private static final int VERSION = 1;
  private static final Pattern CHECKPOINT = Pattern.compile("chk-(\\d{1,18})");
  private static final Pattern STATE_FILE =
      Pattern.compile("\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}");

  private final Path path;
  private final FileChannel lock;

  /**
   * The state of one identity.
   *
   * @param newest the checkpoint to carry on from
   * @param replacedOther whether state of another identity had to go
   */
  public record State(
      Path checkpoints, Path generations, Optional<Path> newest, boolean replacedOther) {}

  /** Makes the folder if need be, and locks it. */
  public DataFolder(Path given) throws IOException {
    if (Files.exists(given)
        && !Files.exists(given.resolve(MARKER))
        && (!Files.isDirectory(given)
            || entries(given).stream().anyMatch(entry -> !isHarmless(entry)))) {
      throw new IOException(
          given + ": exists and is not a Paramine data folder; choose another --data");
    }
    path = Files.createDirectories(given).toRealPath();
    lock =
        FileChannel.open(
            path.resolve(MARKER),
            StandardOpenOption.CREATE,
            StandardOpenOption.READ,
            StandardOpenOption.WRITE);
    try {
      claim(given);
      FileUtils.deleteDirectory(scratch().toFile());
      Files.createDirectory(scratch());
    } catch (IOException e) {
      lock.close();
      throw e;
    }
  }

  /** What a new volume or a file manager leaves in a folder that is otherwise empty. */
  private static boolean isHarmless(Path entry) {
    return entry.endsWith("lost+found")
        || entry.endsWith(".DS_Store")
        || entry.endsWith(".gitkeep");
  }

  /** Through the locked channel only: closing any other on the file would release the lock. */
  private void claim(Path given) throws IOException {
    boolean locked;
    try {
      locked = lock.tryLock() != null;
    } catch (OverlappingFileLockException e) {
      locked = false;
    }
    if (!locked) {
      throw new IOException(given + ": another `paramine run` is using this folder");
    }
    ByteBuffer content = ByteBuffer.allocate(16);
    lock.read(content);
    String version = UTF_8.decode(content.flip()).toString().strip();
    if (version.isEmpty()) {
      lock.write(UTF_8.encode(VERSION + "\n"));
    } else if (!version.equals(String.valueOf(VERSION))) {
      throw new IOException(
          given + ": written by a newer Paramine; upgrade, or choose another --data");
    }
  }

  /** The embedded broker's log. */
  public Path kafka() {
    return path.resolve("kafka");
  }

  /** For files that need not outlive the process. */
  public Path scratch() {
    return path.resolve("scratch");
  }

  /**
   * The state that goes with everything that it depends on. Any other is removed, since the job can
   * rebuild it from the articles topic and must never mix the two.
   */
  public State state(List<String> dependencies) throws IOException {
    // Checkpoints hold absolute paths.
    String identity =
        Ids.of(
            Stream.concat(Stream.of(path.toString()), dependencies.stream())
                .toArray(String[]::new));
    Path own = path.resolve("state").resolve(identity);
    Path checkpoints = Files.createDirectories(own.resolve("checkpoints"));
    List<Path> others =
        entries(path.resolve("state")).stream().filter(entry -> !entry.equals(own)).toList();
    for (Path other : others) {
      FileUtils.forceDelete(other.toFile());
    }
    Optional<Path> newest =
        entries(checkpoints).stream()
            .filter(entry -> number(entry) > 0 && Files.exists(entry.resolve("_metadata")))
            .max(Comparator.comparingLong(DataFolder::number));
    removeOrphans(checkpoints, newest);
    return new State(checkpoints, own.resolve("generations"), newest, !others.isEmpty());
  }

  /**
   * A killed job leaves the files of unfinished checkpoints, which the newest one does not name.
   */
  private static void removeOrphans(Path checkpoints, Optional<Path> newest) throws IOException {
    String metadata =
        newest.isEmpty() ? "" : Files.readString(newest.get().resolve("_metadata"), ISO_8859_1);
    for (Path entry : entries(checkpoints)) {
      if (number(entry) > 0 && !newest.equals(Optional.of(entry))) {
        FileUtils.forceDelete(entry.toFile());
      }
    }
    for (Path file :
        Files.exists(checkpoints.resolve("shared"))
            ? entries(checkpoints.resolve("shared"))
            : List.<Path>of()) {
      String name = file.getFileName().toString();
      if (STATE_FILE.matcher(name).matches() && !metadata.contains(name)) {
        Files.delete(file);
      }
    }
  }

  private static long number(Path entry) {
    Matcher name = CHECKPOINT.matcher(entry.getFileName().toString());
    return name.matches() ? Long.parseLong(name.group(1)) : 0;
  }

  private static List<Path> entries(Path folder) throws IOException {
    try (Stream<Path> entries = Files.list(folder)) {
      return entries.toList();
    }
  }

  @Override
  public void close() throws IOException {
    FileUtils.deleteQuietly(scratch().toFile());
    lock.close();
  }
}
