package dev.paramine.core.events.learning;

import dev.paramine.schemas.Phrase;
import java.util.Collections;
import java.util.List;

/**
 * A phrase pair within one pair of headlines.
 *
 * @param key the same for all inflections of the two phrases
 * @param kind the name of its class
 * @param score from 0 to 1, on this sighting alone
 * @param example whose titles are in the order of the phrases
 */
public record Finding(
    String key,
    String a,
    String b,
    String kind,
    double score,
    List<Phrase.Context> contexts,
    Phrase.Example example,
    Story story) {
  /** The least score that shows a phrase pair. A sighting with less only bears one out. */
  static final double SURE = 0.63;

  boolean isSure() {
    return score >= SURE;
  }

  /**
   * What tells one event from another.
   *
   * @param published when the later headline was, in seconds since 1970
   * @param subject the stems of the keywords that both titles have
   */
  public record Story(long published, List<String> articles, List<String> subject) {
    private static final long SAME_STORY = 3 * 24 * 60 * 60;

    /** Whether they share an article, or lie within three days and share much of their subject. */
    boolean isSame(Story other) {
      if (Math.abs(published - other.published) > SAME_STORY) {
        return false;
      }
      long shared = subject.stream().filter(other.subject::contains).count();
      return !Collections.disjoint(articles, other.articles)
          || (shared > 1 && 3 * shared >= Math.min(subject.size(), other.subject.size()));
    }
  }
}
