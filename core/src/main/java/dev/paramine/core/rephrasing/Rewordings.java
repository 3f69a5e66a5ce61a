package dev.paramine.core.rephrasing;

import dev.paramine.core.equivalence.wordings.Match;
import dev.paramine.core.equivalence.wordings.Phrasebook;
import dev.paramine.core.equivalence.wordings.Reading;
import dev.paramine.core.equivalence.wordings.Wording;
import dev.paramine.core.knowledge.meanings.Meaning;
import dev.paramine.core.knowledge.words.Kinds;
import dev.paramine.schemas.ClusteredTemplate;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.Stream;

/**
 * Rewords each statement of a query in place. The meanings say which wordings could stand there,
 * and only those that some mined template has are offered, or that their file says were seen.
 */
final class Rewordings {
  /** So many of the shortest templates with a wording's words are read, to find one that has it. */
  private static final int MOST_READ = 25;

  private static final int MOST_COUNTED = 150;

  /** What a sense counts for that the corpus does not show. */
  private static final double UNSEEN = 0.2;

  /** What each of a sense's wordings counts for that the corpus has with the query's types. */
  private static final double OTHER_WORDING = 1;

  /** A wording is offered if the senses that have it are together at least this likely. */
  private static final double LEAST_SHARE = 0.55;

  private final Set<Set<String>> unlikely = new HashSet<>();
  private final Paraphrases paraphrases;
  private final Phrasebook phrasebook;
  private final Reading reading;

  /** The query in another wording, and the templates that have that wording, the plainest first. */
  record Rewording(String text, List<ClusteredTemplate> seenIn) {}

  Rewordings(Paraphrases paraphrases, Phrasebook phrasebook, Reading reading) {
    this.paraphrases = paraphrases;
    this.phrasebook = phrasebook;
    this.reading = reading;
  }

  /**
   * The wordings that the query has, but for those within an idiom, and senses that fit worse than
   * another.
   */
  List<Match> matches() {
    return reading.matches().stream()
        .filter(match -> reading.matches().stream().noneMatch(other -> overrules(other, match)))
        .toList();
  }

  private static boolean overrules(Match other, Match match) {
    return !match.nodes().isEmpty()
        && other.nodes().containsAll(match.nodes())
        && (other.nodes().size() > match.nodes().size()
            ? !other.guessed() || match.guessed() || match.meaning().part() != null
            : match.guessed()
                && (!other.guessed() || other.fillers().size() > match.fillers().size()));
  }

  List<Rewording> find() {
    List<Rewording> found = new ArrayList<>();
    Map<Set<Integer>, List<Match>> rivals = new LinkedHashMap<>();
    matches()
        .forEach(
            match -> rivals.computeIfAbsent(match.nodes(), nodes -> new ArrayList<>()).add(match));
    for (List<Match> senses : rivals.values()) {
      Map<Meaning, Double> shares = shares(senses);
      Map<String, Map<Meaning, Wording>> byText = new LinkedHashMap<>();
      for (Match match : senses) {
        for (Wording other : phrasebook.wordingsOf(match.meaning())) {
          Rewriter.rewrite(reading, match, other)
              .filter(text -> !other.equals(match.wording()))
              .ifPresent(
                  text ->
                      byText
                          .computeIfAbsent(text, same -> new LinkedHashMap<>())
                          .putIfAbsent(match.meaning(), other));
        }
      }
      byText.forEach(
          (text, wordings) -> {
            if (wordings.keySet().stream()
                    .mapToDouble(sense -> shares.getOrDefault(sense, 1.0))
                    .sum()
                < LEAST_SHARE) {
              unlikely.add(phrasebook.read(text).contentWords());
              return;
            }
            List<ClusteredTemplate> seen = seenIn(senses, wordings.values());
            if (!seen.isEmpty()) {
              found.add(new Rewording(text, seen));
            } else if (wordings.keySet().stream().anyMatch(sense -> !sense.seen().isEmpty())) {
              found.add(new Rewording(text, List.of(unmined(text))));
            }
          });
    }
    found.forEach(one -> unlikely.remove(phrasebook.read(one.text()).contentWords()));
    return found;
  }

  /** What stands for the template of a wording that was seen elsewhere, as in a headline. */
  private static ClusteredTemplate unmined(String text) {
    return new ClusteredTemplate("", text, List.of(), "", text, 0, List.of());
  }

  /** The templates with some wordings. Those with the query's roles and types show it best. */
  private List<ClusteredTemplate> seenIn(List<Match> senses, Collection<Wording> wordings) {
    BiPredicate<Reading, Match> alike =
        (its, match) ->
            senses.stream()
                .anyMatch(
                    own ->
                        own.meaning().id().equals(match.meaning().id())
                            && match.fillers().keySet().containsAll(own.fillers().keySet())
                            && agree(own, its, match));
    return Stream.<BiPredicate<Reading, Match>>of(alike, (its, match) -> true)
        .flatMap(
            test -> wordings.stream().flatMap(one -> templatesWith(one, MOST_READ, test).stream()))
        .distinct()
        .toList();
  }

  /** Whether {@link #find} passed over a text's words, as those of a sense that is hardly meant. */
  boolean isUnlikely(String text) {
    return unlikely.contains(phrasebook.read(text).contentWords());
  }

  /**
   * Where the query's types leave its sense open, how likely each is: by the mined templates that
   * have its words with types that settle it, and by how many of its wordings they have. Empty if
   * the sense is not in doubt.
   */
  private Map<Meaning, Double> shares(List<Match> senses) {
    Map<Meaning, Double> shares = new HashMap<>();
    if (senses.size() > 1 && senses.get(0).guessed() && !senses.get(0).nodes().isEmpty()) {
      for (Match sense : senses) {
        int seen =
            templatesWith(
                    sense.wording(),
                    MOST_COUNTED,
                    (its, match) -> !match.guessed() && agree(sense, its, match))
                .stream()
                .mapToInt(ClusteredTemplate::support)
                .sum();
        long others =
            phrasebook.wordingsOf(sense.meaning()).stream()
                .filter(
                    other ->
                        !templatesWith(other, MOST_READ, (its, match) -> agree(sense, its, match))
                            .isEmpty())
                .count();
        shares.merge(sense.meaning(), seen + UNSEEN + others * OTHER_WORDING, Math::max);
      }
      double all = shares.values().stream().sorted().mapToDouble(Double::doubleValue).sum();
      shares.replaceAll((meaning, seen) -> seen / all);
    }
    return shares;
  }

  private List<ClusteredTemplate> templatesWith(
      Wording wording, int most, BiPredicate<Reading, Match> test) {
    return paraphrases.search(index -> index.having(wording.words(), most)).stream()
        .filter(
            template -> {
              Reading its = phrasebook.read(template.text());
              return wording.matchesIn(its).stream().anyMatch(match -> test.test(its, match));
            })
        .toList();
  }

  /** Whether a template has the query's type in each role where the query has one. */
  private boolean agree(Match own, Reading other, Match its) {
    return own.fillers().entrySet().stream()
        .allMatch(
            role -> {
              Match.Filling theirs = its.fillers().get(role.getKey());
              String type = reading.claim().node(role.getValue().nodes().get(0)).type();
              return theirs == null
                  || type.equals(Kinds.UNKNOWN)
                  || Kinds.isA(other.claim().node(theirs.nodes().get(0)).type(), type);
            });
  }
}
