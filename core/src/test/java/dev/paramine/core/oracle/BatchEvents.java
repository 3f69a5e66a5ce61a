package dev.paramine.core.oracle;

import dev.paramine.core.analysis.text.SentenceSplitter;
import dev.paramine.core.events.headlines.Headline;
import dev.paramine.core.events.learning.EventMiner;
import dev.paramine.core.events.learning.Finding;
import dev.paramine.core.events.learning.Testimony;
import dev.paramine.core.events.pairing.AllPairs;
import dev.paramine.core.mining.MiningOptions;
import dev.paramine.schemas.Article;
import dev.paramine.schemas.EventPair;
import dev.paramine.schemas.Phrase;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Pairs all headlines at once, and weighs the phrases within the pairs. */
public final class BatchEvents {
  private final List<EventMiner.Mined> mined;

  /** Mines the current articles. */
  public BatchEvents(Collection<Article> articles, MiningOptions options) {
    SentenceSplitter splitter = new SentenceSplitter();
    EventMiner miner = options.stages().eventMiner();
    mined =
        AllPairs.of(
                articles.stream()
                    .filter(article -> Headline.reasonToPassOver(article).isEmpty())
                    .map(article -> Headline.of(article, splitter))
                    .toList())
            .stream()
            .flatMap(pair -> miner.mine(pair).stream())
            .sorted(Comparator.comparing(one -> one.pair().id()))
            .toList();
  }

  /** By id. */
  public List<EventPair> pairs() {
    return mined.stream().map(EventMiner.Mined::pair).toList();
  }

  /** Its phrase pairs together with those of the templates, by id. */
  public List<Phrase> phrasesWith(List<Phrase> aligned) {
    Map<String, Phrase> all = new TreeMap<>();
    mined.stream()
        .flatMap(one -> one.findings().stream())
        .collect(Collectors.groupingBy(Finding::key))
        .values()
        .stream()
        .map(
            found ->
                new Testimony(
                    found.size(),
                    found.stream().sorted(Testimony.ORDER).limit(Testimony.SAMPLE).toList()))
        .flatMap(testimony -> Stream.ofNullable(testimony.toPhrase()))
        .forEach(phrase -> all.put(phrase.id(), phrase));
    aligned.forEach(phrase -> all.compute(phrase.id(), (id, own) -> Testimony.merge(phrase, own)));
    return List.copyOf(all.values());
  }
}
