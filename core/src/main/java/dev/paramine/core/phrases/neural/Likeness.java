package dev.paramine.core.phrases.neural;

import dev.paramine.core.knowledge.encoder.Embedding;
import dev.paramine.core.knowledge.encoder.SentenceEncoder;
import dev.paramine.core.knowledge.thesaurus.Meanings;
import dev.paramine.core.knowledge.words.Word;
import dev.paramine.core.phrases.language.Matching;
import dev.paramine.core.phrases.language.Side;
import dev.paramine.core.phrases.links.SpanPair;
import dev.paramine.core.phrases.pivot.Pivots;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The measures by which a token of one sentence is like a token of the other. */
final class Likeness {
  private static final int[][] AROUND = {
    {-1, -1}, {1, 1}, {-1, 1}, {1, -1}, {0, -1}, {0, 1}, {-1, 0}, {1, 0}
  };

  private final Matching matching;
  private final Side a;
  private final Side b;
  private final List<Grid> grids = new ArrayList<>();

  private Likeness(Matching matching) {
    this.matching = matching;
    a = matching.pair().a();
    b = matching.pair().b();
  }

  /** The measures that do not depend on which sentence comes first. */
  record Measures(List<Grid> plain, List<Grid> contested, List<Grid> contextual) {
    Measures transposed() {
      return new Measures(turn(plain), turn(contested), turn(contextual));
    }

    Measures with(Grid links) {
      return new Measures(
          plain,
          Stream.concat(contested.stream(), Stream.of(links)).toList(),
          Stream.concat(contextual.stream(), Stream.of(links)).toList());
    }

    private static List<Grid> turn(List<Grid> grids) {
      return grids.stream().map(Grid::transposed).toList();
    }

    /** All of them, with the rivals of the contested and the neighbours of the contextual. */
    List<Grid> expanded() {
      List<Grid> all = new ArrayList<>(plain);
      for (Grid grid : contested) {
        all.addAll(List.of(grid, grid.rowRivals(), grid.columnRivals()));
      }
      for (Grid grid : contextual) {
        Stream.of(AROUND).forEach(step -> all.add(grid.shifted(step[0], step[1])));
      }
      return all;
    }
  }

  static Measures of(Matching matching, @Nullable Pivots pivots, boolean encoded) {
    return new Likeness(matching).measure(pivots, encoded);
  }

  private Measures measure(@Nullable Pivots pivots, boolean encoded) {
    Grid same = flags((i, j) -> a.get(i).word().equals(b.get(j).word()));
    Grid family = flags(matching::isMorphologicalFamily);
    Grid cosines = Grid.cosines(vectors(a, matching::wordA), vectors(b, matching::wordB));
    Grid similar =
        grid((i, j) -> matching.wordA(i).similarity(matching.wordB(j), cosines.get(i, j)));
    Grid wordPivots = new Grid(a.size(), b.size());
    Grid phrasePivots = new Grid(a.size(), b.size());
    if (pivots != null) {
      pivots
          .spans()
          .forEach(
              span ->
                  (span.lengthA() + span.lengthB() == 2 ? wordPivots : phrasePivots)
                      .raise(core(span), pivots.strength(span)));
    }
    grids.addAll(
        List.of(
            family,
            phrasePivots,
            grid((i, j) -> pivots == null ? 0 : 1),
            setPhrases(),
            Spellings.abbreviations(a, b)));
    addSenses();
    grids.add(grid((i, j) -> Math.abs((i + 0.5) / a.size() - (j + 0.5) / b.size())));
    grids.add(grid((i, j) -> 1.0 / (1 + Math.abs(i - j))));
    grids.add(grid((i, j) -> 1.0 / (1 + Math.abs(a.size() - i - b.size() + j))));
    List<Grid> layers = encoded ? tokenVectors() : List.of();
    List<Grid> contested =
        new ArrayList<>(List.of(same, similar, cosines, wordPivots, Spellings.overlaps(a, b)));
    contested.addAll(layers);
    return new Measures(
        grids, contested, List.of(family, encoded ? layers.get(layers.size() / 2) : similar));
  }

  private static List<Embedding> vectors(Side side, IntFunction<Word> words) {
    return IntStream.range(0, side.size()).mapToObj(words).map(Word::vector).toList();
  }

  private SpanPair core(SpanPair span) {
    return matching.pair().trimmed(span);
  }

  private void addSenses() {
    grids.add(flags((i, j) -> matching.meaningsA(i, 1).isSynonymOf(matching.meaningsB(j, 1))));
    grids.add(flags((i, j) -> matching.meaningsA(i, 1).isNextTo(matching.meaningsB(j, 1))));
    grids.add(flags((i, j) -> matching.meaningsA(i, 1).isSiblingOf(matching.meaningsB(j, 1))));
    grids.add(
        flags(
            (i, j) ->
                !matching.meaningsA(i, 1).isEmpty()
                    && !matching.meaningsB(j, 1).isEmpty()
                    && matching.wordA(i).lexeme().isOppositeOf(matching.wordB(j).lexeme())));
  }

  /** 1 within two phrases that the thesaurus lists as synonyms, and one half for near senses. */
  private Grid setPhrases() {
    Grid found = new Grid(a.size(), b.size());
    for (SpanPair span : matching.setPhrases()) {
      Meanings one = matching.meaningsA(span.startA(), span.lengthA());
      Meanings other = matching.meaningsB(span.startB(), span.lengthB());
      found.raise(span, one.isSynonymOf(other) ? 1 : one.isNextTo(other) ? 0.5f : 0);
    }
    return found;
  }

  private List<Grid> tokenVectors() {
    List<List<Embedding>> first = SentenceEncoder.shared().encodeTokens(a.reading());
    List<List<Embedding>> second = SentenceEncoder.shared().encodeTokens(b.reading());
    List<Grid> layers = new ArrayList<>();
    for (int layer = 0; layer < first.size(); layer++) {
      layers.add(Grid.cosines(first.get(layer), second.get(layer)));
    }
    return layers;
  }

  private Grid grid(Grid.Rule rule) {
    return Grid.of(a.size(), b.size(), rule);
  }

  private Grid flags(Grid.Test test) {
    return grid((i, j) -> test.at(i, j) ? 1 : 0);
  }
}
