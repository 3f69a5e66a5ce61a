package dev.paramine.schemas;

import com.fasterxml.jackson.annotation.JsonInclude;
import org.jspecify.annotations.Nullable;

/**
 * One revision of an article. It replaces any earlier revision with the same id.
 *
 * @param text paragraphs separated by line breaks; empty in a deletion
 * @param published an ISO 8601 date, or date and time
 * @param deleted whether this revision removes the article
 */
public record Article(
    String id,
    @Nullable String title,
    String text,
    @Nullable String source,
    @Nullable String published,
    @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean deleted) {

  /** An article with only an id and a text. */
  public static Article of(String id, String text) {
    return new Article(id, null, text, null, null, false);
  }

  /** The revision that removes the article with this id. */
  public static Article deletion(String id) {
    return new Article(id, null, "", null, null, true);
  }
}
