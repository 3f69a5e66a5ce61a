package dev.paramine.producers;

import dev.paramine.schemas.Article;
import dev.paramine.schemas.ArticleParser;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** One article a line. A bad line costs only itself. */
final class JsonLinesCursor implements ArticleCursor {
  private final Content content;
  private final ChunkScanner scanner;

  JsonLinesCursor(Content content) {
    this.content = content;
    this.scanner = content.scanner(ArticleParser.MAX_JSON_BYTES);
  }

  @Override
  public @Nullable Article next() throws IOException {
    Chunk line = scanner.nextLine();
    while (line != null && !content.isCutOff(line)) {
      Article article = line.text().isBlank() && !line.tooLong() ? null : content.parseJson(line);
      if (article != null) {
        return article;
      }
      line = scanner.nextLine();
    }
    content.reportBreak(scanner.line(), line);
    return null;
  }
}
