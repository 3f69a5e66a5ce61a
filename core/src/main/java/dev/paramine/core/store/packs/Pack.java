package dev.paramine.core.store.packs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.paramine.schemas.Ids;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLConnection;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.apache.commons.io.IOUtils;

/**
 * A pack whose kind, version and checksum have been checked. Thread-safe.
 *
 * <p>The layout, big-endian: the bytes {@code PARAMINE}, the kind, the version, the sections, a
 * directory of their names and starts, the directory's start, and the SHA-256 of all before it.
 */
public final class Pack {
  static final long MAGIC = ByteBuffer.wrap("PARAMINE".getBytes(UTF_8)).getLong();

  private static final int CHECKSUM_BYTES = 32;
  private static final int HEADER_LIMIT = 256;
  private static final int CHUNK = 1 << 20;

  private final Map<String, ByteBuffer> sections = new HashMap<>();
  private final String fingerprint;
  private final int version;

  /** A range of a pack's bytes. */
  private interface Bytes {
    ByteBuffer at(long start, int length) throws IOException;
  }

  /**
   * Checks through {@code read}, so that only the pages in use stay resident through {@code map}.
   */
  private Pack(String name, PackFormat format, long size, Bytes read, Bytes map, boolean checked)
      throws IOException {
    version = checkHeader(name, format, read.at(0, (int) Math.min(size, HEADER_LIMIT)));
    long end = size - CHECKSUM_BYTES;
    if (end < Long.BYTES) {
      throw damaged(name);
    }
    byte[] checksum = new byte[CHECKSUM_BYTES];
    read.at(end, CHECKSUM_BYTES).get(checksum);
    if (checked && !Arrays.equals(checksum, digest(read, end))) {
      throw damaged(name);
    }
    fingerprint = Ids.ofDigest(checksum);

    long directory = read.at(end - Long.BYTES, Long.BYTES).getLong();
    DataInputStream in = stream(read.at(directory, Math.toIntExact(end - directory)));
    String[] names = new String[in.readInt()];
    long[] starts = new long[names.length + 1];
    for (int i = 0; i < names.length; i++) {
      names[i] = in.readUTF();
      starts[i] = in.readLong();
    }
    starts[names.length] = directory;
    for (int i = 0; i < names.length; i++) {
      sections.put(names[i], map.at(starts[i], Math.toIntExact(starts[i + 1] - starts[i])));
    }
  }

  /**
   * Maps a pack file.
   *
   * @throws PackException if it is missing, of another kind or version, or damaged
   */
  public static Pack open(Path file, PackFormat format) {
    if (Files.isDirectory(file)) {
      throw new PackException(file + ": is a folder, not a " + format.kind() + " pack");
    }
    try (FileChannel channel = FileChannel.open(file)) {
      return new Pack(
          file.toString(),
          format,
          channel.size(),
          (start, length) -> readFully(channel, start, length),
          (start, length) -> channel.map(FileChannel.MapMode.READ_ONLY, start, length),
          true);
    } catch (NoSuchFileException e) {
      throw new PackException(file + ": no such file", e);
    } catch (AccessDeniedException e) {
      throw new PackException(file + ": permission denied", e);
    } catch (IOException e) {
      throw new PackException(file + ": cannot be read: " + e.getMessage(), e);
    }
  }

  /** Loads the pack that the build put beside {@code owner}'s class file, and trusts it as code. */
  public static Pack builtIn(Class<?> owner, PackFormat format) {
    return builtIn(owner, builtInName(format), format);
  }

  /** The same for a pack with a file name of its own. */
  public static Pack builtIn(Class<?> owner, String name, PackFormat format) {
    URL resource = owner.getResource(name);
    if (resource == null) {
      throw new PackException("the built-in " + name + " is missing; build again with Maven");
    }
    try {
      ByteBuffer all = ByteBuffer.wrap(bytesOf(resource));
      Bytes slices = (start, length) -> all.slice((int) start, length);
      return new Pack("the built-in " + name, format, all.capacity(), slices, slices, false);
    } catch (IOException e) {
      throw new PackException("the built-in " + name + " cannot be read: " + e.getMessage(), e);
    }
  }

  private static byte[] bytesOf(URL resource) throws IOException {
    URLConnection connection = resource.openConnection();
    // A cached jar would stay open after its job has ended.
    connection.setUseCaches(false);
    try (InputStream in = connection.getInputStream()) {
      return IOUtils.toByteArray(in, connection.getContentLength());
    }
  }

  /** The file name under which {@link #builtIn} looks for a pack of this format. */
  public static String builtInName(PackFormat format) {
    return format.kind() + ".pack";
  }

  /** Whether the file starts as a pack does, whatever its kind, version or state. */
  public static boolean looksLikePack(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      return hasMagic(ByteBuffer.wrap(in.readNBytes(Long.BYTES)));
    }
  }

  /** A hash of the whole content. */
  public String fingerprint() {
    return fingerprint;
  }

  /** The version of the format that it was written in. */
  public int version() {
    return version;
  }

  /** A section's bytes, with a position of the caller's own. */
  public ByteBuffer section(String name) {
    return requireNonNull(sections.get(name), name).duplicate();
  }

  private static byte[] digest(Bytes read, long end) throws IOException {
    MessageDigest digest = Ids.sha256();
    for (long at = 0; at < end; at += CHUNK) {
      digest.update(read.at(at, (int) Math.min(CHUNK, end - at)));
    }
    return digest.digest();
  }

  private static boolean hasMagic(ByteBuffer header) {
    return header.remaining() >= Long.BYTES && header.getLong() == MAGIC;
  }

  /** Returns the version. */
  private static int checkHeader(String name, PackFormat format, ByteBuffer header) {
    if (!hasMagic(header)) {
      throw new PackException(
          name + ": not a Paramine pack; make one with `paramine " + format.command() + "`");
    }
    PackFormat found;
    try {
      DataInputStream in = stream(header);
      found = new PackFormat(in.readUTF(), in.readInt());
    } catch (IOException e) {
      throw damaged(name);
    }
    if (!found.kind().matches("[a-z-]+") || found.version() < 1) {
      throw damaged(name);
    }
    if (!found.kind().equals(format.kind())) {
      throw new PackException(
          name + ": a " + found.kind() + " pack, where a " + format.kind() + " pack is needed");
    }
    if (found.version() > format.version()) {
      throw new PackException(
          name
              + ": written by a newer Paramine (format "
              + found.version()
              + "; this one reads up to "
              + format.version()
              + "); upgrade, or build the pack again");
    }
    return found.version();
  }

  private static PackException damaged(String name) {
    return new PackException(name + ": the pack is damaged or cut short; copy or build it again");
  }

  private static ByteBuffer readFully(FileChannel channel, long start, int length)
      throws IOException {
    ByteBuffer buffer = ByteBuffer.allocate(length);
    while (buffer.hasRemaining()) {
      if (channel.read(buffer, start + buffer.position()) < 0) {
        throw new EOFException("it shrank while being read");
      }
    }
    return buffer.flip();
  }

  private static DataInputStream stream(ByteBuffer buffer) {
    byte[] bytes = new byte[buffer.remaining()];
    buffer.get(bytes);
    return new DataInputStream(new ByteArrayInputStream(bytes));
  }
}
