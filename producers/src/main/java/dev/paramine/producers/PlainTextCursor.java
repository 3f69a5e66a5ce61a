package dev.paramine.producers;

import static java.util.Objects.requireNonNull;

import dev.paramine.schemas.Article;
import dev.paramine.schemas.ArticleParser;
import dev.paramine.schemas.InvalidArticleException;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** The whole input as one article, with LF for its line breaks and no space around it. */
final class PlainTextCursor implements ArticleCursor {
  private final Content content;
  private boolean done;

  PlainTextCursor(Content content) {
    this.content = content;
  }

  @Override
  public @Nullable Article next() throws IOException {
    if (done) {
      return null;
    }
    done = true;
    ChunkScanner scanner = content.scanner(ArticleParser.MAX_TEXT_BYTES);
    StringBuilder lines = new StringBuilder();
    Chunk line = scanner.nextLine();
    while (line != null && !content.isCutOff(line)) {
      lines.append(line.text());
      if (line.tooLong() || lines.length() > ArticleParser.MAX_TEXT_BYTES) {
        content.reject(1, ArticleParser.TEXT_TOO_LONG, lines.toString());
        return null;
      }
      lines.append('\n');
      line = scanner.nextLine();
    }
    String text = lines.toString().strip();
    if (content.reportBreak(scanner.line(), line) && text.isEmpty()) {
      return null;
    }
    try {
      return ArticleParser.ofText(content.input().textId(), text);
    } catch (InvalidArticleException e) {
      content.reject(1, requireNonNull(e.getMessage()), text);
      return null;
    }
  }
}
