package dev.paramine.producers;

/** A way to read an input's content. */
interface Format {
  Format JSON_LINES = JsonLinesCursor::new;
  Format JSON_DOCUMENT = JsonDocumentCursor::new;
  Format PLAIN_TEXT = PlainTextCursor::new;

  ArticleCursor open(Content content);

  /** Refuses the whole input, with one rejection. */
  static Format unsupported(String what) {
    return content ->
        () -> {
          String start = content.head().lines().stream().findFirst().orElse("");
          content.reject(1, what + "; give JSON Lines, JSON or plain text, gzipped or not", start);
          return null;
        };
  }
}
