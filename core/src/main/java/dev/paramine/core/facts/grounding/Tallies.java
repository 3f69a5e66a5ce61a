package dev.paramine.core.facts.grounding;

import static java.util.Objects.requireNonNull;

import dev.paramine.core.analysis.values.ValueType;
import dev.paramine.core.facts.graph.Hashes;
import dev.paramine.core.facts.lexicon.Entry;
import dev.paramine.core.statements.templates.TemplateText;
import dev.paramine.schemas.Slot;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** How often each {@link Sense} holds, fails, and would hold by chance. */
final class Tallies {
  /** Where nearly every sentence states a fact, agreeing with most of them is no accident. */
  private static final double GREATEST_CHANCE = 0.2;

  /** A wording with more words than these is seldom kept. */
  private static final int BRIEF = 2;

  private final Map<String, LongSet> brief = new HashMap<>();
  private final Map<Sense, Tally> bySense = new HashMap<>();
  private final Map<String, Tally> byPredicate = new HashMap<>();
  private final Map<String, List<Sense>> byCore = new HashMap<>();

  /** For each sense, the senses of each cluster that it is in. */
  private final Map<Sense, List<Set<Sense>>> kin = new HashMap<>();

  private record Kin(Lending.Loan loan, String predicate) {}

  /** Different facts, and different pairs of names. */
  static final class Tally {
    /** The facts that were stated. */
    final LongSet facts = new LongOpenHashSet();

    /** Those facts, once for each article. */
    final LongSet witnesses = new LongOpenHashSet();

    /** The sentences that stated them, by their text. */
    final LongSet places = new LongOpenHashSet();

    /** The pairs whose subject has the predicate, but with another object. */
    final LongSet misses = new LongOpenHashSet();

    /** A subject of which the facts say nothing is no evidence against a wording. */
    double precision() {
      return facts.size() / (double) (facts.size() + misses.size());
    }
  }

  Tallies(Corpus corpus, Alignment alignment, List<Sighting> singles, Lending lending) {
    Map<Kin, Set<Sense>> clustered = new HashMap<>();
    for (Sighting one : singles) {
      Sense sense = Sense.of(one.shape());
      if (!bySense.containsKey(sense)) {
        byCore.computeIfAbsent(sense.core(), absent -> new ArrayList<>()).add(sense);
      }
      if (one.shape().content().size() <= BRIEF) {
        brief.computeIfAbsent(sense.predicate(), absent -> new LongOpenHashSet()).add(one.facts());
      }
      Lending.Loan loan = lending.loanOf(one);
      if (loan != null && !loan.slots().isEmpty()) {
        Set<Sense> senses =
            clustered.computeIfAbsent(new Kin(loan, sense.predicate()), absent -> new HashSet<>());
        if (senses.add(sense)) {
          kin.computeIfAbsent(sense, absent -> new ArrayList<>()).add(senses);
        }
      }
      for (Tally tally :
          List.of(
              bySense.computeIfAbsent(sense, absent -> new Tally()),
              byPredicate.computeIfAbsent(sense.predicate(), absent -> new Tally()))) {
        tally.facts.add(one.facts());
        tally.witnesses.add(one.witness());
        tally.places.add(Hashes.of(one.passage().text()));
      }
    }
    for (int number = 0; number < corpus.passages().size(); number++) {
      Passage passage = corpus.passages().get(number);
      if (passage.slots().size() == 2) {
        countMisses(passage, alignment.links().getOrDefault(number, Set.of()), alignment);
      }
    }
  }

  private void countMisses(Passage passage, Set<Link> links, Alignment alignment) {
    List<Slot> slots = passage.slots();
    long pair = Hashes.of(Keys.whole(slots.get(0).text()), Keys.whole(slots.get(1).text()));
    for (Sense sense : byCore.getOrDefault(coreOf(passage), List.of())) {
      if (links.stream().noneMatch(link -> link.predicate().equals(sense.predicate()))
          && alignment.describes(slots.get(sense.forward() ? 0 : 1), sense.predicate())) {
        of(sense).misses.add(pair);
        ofPredicate(sense).misses.add(pair);
      }
    }
  }

  private static String coreOf(Passage passage) {
    List<String> literals = new ArrayList<>();
    Map<String, String> valued = new HashMap<>();
    int at = 0;
    for (int i = 0; i < passage.slots().size(); i++) {
      literals.add(passage.text().substring(at, passage.places().get(i).start()));
      at = passage.places().get(i).end();
      ValueType type = TemplateText.valueOf(passage.slots().get(i).name());
      if (type != null) {
        valued.put(Entry.object(i), type == ValueType.DATE ? Entry.DATE : Entry.NUMBER);
      }
    }
    literals.add(passage.text().substring(at));
    TemplateText text = new TemplateText(literals, List.of(Entry.object(0), Entry.object(1)));
    return new Shape(text, List.of(), valued, Map.of()).core();
  }

  Tally of(Sense sense) {
    return requireNonNull(bySense.get(sense));
  }

  /** With the senses of the equivalent templates, so that many rare wordings add up. */
  Tally pooled(Sense sense, Predicate<Sense> counts) {
    Tally pooled = new Tally();
    Stream.concat(
            Stream.of(sense), kin.getOrDefault(sense, List.of()).stream().flatMap(Set::stream))
        .distinct()
        .filter(counts)
        .map(this::of)
        .forEach(
            one -> {
              pooled.facts.addAll(one.facts);
              pooled.witnesses.addAll(one.witnesses);
              pooled.misses.addAll(one.misses);
            });
    return pooled;
  }

  /** Of all the senses of its predicate. */
  Tally ofPredicate(Sense sense) {
    return requireNonNull(byPredicate.get(sense.predicate()));
  }

  /**
   * How many facts of its predicate have both ends in a brief sentence. Long ones name two related
   * things for any reason.
   */
  int statedBriefly(Sense sense) {
    return brief.getOrDefault(sense.predicate(), LongSet.of()).size();
  }

  /** The other senses of the same core. */
  List<Sense> rivalsOf(Sense sense) {
    return byCore.getOrDefault(sense.core(), List.of()).stream()
        .filter(other -> !other.equals(sense))
        .toList();
  }

  /**
   * The logarithm of how much likelier a sense's tally is if it is right than if its names met the
   * facts only as often as those of the predicate's other sentences do.
   */
  double surprise(Sense sense, Tally own) {
    Tally all = ofPredicate(sense);
    double others = all.facts.size() - own.facts.size();
    double chance =
        Math.min(
            GREATEST_CHANCE, (others + 1) / (others + all.misses.size() - own.misses.size() + 2));
    double rate = own.precision();
    return rate <= chance
        ? 0
        : own.facts.size() * StrictMath.log(rate / chance)
            + (own.misses.isEmpty()
                ? 0
                : own.misses.size() * StrictMath.log((1 - rate) / (1 - chance)));
  }
}
