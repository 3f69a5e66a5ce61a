package dev.paramine.core.facts.grounding;

import static java.util.Objects.requireNonNull;

import dev.paramine.core.facts.words.English;
import dev.paramine.core.facts.words.Label;
import dev.paramine.core.knowledge.words.Kinds;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Decides which wordings state their facts and no more.
 *
 * <p>Each word of a wording must be accounted for: by the predicate's name, by being light, or by
 * the counts, which can vouch for one verb or one noun. So "was born in the small town of" fails
 * for "small" and "town", however often it is right about the place.
 */
final class Evidence {
  private static final double LEAST_PRECISION = 0.3;

  /** With the predicate's own words, little more is asked. */
  private static final double LEAST_NAMED_PRECISION = 0.1;

  /** Two different facts and no miss, or as much. */
  private static final double LEAST_SURPRISE = 3;

  /** Counts vouch for no wording that was seen less often. */
  private static final int LEAST_WITNESSES = 3;

  /**
   * The share of a predicate's facts that a word must state, or it is taken to tell of some only.
   */
  private static final double LEAST_VERB_SHARE = 0.08;

  private static final double LEAST_NOUN_SHARE = 0.3;

  /** A word that states so many facts is compared only with the brief sentences. */
  private static final int MANY_FACTS = 5;

  /** What a wording counts as that does not name its predicate in full. */
  private static final double UNNAMED = 0.5;

  /** A rival that also holds for this share of a wording's facts may explain them. */
  private static final double EXPLAINED = 0.5;

  /** A wording in which a noun says what the subject is to the object. */
  private static final Pattern NAMING_SUBJECT =
      Pattern.compile(
          ("S BE (?:(?:the|an?) (?:\\w+ )+|(?:\\w+ )*\\w+(?<!ed) )(?:of|for|to|on) (?:O|the O \\w+)\\."
                  + "|S BE O's (?:\\w+ ?)+\\.|(?:The (?:\\w+ )+of O|O's(?: \\w+)+) BE S\\.")
              .replace("BE", "(?:is|was)")
              .replace("S", "\\[subject]")
              .replace("O", "\\[object]"));

  private final Tallies tallies;
  private final Compounds compounds;
  private final Map<String, Label> labels = new HashMap<>();

  Evidence(Tallies tallies, List<Sighting> singles, Map<String, String> names) {
    this.tallies = tallies;
    names.forEach((predicate, name) -> labels.put(predicate, new Label(name)));
    compounds = new Compounds(singles, labels);
  }

  /** For a wording of one fact: from 0, if it is to be refused, to 1. */
  double score(Shape shape) {
    Syntax syntax = new Syntax(shape);
    Sense sense = Sense.of(shape);
    List<String> content = shape.content();
    List<String> own = unexplained(shape);
    boolean named = labelOf(sense.predicate()).isSaidBy(content);
    Tallies.Tally tally = tallies.of(sense);
    if (own.size() > 1
        || !syntax.isSentence()
        || isVague(shape, syntax)
        || isOutdone(sense, content)
        || isShadow(sense, content)
        || isReversed(sense)
        || isBackwards(shape, sense)) {
      return 0;
    } else if (named && own.isEmpty()) {
      return tally.precision() < LEAST_NAMED_PRECISION ? 0 : Math.sqrt(tally.precision());
    }
    Label label = labelOf(sense.predicate());
    if (own.isEmpty() && !label.accountsFor(weighty(content)).isEmpty()) {
      if (label.lacksQualifier(content)) {
        return 0;
      } else if (label.hasHead(content) && tally.precision() >= LEAST_PRECISION) {
        return Math.sqrt(tally.precision()) * UNNAMED;
      }
    }

    double least =
        own.isEmpty() || syntax.isVerb(own.get(0))
            ? LEAST_VERB_SHARE
            : !named && syntax.isRelation(own.get(0)) ? LEAST_NOUN_SHARE : Double.POSITIVE_INFINITY;
    return tally.precision() >= LEAST_PRECISION
            && (isBorneOut(sense, tally, least)
                || isBorneOut(sense, tallies.pooled(sense, kin -> !isShadow(kin, content)), least))
        ? Math.sqrt(tally.precision()) * (named ? 1 : UNNAMED)
        : 0;
  }

  private boolean isBorneOut(Sense sense, Tallies.Tally tally, double leastShare) {
    int facts = tally.facts.size();
    int among =
        facts >= MANY_FACTS
            ? Math.max(facts, tallies.statedBriefly(sense))
            : tallies.ofPredicate(sense).facts.size();
    double share = facts / (double) among;
    return share >= leastShare
        && tally.witnesses.size() >= LEAST_WITNESSES
        && (tallies.surprise(sense, tally) >= LEAST_SURPRISE
            || (tally.misses.isEmpty() && share == 1));
  }

  /** Whether a wording of one fact has all the words of its predicate's name. */
  boolean isNamed(Shape shape) {
    return labelOf(shape.roles().get(0).predicate()).isSaidBy(shape.content());
  }

  private boolean isVague(Shape shape, Syntax syntax) {
    return syntax.isEmpty()
        || syntax.hasBareNumber(
            labelOf(shape.roles().get(0).predicate()).accountsFor(shape.content()));
  }

  /**
   * A predicate's noun names its object. So "[subject] is a variation of [object]" needs many
   * facts, and more than the other way round.
   */
  private boolean isBackwards(Shape shape, Sense sense) {
    Label label = labelOf(sense.predicate());
    Matcher naming = NAMING_SUBJECT.matcher(shape.text().write());
    if (!label.isNoun() || !naming.matches() || !label.endsAs(English.words(naming.group()))) {
      return false;
    }
    Sense reversed = new Sense(sense.core(), !sense.forward(), sense.predicate());
    int others = tallies.rivalsOf(sense).contains(reversed) ? tallies.of(reversed).facts.size() : 0;
    return tallies.of(sense).facts.size() < LEAST_WITNESSES + 2 * others;
  }

  /** Whether the same words state the predicate far more often the other way round. */
  private boolean isReversed(Sense sense) {
    Sense reversed = new Sense(sense.core(), !sense.forward(), sense.predicate());
    return tallies.rivalsOf(sense).contains(reversed)
        && tallies.of(reversed).witnesses.size() >= 2 * tallies.of(sense).witnesses.size();
  }

  /** Whether another predicate holds for the same names, and fits the wording better. */
  private boolean isOutdone(Sense sense, List<String> content) {
    Tallies.Tally own = tallies.of(sense);
    int fit = fit(sense.predicate(), content);
    for (Sense rival : tallies.rivalsOf(sense)) {
      Tallies.Tally other = tallies.of(rival);
      long shared = own.places.longStream().filter(other.places::contains).count();
      int better = Integer.compare(fit(rival.predicate(), content), fit);

      if (shared >= EXPLAINED * own.places.size()
          && (better > 0
              || (better == 0
                  && !restates(sense, rival)
                  && other.facts.size() > own.facts.size()
                  && (other.precision() > own.precision()
                      || other.facts.size() >= 2 * own.facts.size())))) {
        return true;
      }
    }
    return false;
  }

  /**
   * A verb that neither name accounts for belongs to the predicate of which it states far more:
   * "left" tells of a former member, though many of those are also an associated artist.
   */
  private boolean isShadow(Sense sense, List<String> content) {
    Tallies.Tally own = tallies.of(sense);
    Label label = labelOf(sense.predicate());
    return label.accountsFor(content).isEmpty()
        && !weighty(content).isEmpty()
        && tallies.rivalsOf(sense).stream()
            .filter(rival -> !restates(sense, rival))
            .map(tallies::of)
            .anyMatch(
                other ->
                    other.facts.size() >= 2 * own.facts.size()
                        && own.places.longStream().anyMatch(other.places::contains));
  }

  private boolean restates(Sense sense, Sense rival) {
    return rival.forward() == sense.forward()
        && labelOf(sense.predicate()).restates(labelOf(rival.predicate()));
  }

  /**
   * How well a predicate's name fits some words: by how many it accounts for, and if all are there.
   */
  private int fit(String predicate, List<String> content) {
    Label label = labelOf(predicate);
    return label.isSaidBy(weighty(content)) ? label.accountsFor(weighty(content)).size() : 0;
  }

  /**
   * Whether a wording that the judge finds equivalent to a kept one is as bare as that. The judge
   * lets pass a noun for a name's kind, as in "the album [object]".
   */
  boolean canBorrow(Shape shape, Shape lender) {
    Syntax syntax = new Syntax(shape);
    List<String> own = new ArrayList<>(weighty(shape.content()));
    own.removeAll(lender.content());
    shape
        .roles()
        .forEach(role -> own.removeAll(labelOf(role.predicate()).accountsFor(shape.content())));
    return syntax.isSentence()
        && !isVague(shape, syntax)
        && own.size() <= 1
        && syntax.isPast() == new Syntax(lender).isPast()
        && shape.text().literals().stream()
            .noneMatch(text -> text.matches("(?i)(?:.* )?(?:an?|the) "))
        && own.stream()
            .allMatch(
                word ->
                    Kinds.typesOf(word).isEmpty()
                        && (syntax.isVerb(word) || syntax.isRelation(word)))
        && (own.isEmpty()
            || weighty(lender.content()).isEmpty()
            || !shape.content().containsAll(weighty(lender.content())));
  }

  private List<String> unexplained(Shape single) {
    List<String> content = single.content();
    Set<String> accounted = new HashSet<>(compounds.in(single));
    accounted.addAll(labelOf(single.roles().get(0).predicate()).accountsFor(content));
    return weighty(content).stream().filter(word -> !accounted.contains(word)).toList();
  }

  private static List<String> weighty(List<String> content) {
    return content.stream().filter(word -> !English.is("light", word)).toList();
  }

  Label labelOf(String predicate) {
    return requireNonNull(labels.get(predicate));
  }
}
