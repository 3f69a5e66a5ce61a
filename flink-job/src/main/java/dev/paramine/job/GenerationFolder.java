package dev.paramine.job;

import dev.paramine.core.mining.PackFile;
import dev.paramine.core.store.packs.Locations;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.UUID;
import java.util.regex.Pattern;
import org.apache.flink.core.fs.FileStatus;
import org.apache.flink.core.fs.FileSystem;

/**
 * Where the packs of one job's learnt generations are. A pack can be cut again from the job's
 * state, so only the one in use is kept.
 *
 * @param location a local path, or a URI of one of Flink's file systems
 */
public record GenerationFolder(String location) implements Serializable {
  /** Of a pack, or of a copy that a crash cut short. */
  private static final Pattern NAME = Pattern.compile("generation-\\d{1,9}-\\w+\\.pack(\\..+)?");

  /** Makes a local path absolute. */
  public GenerationFolder {
    location = Locations.absolute(location).replaceFirst("(?<=[^:/])/+$", "");
  }

  /** A local folder. */
  public static GenerationFolder at(Path folder) {
    return new GenerationFolder(folder.toAbsolutePath().toString());
  }

  /** A folder within this one. */
  public GenerationFolder resolve(String name) {
    return new GenerationFolder(location + "/" + name);
  }

  /** Whether a generation's pack is there. */
  public boolean has(Generation generation) throws IOException {
    var file = FlinkFiles.path(pack(generation).path());
    return file.getFileSystem().exists(file);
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
    var target = FlinkFiles.path(pack(generation).path());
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

  /** Returns whether all others are gone: Windows refuses while a pack is still mapped. */
  boolean keepOnly(List<Generation> needed) throws IOException {
    List<String> names =
        needed.stream().map(one -> FlinkFiles.path(pack(one).path()).getName()).toList();
    var folder = FlinkFiles.path(location);
    FileStatus[] files = folder.getFileSystem().listStatus(folder);
    boolean gone = true;
    for (FileStatus file : files == null ? new FileStatus[0] : files) {
      String name = file.getPath().getName();
      if (NAME.matcher(name).matches() && !names.contains(name)) {
        gone &= folder.getFileSystem().delete(file.getPath(), false);
      }
    }
    return gone;
  }
}
