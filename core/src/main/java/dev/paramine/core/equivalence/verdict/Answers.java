package dev.paramine.core.equivalence.verdict;

import static dev.paramine.core.analysis.parse.Forms.isAny;

import dev.paramine.core.equivalence.claims.Node;
import dev.paramine.core.equivalence.claims.Node.Sort;
import dev.paramine.core.equivalence.verdict.Answer.Ground;
import dev.paramine.core.equivalence.wordings.Match;
import dev.paramine.core.equivalence.wordings.Reading;
import dev.paramine.core.knowledge.meanings.Meaning;
import dev.paramine.core.knowledge.words.Kinds;
import dev.paramine.core.knowledge.words.Kinship;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Lists all that could answer each other in two templates, whichever way their slots are matched.
 */
final class Answers {
  /** Less similar words are not taken to answer each other at all. */
  private static final double RELATED = 0.6;

  /** From here on, synonyms are safe where the meanings know nothing of one of them. */
  private static final double SYNONYMOUS = 0.86;

  private static final double PRONOUN = 0.9;

  private Answers() {}

  static List<Answer> of(Reading a, Reading b) {
    List<Answer> all = new ArrayList<>();
    Set<String> inA =
        a.claim().nodes().values().stream().map(Node::word).collect(Collectors.toSet());
    Set<String> inB =
        b.claim().nodes().values().stream().map(Node::word).collect(Collectors.toSet());
    for (Node one : a.claim().nodes().values()) {
      for (Node other : b.claim().nodes().values()) {
        if (one.is(Sort.SLOT) || other.is(Sort.SLOT)) {
          continue;
        }
        if (one.word().equals(other.word())
            || (a.tree().form(one.leaf()).equals(b.tree().form(other.leaf()))
                && !one.word().contains(" ")
                && !other.word().contains(" "))) {
          boolean derived =
              (one.is(Sort.VERB) && other.is(Sort.NOUN))
                  || (one.is(Sort.NOUN) && other.is(Sort.VERB));
          all.add(
              Answer.of(
                  one,
                  other,
                  derived ? Ground.DERIVATION : Ground.SAME_WORD,
                  derived ? PRONOUN : 1));
        } else if (one.is(Sort.PRONOUN) || other.is(Sort.PRONOUN)) {
          if (standsFor(one, b, other) || standsFor(other, a, one)) {
            all.add(Answer.of(one, other, Ground.PRONOUN, PRONOUN));
          }
        } else if (!inB.contains(one.word()) && !inA.contains(other.word())) {
          byWordNet(a, one, b, other).ifPresent(all::add);
        }
      }
    }
    LightVerbs.find(a.claim(), b.claim(), (one, other) -> all.add(Answer.derived(one, other)));
    LightVerbs.find(b.claim(), a.claim(), (other, one) -> all.add(Answer.derived(one, other)));
    for (Match one : a.matches()) {
      for (Match other : b.matches()) {
        if (one.meaning().id().equals(other.meaning().id())
            && !one.wording().equals(other.wording())) {
          all.add(new Answer(one.nodes(), other.nodes(), Ground.MEANING, 1, one, other));
        }
      }
    }
    return all;
  }

  /** "They" for "them" or "the band", and "it" for "the album". */
  private static boolean standsFor(Node pronoun, Reading reading, Node other) {
    if (!pronoun.is(Sort.PRONOUN)) {
      return false;
    }
    String both = pronoun.word() + " " + other.word();
    return other.is(Sort.PRONOUN)
        ? isAny(both, "he him", "she her", "they them", "it they", "it them")
        : isAny(pronoun.word(), "it", "they", "them")
            && Kinds.isNounFor(Kinds.UNKNOWN, other.word())
            && (pronoun.word().equals("it")
                || Kinds.typesOf(other.word()).stream().anyMatch(Kinds::canBePlural))
            && reading.tree().form(other.leaf() - 1).equals("the");
  }

  /** The meanings know better than WordNet: words that they keep apart are no synonyms. */
  private static Optional<Answer> byWordNet(Reading a, Node one, Reading b, Node other) {
    Kinship kinship = Kinship.of(one.word(), other.word());
    // To "pass over" is not to "pass".
    if (kinship.similarity() < RELATED
        || one.word().startsWith(other.word() + " ")
        || other.word().startsWith(one.word() + " ")) {
      return Optional.empty();
    }
    List<Meaning> own = meaningsAt(a, one);
    List<Meaning> theirs = meaningsAt(b, other);
    if (own.stream().anyMatch(meaning -> theirs.stream().anyMatch(meaning::excludes))
        || a.claim().limits(one)
        || b.claim().limits(other)) {
      return Optional.empty();
    } else if (one.sort() != other.sort()) {
      return Optional.of(Answer.of(one, other, Ground.DERIVATION, kinship.similarity()))
          .filter(answer -> kinship.tie() == Kinship.Tie.DERIVED);
    }
    boolean safe =
        kinship.tie() == Kinship.Tie.SYNONYM
            && kinship.similarity() >= SYNONYMOUS
            && (own.isEmpty() || theirs.isEmpty());
    return Optional.of(
        Answer.of(
            one,
            other,
            safe ? Ground.SYNONYMS : Ground.KINSHIP,
            Math.min(kinship.similarity(), safe ? 1 : SYNONYMOUS)));
  }

  private static List<Meaning> meaningsAt(Reading reading, Node node) {
    return reading.matches().stream()
        .filter(match -> match.nodes().contains(node.leaf()))
        .map(Match::meaning)
        .toList();
  }
}
