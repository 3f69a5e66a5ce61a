package dev.paramine.producers;

import static java.util.Objects.requireNonNull;

import dev.paramine.schemas.Article;
import dev.paramine.schemas.Rejection;
import dev.paramine.schemas.Rejections;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.Iterator;
import java.util.List;
import java.util.OptionalLong;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The articles in files, folders and standard input: by argument, then sorted path, then line.
 * Every revision is returned, deletions included; applying them is the caller's job.
 *
 * <p>One thread reads and closes. Any thread may call {@link #bytesRead}, {@link #totalBytes} and
 * {@link #passedOver}.
 */
public final class ArticleReader implements Closeable {
  private final Iterator<Input> inputs;
  private final Consumer<Rejection> rejected;
  private final OptionalLong totalBytes;
  private final PassedOver passedOver;
  private final AtomicLong bytesRead = new AtomicLong();

  /** The input being read, and what {@link #bytesRead} will be at its end. */
  private record Current(Closeable stream, Content content, ArticleCursor cursor, long endBytes) {}

  private @Nullable Current current;
  private boolean closed;

  private ArticleReader(List<Input> inputs, PassedOver passedOver, Consumer<Rejection> rejected) {
    this.inputs = inputs.iterator();
    this.passedOver = passedOver;
    this.rejected = rejected;
    this.totalBytes =
        inputs.stream().allMatch(input -> input.size().isPresent())
            ? OptionalLong.of(inputs.stream().mapToLong(input -> input.size().orElse(0)).sum())
            : OptionalLong.empty();
  }

  /**
   * Checks the inputs and lists the folders among them, without reading any content.
   *
   * @param inputs paths of files, folders and pipes, or {@code -} for {@code stdin}
   * @param stdin never closed by this reader
   * @param rejected called from {@link #next}, in input order
   * @throws InputException if one of {@code inputs} is missing or unreadable
   */
  public static ArticleReader open(
      List<String> inputs, InputStream stdin, Consumer<Rejection> rejected) throws InputException {
    Listing listing = new Listing(inputs, stdin);
    return new ArticleReader(listing.inputs(), listing.passedOver(), rejected);
  }

  /**
   * The next article, or null at the end. Bad content, and a file that cannot be read when its turn
   * comes, are rejections and not exceptions.
   */
  public @Nullable Article next() throws IOException {
    while (!closed && (current != null || inputs.hasNext())) {
      if (current == null) {
        current = start(inputs.next());
        continue;
      }
      Article article = current.cursor().next();
      if (article != null) {
        return article;
      }
      // An input that was refused whole counts as read, so that progress reaches the total.
      bytesRead.accumulateAndGet(current.endBytes(), Math::max);
      current.stream().close();
      current = null;
    }
    return null;
  }

  private @Nullable Current start(Input input) throws IOException {
    long endBytes = bytesRead.get() + input.size().orElse(0);
    Unpacked stream;
    try {
      stream = new Unpacked(new Metered(input.opener().open(), bytesRead));
    } catch (IOException e) {
      bytesRead.set(endBytes);
      rejected.accept(
          Rejections.of(input.place(), "cannot be read: " + InputException.causeOf(e), ""));
      return null;
    }
    Content content = new Content(input, stream, rejected);
    Format format = Formats.detect(FileKind.of(input.place()), content.head());
    return new Current(stream, content, format.open(content), endBytes);
  }

  /** The file and line of the article that {@link #next} has just returned. */
  public String place() {
    return requireNonNull(current, "no article has been read").content().place();
  }

  /** How many bytes were read so far, as they are stored: before decompression. */
  public long bytesRead() {
    return bytesRead.get();
  }

  /** What {@link #bytesRead} will reach; empty if an input is standard input or a pipe. */
  public OptionalLong totalBytes() {
    return totalBytes;
  }

  /** What the input folders hold that will not be read. Known from the start. */
  public PassedOver passedOver() {
    return passedOver;
  }

  @Override
  public void close() throws IOException {
    closed = true;
    if (current != null) {
      current.stream().close();
      current = null;
    }
  }
}
