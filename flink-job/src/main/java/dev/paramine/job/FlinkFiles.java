package dev.paramine.job;

import dev.paramine.core.store.packs.Locations;
import dev.paramine.core.store.packs.UriOpener;
import java.io.File;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import org.apache.flink.core.fs.Path;
import org.apache.flink.core.fs.UnsupportedFileSystemSchemeException;

/** Opens URIs through Flink's file systems, plugins included. Public for the service loader. */
public final class FlinkFiles implements UriOpener {
  /** A URI, or else a local path. */
  public static Path path(String location) {
    return Locations.isUri(location) ? new Path(location) : Path.fromLocalFile(new File(location));
  }

  @Override
  public InputStream open(String uri) throws IOException {
    try {
      Path path = new Path(uri);
      return path.getFileSystem().open(path);
    } catch (UnsupportedFileSystemSchemeException e) {
      throw new IOException(
          uri
              + ": no file system for this scheme; give a local file, or on a Flink cluster enable its plugin",
          e);
    } catch (FileNotFoundException e) {
      throw new IOException(uri + ": no such file, or it cannot be read", e);
    } catch (IOException | IllegalArgumentException e) {
      throw new IOException(uri + ": " + e.getMessage(), e);
    }
  }
}
