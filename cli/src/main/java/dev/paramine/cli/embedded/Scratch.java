package dev.paramine.cli.embedded;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.FileUtils;

/** A temporary folder that goes with all its content when it is closed. */
public record Scratch(Path path) implements AutoCloseable {
  /** A new one under the system's temporary folder. */
  public static Scratch create() throws IOException {
    try {
      return new Scratch(Files.createTempDirectory("paramine-"));
    } catch (IOException e) {
      throw new IOException(
          System.getProperty("java.io.tmpdir")
              + ": no temporary folder can be made here; check TMPDIR",
          e);
    }
  }

  @Override
  public void close() {
    FileUtils.deleteQuietly(path.toFile());
  }
}
