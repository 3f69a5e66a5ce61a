package dev.paramine.producers;

import dev.paramine.schemas.Article;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** The articles of one input, in one format. */
interface ArticleCursor {
  /** The next article, or null at the end, after which it is not called again. */
  @Nullable Article next() throws IOException;
}
