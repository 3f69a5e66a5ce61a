package dev.paramine.producers;

import static java.util.Objects.requireNonNull;

import dev.paramine.schemas.Article;
import dev.paramine.schemas.ArticleParser;
import dev.paramine.schemas.InvalidArticleException;
import dev.paramine.schemas.Rejection;
import dev.paramine.schemas.Rejections;
import java.io.IOException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One opened input, as a cursor sees it: its bytes, and the place to report what it refuses. */
final class Content {
  private final Input input;
  private final Unpacked unpacked;
  private final Head head;
  private final Consumer<Rejection> rejected;
  private long articleLine = 1;

  Content(Input input, Unpacked unpacked, Consumer<Rejection> rejected) throws IOException {
    this.input = input;
    this.unpacked = unpacked;
    this.head = new Head(Encodings.narrow(unpacked));
    this.rejected = rejected;
  }

  Input input() {
    return input;
  }

  Head head() {
    return head;
  }

  /** Scans the content from its first byte. Call it once. */
  ChunkScanner scanner(int chunkLimit) {
    return new ChunkScanner(head.wholeStream(), chunkLimit);
  }

  /** Where the latest article starts. */
  String place() {
    return input.place() + ":" + articleLine;
  }

  void reject(long line, String reason, String content) {
    rejected.accept(Rejections.of(input.place() + ":" + line, reason, content));
  }

  /** Whether the chunk is the remnant before a break in the input, such as a truncated gzip. */
  boolean isCutOff(Chunk chunk) {
    return !chunk.complete() && unpacked.failure() != null;
  }

  /** At the end of the content: reports the break, and returns true, if it ended at one. */
  boolean reportBreak(long line, @Nullable Chunk remnant) {
    String failure = unpacked.failure();
    if (failure != null) {
      reject(line, failure, remnant == null ? "" : remnant.text());
    }
    return failure != null;
  }

  /** The article in a chunk of JSON, or null after rejecting it. */
  @Nullable Article parseJson(Chunk chunk) {
    if (chunk.tooLong()) {
      reject(chunk.line(), ArticleParser.JSON_TOO_LONG, chunk.text());
      return null;
    }
    articleLine = chunk.line();
    try {
      return ArticleParser.parse(chunk.text());
    } catch (InvalidArticleException e) {
      reject(chunk.line(), requireNonNull(e.getMessage()), chunk.text());
      return null;
    }
  }
}
