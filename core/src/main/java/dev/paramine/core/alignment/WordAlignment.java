package dev.paramine.core.alignment;

import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/**
 * Each content word of two templates, with the most similar word of the other.
 *
 * @param opposites two words with opposite meanings that each only one side has, or empty
 */
public record WordAlignment(List<Match> a, List<Match> b, List<String> opposites) {
  /**
   * A word and its counterpart.
   *
   * @param counterpart empty if no word is similar at all
   * @param similarity from 0 to 1
   */
  public record Match(String word, String counterpart, double similarity) {}

  /** Aligns the words of two templates, given in their written form. */
  public static WordAlignment of(String a, String b) {
    return of(Wording.of(a).words(), Wording.of(b).words());
  }

  private static WordAlignment of(List<Word> a, List<Word> b) {
    double[][] similarities = new double[a.size()][b.size()];
    for (int i = 0; i < a.size(); i++) {
      for (int j = 0; j < b.size(); j++) {
        similarities[i][j] = a.get(i).similarity(b.get(j));
      }
    }
    List<Match> first =
        IntStream.range(0, a.size())
            .mapToObj(i -> best(a.get(i), b, j -> similarities[i][j]))
            .toList();
    List<Match> second =
        IntStream.range(0, b.size())
            .mapToObj(j -> best(b.get(j), a, i -> similarities[i][j]))
            .toList();
    for (int i = 0; i < a.size(); i++) {
      for (int j = 0; j < b.size() && first.get(i).similarity < 1; j++) {
        if (second.get(j).similarity < 1 && a.get(i).lexeme().isOppositeOf(b.get(j).lexeme())) {
          return new WordAlignment(first, second, List.of(a.get(i).text(), b.get(j).text()));
        }
      }
    }
    return new WordAlignment(first, second, List.of());
  }

  private static Match best(Word word, List<Word> others, IntToDoubleFunction similarity) {
    Match best = new Match(word.text(), "", 0);
    for (int i = 0; i < others.size(); i++) {
      if (similarity.applyAsDouble(i) > best.similarity) {
        best = new Match(word.text(), others.get(i).text(), similarity.applyAsDouble(i));
      }
    }
    return best;
  }

  /** From 0 to 1: the mean similarity of all the words to their counterparts. */
  public double coverage() {
    int words = a.size() + b.size();
    return words == 0 ? 0 : 1 - unmatched() / words;
  }

  /** How many words' worth of the two templates has no counterpart. */
  public double unmatched() {
    double sum = 0;
    for (List<Match> side : List.of(a, b)) {
      for (Match match : side) {
        sum += 1 - match.similarity;
      }
    }
    return sum;
  }
}
