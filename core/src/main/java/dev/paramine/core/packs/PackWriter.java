package dev.paramine.core.packs;

import dev.paramine.schemas.Ids;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.UUID;

/**
 * Writes a pack, one section after another. The target appears only on {@link #commit}; until then,
 * and after a failure, an earlier file there stays as it was.
 */
public final class PackWriter implements Closeable {
  private final Path target;
  private final Path partial;
  private final FileChannel channel;
  private final MessageDigest digest = Ids.sha256();
  private final DataOutputStream out;
  private final Map<String, Long> starts = new LinkedHashMap<>();

  /** Starts a pack beside {@code target}, whose folder must exist. */
  public PackWriter(Path target, PackFormat format) throws IOException {
    this.target = target;
    partial = target.resolveSibling("." + target.getFileName() + "." + UUID.randomUUID());
    channel = FileChannel.open(partial, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
    partial.toFile().deleteOnExit();
    OutputStream file = Channels.newOutputStream(channel);
    out =
        new DataOutputStream(
            new BufferedOutputStream(new DigestOutputStream(file, digest), 1 << 16));
    out.writeLong(Pack.MAGIC);
    out.writeUTF(format.kind());
    out.writeInt(format.version());
  }

  /** Ends the section before, and returns the stream for this one, which may hold up to 2 GB. */
  public DataOutputStream section(String name) throws IOException {
    starts.put(name, position());
    return out;
  }

  /** Finishes the pack, moves it into place and returns its fingerprint. */
  public String commit() throws IOException {
    long directory = position();
    out.writeInt(starts.size());
    for (Map.Entry<String, Long> start : starts.entrySet()) {
      out.writeUTF(start.getKey());
      out.writeLong(start.getValue());
    }
    out.writeLong(directory);
    out.flush();
    byte[] checksum = digest.digest();
    out.write(checksum);
    out.flush();
    channel.force(true);
    out.close();
    Files.move(partial, target, StandardCopyOption.ATOMIC_MOVE);
    return Ids.ofDigest(checksum);
  }

  private long position() throws IOException {
    out.flush();
    return channel.position();
  }

  @Override
  public void close() throws IOException {
    channel.close();
    Files.deleteIfExists(partial);
  }
}
