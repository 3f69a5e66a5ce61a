package dev.paramine.core.events.learning;

import dev.paramine.core.events.headlines.Headline;
import dev.paramine.core.events.headlines.HeadlineReader;
import dev.paramine.core.events.headlines.Keywords;
import dev.paramine.core.events.pairing.HeadlineJudge.Agreement;
import dev.paramine.core.knowledge.words.Inflections;
import dev.paramine.core.phrases.Alignment;
import dev.paramine.core.phrases.language.SentencePair;
import dev.paramine.schemas.EventPair.Rewording;
import dev.paramine.schemas.Phrase;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/** Finds the phrases that stand for each other in the titles and leads of a pair of headlines. */
final class PhraseFinder {
  private final Agreement agreement;
  private final HeadlineReader reader;
  private final Finding.Story story;
  private final Map<String, Found> found = new LinkedHashMap<>();

  /** A phrase pair as its pair of headlines lists it, and as evidence. */
  record Found(Rewording rewording, boolean inTitles, Finding finding) {}

  PhraseFinder(Agreement agreement, HeadlineReader reader) {
    this.agreement = agreement;
    this.reader = reader;
    Headline a = agreement.pair().a();
    Headline b = agreement.pair().b();
    story =
        new Finding.Story(
            b.published(),
            List.of(a.article(), b.article()),
            Keywords.stems(a.title()).stream()
                .filter(Keywords.stems(b.title())::contains)
                .distinct()
                .toList());
  }

  /**
   * Each once. The aligner is dear, and so reads only the titles, and only if the cheaper sources
   * leave a phrase pair of theirs in doubt.
   */
  List<Found> find(Function<SentencePair, Alignment> aligner) {
    List<String> titles = List.of(agreement.a().title(), agreement.b().title());
    List<Passage> first = passages(titles.get(0), agreement.pair().a().lead());
    List<Passage> second = passages(titles.get(1), agreement.pair().b().lead());
    for (Passage a : first) {
      for (Passage b : second) {
        boolean inTitles = titles.equals(List.of(a.text(), b.text()));
        Passages both =
            new Passages(
                a,
                b,
                () ->
                    inTitles
                        ? List.of(agreement.a(), agreement.b())
                        : reader.read(List.of(a.text(), b.text()), titles::contains));
        if (a.stems().containsAll(b.stems()) || b.stems().containsAll(a.stems())) {
          continue;
        }
        learn(Gaps.of(both.pair), true, both, inTitles);
        learn(a.listed().sharedWith(b.listed()), false, both, inTitles);
        if (inTitles && found.values().stream().anyMatch(one -> !one.finding.isSure())) {
          learn(aligner.apply(both.pair).minimal(), true, both, inTitles);
        }
      }
    }
    return List.copyOf(found.values());
  }

  private void learn(
      List<Alignment.PhrasePair> all, boolean inPlace, Passages both, boolean inTitles) {
    all.forEach(one -> both.learn(one, inPlace).ifPresent(learnt -> add(learnt, both, inTitles)));
  }

  private static List<Passage> passages(String title, String lead) {
    return Stream.of(title, lead).flatMap(text -> Passage.of(text).stream()).toList();
  }

  /** A key depends on the phrases alone, so that one line of the result never comes from two. */
  private void add(Passages.Learnt learnt, Passages both, boolean inTitles) {
    Rewording seen = learnt.rewording();
    boolean ahead = Inflections.base(seen.a()).compareTo(Inflections.base(seen.b())) <= 0;
    String id = agreement.pair().id();
    // A title has lost some capitals, which its example should keep.
    String first = inOriginal(both.a.text(), agreement.a().title(), agreement.pair().a());
    String second = inOriginal(both.b.text(), agreement.b().title(), agreement.pair().b());
    Finding finding =
        new Finding(
            Inflections.keyOf(seen.a(), seen.b()),
            ahead ? seen.a() : seen.b(),
            ahead ? seen.b() : seen.a(),
            seen.kind(),
            seen.score(),
            learnt.contexts(),
            ahead ? new Phrase.Example(id, first, second) : new Phrase.Example(id, second, first),
            story);
    found.merge(
        finding.key(),
        new Found(seen, inTitles, finding),
        (old, next) -> old.finding.isSure() || !next.finding.isSure() ? old : next);
  }

  private static String inOriginal(String text, String casedTitle, Headline headline) {
    return text.equals(casedTitle) ? headline.title() : text;
  }
}
