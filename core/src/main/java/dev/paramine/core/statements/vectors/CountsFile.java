package dev.paramine.core.statements.vectors;

import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.paramine.core.store.files.Disk;
import dev.paramine.core.store.files.Scratch;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.UUID;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.IOSupplier;

/** A temporary file in which words' counts wait. All are added before any is read. */
final class CountsFile implements Closeable {
  private final FileChannel file;
  private final OutputStream out;
  private long end;

  CountsFile() throws IOException {
    Path folder = Scratch.temporaryFolder();
    try {
      Path path = folder.resolve("paramine-counts-" + UUID.randomUUID());
      file = FileChannel.open(path, CREATE_NEW, READ, WRITE, DELETE_ON_CLOSE);
    } catch (IOException e) {
      throw Disk.failure(folder, e);
    }
    out = new BufferedOutputStream(Disk.naming(folder, Channels.newOutputStream(file)), 1 << 16);
  }

  /** Returns what reads them back. */
  IOSupplier<ContextCounts> add(ContextCounts counts) throws IOException {
    ByteBuffer bytes = ByteBuffer.allocate(2 * Integer.BYTES * counts.size());
    bytes.asIntBuffer().put(counts.features()).put(counts.counts());
    out.write(bytes.array());
    String word = counts.word();
    long start = end;
    int size = counts.size();
    end += bytes.capacity();
    return () -> read(word, start, size);
  }

  private ContextCounts read(String word, long start, int size) throws IOException {
    out.flush();
    ByteBuffer bytes = ByteBuffer.allocate(2 * Integer.BYTES * size);
    IOUtils.readFully(file.position(start), bytes);
    IntBuffer numbers = bytes.flip().asIntBuffer();
    ContextCounts counts = new ContextCounts(word, new int[size], new int[size]);
    numbers.get(counts.features()).get(counts.counts());
    return counts;
  }

  @Override
  public void close() throws IOException {
    file.close();
  }
}
