package dev.paramine.producers;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;
import org.jspecify.annotations.Nullable;

/**
 * An input's bytes, gunzipped if they are gzip. A failure ends the stream and is kept for {@link
 * #failure}: if it were thrown, the buffers downstream would lose what came before it.
 */
final class Unpacked extends InputStream {
  private static final int MAGIC_LENGTH = 2;

  private final PushbackInputStream stored;
  private @Nullable GzipCompressorInputStream gzip;
  private boolean started;
  private boolean compressed;
  private boolean ended;
  private @Nullable String failure;

  Unpacked(InputStream stored) {
    this.stored = new PushbackInputStream(stored, MAGIC_LENGTH);
  }

  /** Why the stream ended early, or null if it did not. */
  @Nullable String failure() {
    return failure;
  }

  @Override
  public int read() {
    byte[] one = new byte[1];
    return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
  }

  @Override
  public int read(byte[] buffer, int offset, int length) {
    if (ended) {
      return -1;
    }
    long before = inflated();
    try {
      if (!started) {
        start();
      }
      int count = (gzip == null ? stored : gzip).read(buffer, offset, length);
      ended = count < 0;
      return count;
    } catch (IOException e) {
      ended = true;
      failure = describe(e);
      int salvaged = (int) (inflated() - before);
      return salvaged > 0 ? salvaged : -1;
    }
  }

  private void start() throws IOException {
    started = true;
    byte[] magic = stored.readNBytes(MAGIC_LENGTH);
    stored.unread(magic);
    compressed = GzipCompressorInputStream.matches(magic, magic.length);
    if (compressed) {
      // The JDK's gzip stream stops silently at a damaged member, or when a pipe pauses before one.
      gzip =
          GzipCompressorInputStream.builder()
              .setInputStream(stored)
              .setDecompressConcatenated(true)
              .get();
    }
  }

  private long inflated() {
    return gzip == null ? 0 : gzip.getBytesRead();
  }

  private String describe(IOException e) {
    if (!compressed) {
      return "reading failed here: " + InputException.causeOf(e);
    }
    return e instanceof EOFException
        ? "the gzip data is cut short here; what came before was read"
        : "the gzip data is corrupt at or before this line; the rest was not read";
  }

  @Override
  public void close() throws IOException {
    (gzip == null ? stored : gzip).close();
  }
}
