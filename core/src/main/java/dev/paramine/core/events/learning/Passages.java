package dev.paramine.core.events.learning;

import dev.paramine.core.analysis.text.Tag;
import dev.paramine.core.events.headlines.HeadlineReader.Read;
import dev.paramine.core.events.headlines.Keywords;
import dev.paramine.core.knowledge.lexicon.Lexeme;
import dev.paramine.core.knowledge.lexicon.Lexicon;
import dev.paramine.core.knowledge.lists.WordLists;
import dev.paramine.core.knowledge.thesaurus.Thesaurus;
import dev.paramine.core.knowledge.words.Inflections;
import dev.paramine.core.knowledge.words.Kinship;
import dev.paramine.core.phrases.Alignment;
import dev.paramine.core.phrases.contrasts.Contrasts;
import dev.paramine.core.phrases.language.Matching;
import dev.paramine.core.phrases.language.SentencePair;
import dev.paramine.core.phrases.language.Side;
import dev.paramine.core.phrases.language.Unit;
import dev.paramine.core.phrases.links.SpanPair;
import dev.paramine.core.phrases.mined.Calibration;
import dev.paramine.schemas.EventPair.Rewording;
import dev.paramine.schemas.Phrase.Context;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A title or a lead from each of two articles, and what of their aligned phrases can be learnt. */
final class Passages {
  /** The least score of a sighting that bears out a {@link Finding#SURE sure} one. */
  private static final double LEAST_HINT = 0.35;

  /** The least score of two wordings of a meaning, and of two verbs that are all that differs. */
  private static final double VOUCHED = 0.8;

  private static final WordLists WORDS = WordLists.of(Passages.class, "words.txt");
  private static final int LONGEST = 4;

  final Passage a;
  final Passage b;
  final SentencePair pair;
  private final Supplier<List<Read>> reader;

  /** Names and contrasts that were found out, and must not come back as weaker sightings. */
  private final Set<SpanPair> refused = new HashSet<>();

  private @Nullable List<Read> parsed;
  private @Nullable Contrasts contrasts;

  /** A phrase pair, and what stands around it in both. */
  record Learnt(Rewording rewording, List<Context> contexts) {}

  /** The two are parsed only if they have something to learn. */
  Passages(Passage a, Passage b, Supplier<List<Read>> reader) {
    this.a = a;
    this.b = b;
    this.reader = reader;
    pair = new SentencePair(a.side(), b.side());
  }

  /**
   * What two phrases teach.
   *
   * @param inPlace whether they fill one place, or stand anywhere
   */
  Optional<Learnt> learn(Alignment.PhrasePair aligned, boolean inPlace) {
    SpanPair span = tidied(aligned.span());
    List<Unit> one = pair.inA(span);
    List<Unit> other = pair.inB(span);
    if (refused.contains(span) || !isOwn(one, a, b) || !isOwn(other, b, a)) {
      return Optional.empty();
    }
    String first = written(one);
    String second = written(other);
    double score =
        inPlace
            ? Calibration.inAnEvent(first, second, aligned.score())
            : Calibration.apart(first, second, aligned.score());
    if (score < VOUCHED && Listed.areWordings(first, second)) {
      score = VOUCHED;
    }
    boolean sole = isAllThatDiffers(one, a, b) && isAllThatDiffers(other, b, a);
    if ((score < LEAST_HINT && !sole) || !areAlikeInKind(one, other)) {
      return Optional.empty();
    }
    List<Context> contexts = List.of();
    if (score >= Finding.SURE || sole) {
      if (contrasts().differ(span)
          || isInASlot(one, parsed().get(0))
          || isInASlot(other, parsed().get(1))) {
        refused.add(span);
        return Optional.empty();
      }
      contexts = new Contexts(parsed(), pair, span).all();
      if (sole && contexts.stream().anyMatch(context -> context.subject() != null)) {
        score = Math.max(score, VOUCHED);
      }
    }
    return score < LEAST_HINT
        ? Optional.empty()
        : Optional.of(
            new Learnt(new Rewording(first, second, aligned.kind().toString(), score), contexts));
  }

  private List<Read> parsed() {
    if (parsed == null) {
      parsed = reader.get();
    }
    return parsed;
  }

  private Contrasts contrasts() {
    if (contrasts == null) {
      contrasts = new Contrasts(Matching.of(pair, Thesaurus.english()));
    }
    return contrasts;
  }

  /** Without shared or idle words at its edges, and with the particle of its verb. */
  private SpanPair tidied(SpanPair given) {
    SpanPair span = pair.trimmed(given);
    int startA = start(pair.a(), span.startA(), span.endA());
    int startB = start(pair.b(), span.startB(), span.endB());
    return new SpanPair(
        startA, end(pair.a(), startA, span.endA()), startB, end(pair.b(), startB, span.endB()));
  }

  private static int start(Side side, int start, int end) {
    int at = start;
    while (at + 1 < end && isIdle(side.get(at))) {
      at++;
    }
    return at;
  }

  private static int end(Side side, int start, int end) {
    if (end < side.size() && WORDS.get("particles").contains(side.get(end).word())) {
      return end + 1;
    }
    int at = end;
    while (at - 1 > start && isIdle(side.get(at - 1))) {
      at--;
    }
    return at;
  }

  private static boolean isIdle(Unit unit) {
    return unit.isMark() || WORDS.get("dropped").contains(unit.word());
  }

  /** Whole words that the other passage lacks: not "time" of "all-time". */
  private static boolean isOwn(List<Unit> phrase, Passage own, Passage other) {
    String words = text(phrase);
    List<String> stems = Keywords.stems(words);
    return phrase.size() <= LONGEST
        && phrase.get(0).content()
        && !stems.isEmpty()
        && Collections.disjoint(stems, other.stems())
        && words.chars().allMatch(c -> Character.isLetter(c) || c == ' ' || c == '-')
        && !WORDS.get("light").contains(Inflections.base(words))
        && phrase.stream().noneMatch(unit -> WORDS.get("never learnt").contains(unit.stem()))
        && !words.contains(" -")
        && !own.text().contains("-" + words)
        && !own.text().contains(words + "-");
  }

  /** "Dies" answers "death" and "dead" in a headline, but cannot be put in their place. */
  private static boolean areAlikeInKind(List<Unit> one, List<Unit> other) {
    Lexeme first = Lexicon.builtIn().lookUp(one.get(0).word());
    Lexeme second = Lexicon.builtIn().lookUp(other.get(0).word());
    return !first.isFormOf(second)
        && isAdjective(one) == isAdjective(other)
        && !one.get(0).stem().equals(other.get(0).stem())
        && (one.size() + other.size() > 2
            || (!Collections.disjoint(first.bases().keySet(), second.bases().keySet())
                && Kinship.of(Inflections.base(text(one)), Inflections.base(text(other))).tie()
                    != Kinship.Tie.DERIVED));
  }

  private static boolean isAdjective(List<Unit> phrase) {
    Unit first = phrase.get(0);
    return first.tag() == Tag.ADJ && !Lexicon.builtIn().isPastForm(first.word());
  }

  private static boolean isAllThatDiffers(List<Unit> phrase, Passage own, Passage other) {
    List<String> stems = Keywords.stems(text(phrase));
    return own.stems().stream()
        .allMatch(stem -> stems.contains(stem) || other.stems().contains(stem));
  }

  private static boolean isInASlot(List<Unit> phrase, Read read) {
    List<String> stems = Keywords.stems(text(phrase));
    return read.fillers().values().stream()
        .anyMatch(filler -> !Collections.disjoint(Keywords.stems(filler), stems));
  }

  private static String text(List<Unit> phrase) {
    return phrase.stream().map(Unit::text).collect(Collectors.joining(" "));
  }

  /** In lower case, but for initials. */
  private static String written(List<Unit> phrase) {
    return phrase.stream()
        .map(unit -> unit.text().matches("\\p{Lu}{2,4}s?") ? unit.text() : unit.word())
        .collect(Collectors.joining(" "));
  }
}
