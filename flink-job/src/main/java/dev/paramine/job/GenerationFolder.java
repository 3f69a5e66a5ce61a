package dev.paramine.job;

import dev.paramine.core.mining.PackFile;
import dev.paramine.core.packs.Locations;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.flink.core.fs.FileStatus;
import org.apache.flink.core.fs.FileSystem;

/**
 * Where the packs of learnt generations are. They are part of the job's state. A pack's name has
 * its fingerprint, so a job that starts from an older savepoint overwrites nothing.
 *
 * @param location a local path, or a URI of one of Flink's file systems
 * @param keepsOld whether packs stay when the newest checkpoint no longer needs them
 */
public record GenerationFolder(String location, boolean keepsOld) implements Serializable {
  /** Of a pack, or of a copy that a crash cut short. */
  private static final Pattern NAME = Pattern.compile("generation-(\\d{1,9})-\\w+\\.pack(\\..+)?");

  /** A folder of one job that is only ever restored from its newest checkpoint. */
  public static GenerationFolder ownedAt(Path folder) {
    return new GenerationFolder(folder.toAbsolutePath().toString(), false);
  }

  /** A folder whose packs any savepoint may need. */
  public static GenerationFolder keptAt(String location) {
    return new GenerationFolder(
        Locations.absolute(location).replaceFirst("(?<=[^:/])/+$", ""), true);
  }

  /** A generation's pack. */
  public PackFile pack(Generation generation) {
    return new PackFile(
        location + "/generation-" + generation.number() + "-" + generation.fingerprint() + ".pack",
        generation.fingerprint());
  }

  /** Where a pack is written before its fingerprint is known. */
  Path draft(int number) throws IOException {
    Path folder =
        Files.createDirectories(
            Path.of(Locations.isUri(location) ? System.getProperty("java.io.tmpdir") : location));
    return folder.resolve("generation-" + number + "-draft.pack." + UUID.randomUUID());
  }

  /** Gives a {@link #draft} its name, under which it is only ever whole. */
  void store(Generation generation, Path written) throws IOException {
    var target = flinkPath(pack(generation).path());
    FileSystem files = target.getFileSystem();
    if (files.exists(target)) {
      return;
    } else if (!Locations.isUri(location)) {
      Files.move(written, Path.of(pack(generation).path()), StandardCopyOption.ATOMIC_MOVE);
      return;
    }
    var partial = target.suffix("." + UUID.randomUUID());
    try {
      try (var out = files.create(partial, FileSystem.WriteMode.NO_OVERWRITE)) {
        Files.copy(written, out);
        out.sync();
      }
      if (!files.rename(partial, target) && !files.exists(target)) {
        throw new IOException(target + ": the generation cannot be stored");
      }
    } finally {
      files.delete(partial, false);
    }
  }

  /** Returns whether all are gone: Windows refuses while a pack is still mapped. */
  boolean removeBefore(int number) throws IOException {
    var folder = flinkPath(location);
    FileStatus[] files = keepsOld ? null : folder.getFileSystem().listStatus(folder);
    boolean gone = true;
    for (FileStatus file : files == null ? new FileStatus[0] : files) {
      Matcher name = NAME.matcher(file.getPath().getName());
      if (name.matches() && Integer.parseInt(name.group(1)) < number) {
        gone &= folder.getFileSystem().delete(file.getPath(), false);
      }
    }
    return gone;
  }

  private static org.apache.flink.core.fs.Path flinkPath(String location) {
    return Locations.isUri(location)
        ? new org.apache.flink.core.fs.Path(location)
        : org.apache.flink.core.fs.Path.fromLocalFile(Path.of(location).toFile());
  }
}
