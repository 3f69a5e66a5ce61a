package dev.paramine.core.phrases;

import dev.paramine.core.phrases.edits.EditRate;
import dev.paramine.core.phrases.language.Matching;
import dev.paramine.core.phrases.language.SentencePair;
import dev.paramine.core.phrases.language.Similarities;
import dev.paramine.core.phrases.links.SpanPair;
import dev.paramine.core.phrases.neural.Cells;
import dev.paramine.core.phrases.neural.LinkNetwork;
import dev.paramine.core.phrases.neural.SpanOdds;
import dev.paramine.core.phrases.pivot.PivotTables;
import dev.paramine.core.phrases.pivot.Pivots;
import dev.paramine.core.phrases.terms.TermVariants;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What is known of a sentence pair before any weights are applied. Each part is made once. */
public final class Evidence {
  final SentencePair pair;
  public final Matching matching;
  final @Nullable PivotTables tables;
  final Pivots pivots;
  public final EditRate editRate;
  final List<SpanPair> variants;
  final List<SpanPair> pivoted;
  public final Similarities similarities;
  private final @Nullable LinkNetwork wordLinker;
  private final boolean encoded;
  private @Nullable SpanOdds wordOdds;
  private @Nullable List<Cells> cells;

  /** Looks a pair up in the resources. */
  public Evidence(SentencePair pair, Resources resources) {
    this.pair = pair;
    wordLinker = resources.wordLinker;
    encoded = resources.usesEncoder();
    matching = Matching.of(pair, resources.thesaurus(pair.language()));
    tables = resources.tables(pair.language());
    pivots = tables == null ? Pivots.NONE : Pivots.of(pair, tables.paraphrases());
    editRate = new EditRate(pair);
    variants = TermVariants.of(matching);
    pivoted = pivots.proposals(pair);
    similarities = Similarities.of(matching);
  }

  /** What the word linker says, if there is one. */
  synchronized @Nullable SpanOdds wordOdds() {
    if (wordOdds == null && wordLinker != null) {
      wordOdds = new SpanOdds(wordLinker.link(Cells.bothWays(matching, null, null, encoded)));
    }
    return wordOdds;
  }

  /** The network's input. */
  public synchronized List<Cells> cells() {
    if (cells == null) {
      SpanOdds words = wordOdds();
      cells =
          Cells.bothWays(
              matching,
              tables == null ? null : pivots,
              words == null ? null : words.links(),
              encoded);
    }
    return cells;
  }
}
