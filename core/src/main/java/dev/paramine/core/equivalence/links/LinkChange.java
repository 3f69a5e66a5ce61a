package dev.paramine.core.equivalence.links;

import dev.paramine.core.knowledge.encoder.Embedding;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The link between two templates, or its retraction.
 *
 * @param link null for a retraction, which may name a link that was never there
 * @param embeddings the positions of {@code a} and {@code b}, where the linkage needs them
 */
public record LinkChange(String a, String b, @Nullable Link link, List<Embedding> embeddings) {
  /** The change that adds a link. */
  public static LinkChange of(Link link, Embedding... embeddings) {
    return new LinkChange(link.a(), link.b(), link, List.of(embeddings));
  }

  /** The change that removes the link between two templates. */
  public static LinkChange retraction(String a, String b) {
    return new LinkChange(a, b, null, List.of());
  }
}
