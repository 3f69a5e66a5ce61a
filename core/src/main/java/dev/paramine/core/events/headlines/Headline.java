package dev.paramine.core.events.headlines;

import dev.paramine.core.analysis.text.SentenceSplitter;
import dev.paramine.core.statements.templates.Count;
import dev.paramine.schemas.Article;
import dev.paramine.schemas.PublicationDates;
import java.time.Instant;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What takes part in events of an article's current revision.
 *
 * @param title without the names of its section and its outlet
 * @param lead the first sentence of the text; empty if that is long, or is the title again
 * @param source the article's, or its host if that is a web address
 * @param published in seconds since 1970
 */
public record Headline(String article, String title, String lead, String source, long published) {
  /** The most characters of a title, of a lead and of a source. */
  public static final int LONGEST = 400;

  private static final Pattern ADDRESS = Pattern.compile("(?i)https?://(?:[^/?#@]*+@)?([^/?#:]+)");

  /** Why an article cannot take part, if it cannot. */
  public static Optional<Count> reasonToPassOver(Article article) {
    String title = Objects.requireNonNullElse(article.title(), "");
    if (title.codePoints().noneMatch(Character::isLetter)) {
      return Optional.of(Count.NO_TITLE);
    } else if (title.length() > LONGEST) {
      return Optional.of(Count.LONG_TITLE);
    } else if (time(article).isEmpty()) {
      return Optional.of(Count.NO_DATE);
    }
    return article.source() == null || article.source().isBlank()
        ? Optional.of(Count.NO_SOURCE)
        : Optional.empty();
  }

  /** That of an article that has a title, a date and a source. */
  public static Headline of(Article article, SentenceSplitter splitter) {
    String source = site(Objects.requireNonNull(article.source()).strip());
    String written = Objects.requireNonNull(article.title());
    String title = Titles.bare(written, source);
    String text = article.text().substring(0, Math.min(article.text().length(), 3 * LONGEST));
    String lead =
        splitter.split(text).stream()
            .limit(2)
            .filter(sentence -> !Keywords.haveSameWords(sentence, written))
            .filter(sentence -> !Keywords.haveSameWords(sentence, title))
            .findFirst()
            .filter(sentence -> sentence.length() <= LONGEST)
            .filter(sentence -> !written.contains(sentence))
            .orElse("");
    return new Headline(
        article.id(), title, lead, source, time(article).orElseThrow().getEpochSecond());
  }

  /** Each entry of a feed has its own address as its source. */
  private static String site(String source) {
    Matcher address = ADDRESS.matcher(source);
    int[] kept =
        (address.lookingAt() ? address.group(1) : source).codePoints().limit(LONGEST).toArray();
    return new String(kept, 0, kept.length);
  }

  /** When an article was published, if it says so. */
  public static Optional<Instant> time(Article article) {
    return Optional.ofNullable(article.published()).flatMap(PublicationDates::toInstant);
  }

  /** The same for every way to write its source: in any case, and as a host with "www.". */
  public String outlet() {
    String name = source.toLowerCase(Locale.ROOT);
    return name.startsWith("www.") ? name.substring("www.".length()) : name;
  }
}
