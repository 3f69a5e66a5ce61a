package dev.paramine.core.facts.telling;

import dev.paramine.core.facts.graph.Fact;
import dev.paramine.core.facts.lexicon.Entry;
import java.util.List;

/**
 * Says each of some facts once. The text depends only on the lexicon, the facts and the seed.
 * Thread-safe.
 */
public final class Teller {
  private final Stock stock;
  private final long seed;

  /** With the wordings of a lexicon, which may be empty. */
  public Teller(List<Entry> lexicon, long seed) {
    stock = new Stock(lexicon);
    this.seed = seed;
  }

  /** One paragraph. */
  public Told tell(List<Fact> facts) {
    List<Fact> distinct = facts.stream().distinct().toList();
    Referents referents = new Referents(distinct, stock);
    return new Paragraph(referents, seed)
        .of(Cover.of(distinct, stock, new Spelling(distinct, stock, referents)));
  }
}
