package dev.paramine.core.events.pairing;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import dev.paramine.core.events.headlines.Headline;
import dev.paramine.core.events.headlines.Keywords;
import dev.paramine.core.events.headlines.Keywords.Keyword;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A headline as it is compared with others, before anything is parsed.
 *
 * @param print the same for copies of its title
 * @param leadPrint the same for copies of its lead; empty for a lead too short to show a copy
 * @param words all those of the title
 * @param all the keywords of the title and the lead together
 * @param keys what it is listed under: the rarest words of its title, and the title as a whole
 */
record Entry(
    Headline headline,
    String outlet,
    String print,
    String leadPrint,
    List<Keyword> words,
    Keywords title,
    Keywords all,
    List<String> keys) {
  static final Comparator<Entry> BY_TIME =
      Comparator.comparingLong((Entry entry) -> entry.headline.published())
          .thenComparing(entry -> entry.headline.article());

  private static final int CACHED = 8_000;
  private static final int MOST_KEYS = 12;
  private static final int SHORTEST_COPY = 8;
  private static final int LEAST_SHARED = 2;

  /** How much of the likeness the leads make up, where they show more of it than the titles. */
  private static final double LEADS = 0.4;

  /** A headline is wanted by two days, and by each of its pairs soon after. */
  private static final LoadingCache<Headline, Entry> RECENT =
      Caffeine.newBuilder().executor(Runnable::run).maximumSize(CACHED).build(Entry::read);

  static Entry of(Headline headline) {
    return RECENT.get(headline);
  }

  private static Entry read(Headline headline) {
    List<Keyword> title = Keywords.scan(headline.title());
    List<Keyword> lead = Keywords.scan(headline.lead());
    List<Keyword> both = new ArrayList<>(title);
    both.addAll(lead);
    Keywords keywords = Keywords.of(title);
    String print = " " + print(title);
    return new Entry(
        headline,
        headline.outlet(),
        print,
        lead.size() < SHORTEST_COPY ? "" : print(lead),
        title,
        keywords,
        Keywords.of(both),
        keys(print, keywords));
  }

  private static String print(List<Keyword> words) {
    return words.stream().map(Keyword::word).collect(Collectors.joining(" "));
  }

  private static List<String> keys(String print, Keywords title) {
    return Stream.concat(
            Stream.of(print),
            title.all().stream()
                .sorted(Comparator.comparingInt(Keyword::weight).reversed())
                .limit(MOST_KEYS)
                .map(Keyword::stem))
        .toList();
  }

  /** Whether one outlet wrote both, even if another printed one of them. */
  boolean hasSourceOf(Entry other) {
    return outlet.equals(other.outlet)
        || print.equals(other.print)
        || (!leadPrint.isEmpty() && leadPrint.equals(other.leadPrint));
  }

  /** From 0 to 1. */
  double likeness(Entry other) {
    double titles = title.cosine(other.title);
    return titles < LEADS / 2 || title.shared(other.title) < LEAST_SHARED
        ? 0
        : titles + LEADS * Math.max(0, all.cosine(other.all) - titles);
  }
}
