package dev.paramine.core.events.learning;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import dev.paramine.core.events.headlines.Keywords;
import dev.paramine.core.phrases.language.Language;
import dev.paramine.core.phrases.language.Side;
import java.util.Optional;
import java.util.Set;

/** A title or lead with the capitals of a sentence, its tokens, and the stems of its keywords. */
record Passage(String text, Side side, Listed listed, Set<String> stems) {
  private static final int CACHED = 2_000;
  private static final LoadingCache<String, Optional<Passage>> RECENT =
      Caffeine.newBuilder().executor(Runnable::run).maximumSize(CACHED).build(Passage::read);

  /** Empty for a text that is past the aligner's limits. */
  static Optional<Passage> of(String text) {
    return RECENT.get(text);
  }

  private static Optional<Passage> read(String text) {
    return Optional.of(Language.ENGLISH.tokenize(text))
        .filter(tokens -> Side.problemWith(tokens) == null)
        .map(tokens -> Side.of(Language.ENGLISH, tokens))
        .map(side -> new Passage(text, side, new Listed(side), Set.copyOf(Keywords.stems(text))));
  }
}
