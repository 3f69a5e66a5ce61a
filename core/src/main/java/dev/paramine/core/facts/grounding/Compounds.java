package dev.paramine.core.facts.grounding;

import static java.util.Objects.requireNonNull;

import dev.paramine.core.facts.words.English;
import dev.paramine.core.facts.words.Label;
import dev.paramine.core.knowledge.lexicon.Lexicon;
import dev.paramine.core.knowledge.lexicon.PartOfSpeech;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Finds the words that nearly always come with a word of a predicate's name, as "national" does
 * with "anthem". Writers take the two for one name, so the other word adds no fact.
 */
final class Compounds {
  private static final int LEAST_FACTS = 3;
  private static final double LEAST_SHARE = 0.75;

  /** The facts that were met with a word, and with each two words, for each predicate. */
  private final Map<Use, LongSet> facts = new HashMap<>();

  private final Map<String, Label> labels;

  private record Use(String predicate, String words) {}

  /** A word of the name, the word beside it, and both in their order. */
  private record Pair(String named, String other, String both) {}

  Compounds(List<Sighting> singles, Map<String, Label> labels) {
    this.labels = labels;
    for (Sighting one : singles) {
      String predicate = one.shape().roles().get(0).predicate();
      Set<String> named = namedIn(one.shape());
      Stream.concat(named.stream(), pairsOf(one.shape(), named).stream().map(Pair::both))
          .forEach(
              words ->
                  facts
                      .computeIfAbsent(new Use(predicate, words), absent -> new LongOpenHashSet())
                      .add(one.facts()));
    }
  }

  /** Those of a wording's words. "Official" is none if "official language" is a predicate too. */
  Set<String> in(Shape single) {
    String predicate = single.roles().get(0).predicate();
    return pairsOf(single, namedIn(single)).stream()
        .filter(
            pair ->
                count(predicate, pair.both)
                    >= Math.max(LEAST_FACTS, LEAST_SHARE * count(predicate, pair.named)))
        .filter(
            pair ->
                labels.values().stream()
                    .noneMatch(label -> label.isMadeOf(List.of(pair.named, pair.other))))
        .map(Pair::other)
        .collect(Collectors.toSet());
  }

  private int count(String predicate, String words) {
    return facts.getOrDefault(new Use(predicate, words), LongSet.of()).size();
  }

  private Set<String> namedIn(Shape single) {
    return requireNonNull(labels.get(single.roles().get(0).predicate()))
        .accountsFor(single.content());
  }

  private static List<Pair> pairsOf(Shape single, Set<String> named) {
    List<Pair> pairs = new ArrayList<>();
    for (String literal : named.isEmpty() ? List.<String>of() : single.text().literals()) {
      List<String> words = English.words(literal);
      for (int i = 1; i < words.size(); i++) {
        String first = words.get(i - 1);
        String second = words.get(i);
        if (named.contains(first) != named.contains(second)
            && !English.isGrammatical(first)
            && !English.isGrammatical(second)
            && Lexicon.builtIn().lookUp(second).canBe(PartOfSpeech.NOUN)) {
          String both = first + " " + second;
          pairs.add(
              named.contains(first)
                  ? new Pair(first, second, both)
                  : new Pair(second, first, both));
        }
      }
    }
    return pairs;
  }
}
