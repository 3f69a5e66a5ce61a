package dev.paramine.core.analysis.text;

import dev.paramine.core.store.state.Memo;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import opennlp.tools.ml.model.Context;
import opennlp.tools.util.StringUtil;
import opennlp.tools.util.featuregen.AdaptiveFeatureGenerator;
import opennlp.tools.util.featuregen.PrefixFeatureGenerator;
import opennlp.tools.util.featuregen.SuffixFeatureGenerator;
import opennlp.tools.util.featuregen.TokenClassFeatureGenerator;
import opennlp.tools.util.featuregen.TokenFeatureGenerator;

/**
 * OpenNLP's part-of-speech model with a beam of one: each word, from the left, gets the likeliest
 * tag that its spelling allows. The model's score is a sum over features, so the share that a word
 * brings along is added up once and kept. Thread-safe.
 */
final class TagModel {

  private static final int LONGEST_WORD = 64;
  private static final int FEATURES = 1 << 14;

  /** Where the neighbours stand that the model looks at, and its names for those places. */
  private static final int[] OFFSETS = {-2, -1, 1, 2};

  private static final List<String> PLACES = List.of("p2", "p1", "n1", "n2");

  static final TagModel ENGLISH = new TagModel();

  private final TagWeights weights = new TagWeights();

  /** Beginnings and endings of words recur, even in words that are new. */
  private final Memo<String, Context> ofFeature = new Memo<>(FEATURES, weights::of);

  private final List<String> outcomes = weights.outcomes();
  private final List<Tag> tags = outcomes.stream().map(Tag::firstOf).toList();
  private final List<AdaptiveFeatureGenerator> ofSpelling =
      List.of(
          new SuffixFeatureGenerator(),
          new PrefixFeatureGenerator(),
          new TokenFeatureGenerator(),
          new TokenClassFeatureGenerator(true));

  /** The scores after each two outcomes. Index 0 stands for the start of the sentence. */
  private final double[][][] afterOutcomes = afterOutcomes();

  /**
   * What being a sentence's third word adds. The first two are told by the outcomes before them.
   */
  private final Context third = weights.of("p2S=begin");

  private final Memo<String, Spelling> spellings = new Memo<>(this::spell);

  /** The outcomes that a word may have, and what it adds to its own and its neighbours' scores. */
  private static final class Spelling {
    final int[] allowed;
    final double[] own;
    final Context[] asNeighbour;

    Spelling(int[] allowed, double[] own, Context[] asNeighbour) {
      this.allowed = allowed;
      this.own = own;
      this.asNeighbour = asNeighbour;
    }
  }

  private TagModel() {}

  /** Tags words that have straight quotes, and their clitics attached as the model learnt them. */
  List<Tag> tag(List<String> words) {
    Spelling[] seen = new Spelling[words.size()];
    for (int i = 0; i < seen.length; i++) {
      String word = words.get(i);
      seen[i] = spellings.get(word.substring(0, Math.min(word.length(), LONGEST_WORD)));
    }
    List<Tag> found = new ArrayList<>(seen.length);
    double[] scores = new double[outcomes.size()];
    int last = 0;
    int beforeLast = 0;
    for (int i = 0; i < seen.length; i++) {
      int best = best(seen, i, afterOutcomes[beforeLast][last], scores);
      found.add(tags.get(best));
      beforeLast = last;
      last = best + 1;
    }
    return found;
  }

  private int best(Spelling[] words, int at, double[] history, double[] scores) {
    Spelling word = words[at];
    int best = word.allowed[0];
    if (word.allowed.length == 1) {
      return best;
    }
    for (int i = 0; i < scores.length; i++) {
      scores[i] = word.own[i] + history[i];
    }
    for (int place = 0; place < OFFSETS.length; place++) {
      int neighbour = at + OFFSETS[place];
      if (neighbour >= 0 && neighbour < words.length) {
        add(words[neighbour].asNeighbour[place], scores);
      }
    }
    if (at == 2) {
      add(third, scores);
    }
    for (int outcome : word.allowed) {
      best = scores[outcome] > scores[best] ? outcome : best;
    }
    return best;
  }

  private Spelling spell(String word) {
    List<String> features = new ArrayList<>();
    String[] alone = {word};
    ofSpelling.forEach(generator -> generator.createFeatures(features, alone, 0, null));
    Set<Tag> allowed = AllowedTags.of(word);
    String lowerCased = StringUtil.toLowerCase(word);
    return new Spelling(
        allowed.size() == 1
            ? new int[] {outcomes.indexOf(allowed.iterator().next().name())}
            : IntStream.range(0, tags.size()).filter(i -> allowed.contains(tags.get(i))).toArray(),
        allowed.size() == 1 ? new double[0] : scores(features),
        PLACES.stream()
            .map(place -> weights.of(place + "w=" + lowerCased))
            .toArray(Context[]::new));
  }

  private double[][][] afterOutcomes() {
    double[][][] table = new double[outcomes.size() + 1][outcomes.size() + 1][];
    table[0][0] = scores(List.of("def", "S=begin"));
    for (int last = 1; last < table.length; last++) {
      String tag = outcomes.get(last - 1);
      table[0][last] = scores(List.of("def", "p1S=begin", "t=" + tag));
      for (int first = 1; first < table.length; first++) {
        table[first][last] =
            scores(List.of("def", "t=" + tag, "t2=" + outcomes.get(first - 1) + "," + tag));
      }
    }
    return table;
  }

  private double[] scores(List<String> features) {
    double[] scores = new double[outcomes.size()];
    features.forEach(feature -> add(ofFeature.get(feature), scores));
    return scores;
  }

  private static void add(Context feature, double[] scores) {
    int[] outcomes = feature.getOutcomes();
    double[] weights = feature.getParameters();
    for (int i = 0; i < outcomes.length; i++) {
      scores[outcomes[i]] += weights[i];
    }
  }
}
