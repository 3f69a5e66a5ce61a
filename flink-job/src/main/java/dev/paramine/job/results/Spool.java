package dev.paramine.job.results;

import dev.paramine.core.store.files.Disk;
import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;

/**
 * Folds one stream of changes into a file sorted by id. Changes wait on disk in buckets by the
 * start of their id, which is a hash, so that memory only ever holds a 64th of the result.
 * Thread-safe.
 */
final class Spool implements Closeable {
  private static final int BUCKETS = 64;

  private final Path prefix;
  private final SortedMap<Integer, Writer> buckets = new TreeMap<>();

  Spool(Path prefix) {
    this.prefix = prefix;
  }

  /** An empty JSON text retracts the id. */
  synchronized void append(String id, String json) {
    int number = Integer.parseInt(id, 0, 2, 16) * BUCKETS / 256;
    try {
      Writer bucket = buckets.get(number);
      if (bucket == null) {
        bucket = Disk.writer(file(number));
        buckets.put(number, bucket);
      }
      bucket.append(id).append(' ').append(json).append('\n');
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Writes each id's last value, and returns how many there are. */
  synchronized long fold(Path target) throws IOException {
    close();
    long count = 0;
    try (Writer out = Files.newBufferedWriter(target)) {
      for (int number : buckets.keySet()) {
        SortedMap<String, String> latest = new TreeMap<>();
        try (Stream<String> lines = Files.lines(file(number))) {
          lines.map(line -> line.split(" ", 2)).forEach(parts -> latest.put(parts[0], parts[1]));
        }
        latest.values().removeIf(String::isEmpty);
        for (String json : latest.values()) {
          out.append(json).append('\n');
        }
        count += latest.size();
      }
    }
    return count;
  }

  private Path file(int bucket) {
    return prefix.resolveSibling(prefix.getFileName() + "-" + bucket);
  }

  @Override
  public synchronized void close() throws IOException {
    try {
      for (Writer bucket : buckets.values()) {
        bucket.close();
      }
    } finally {
      buckets.values().forEach(IOUtils::closeQuietly);
    }
  }
}
