package dev.paramine.core.rephrasing;

import dev.paramine.core.alignment.Comparison;
import dev.paramine.core.alignment.WordAlignment;
import dev.paramine.core.wording.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * What one template says and another does not. The verifier lets a pair differ in a detail, but a
 * detail that was true of a mined sentence is not true of the user's.
 *
 * @param omits words of the first that nothing in the second answers
 * @param adds the reverse
 */
record Difference(List<String> omits, List<String> adds) {
  private static final double ANSWERED = 0.85;

  /** Words that only hold a sentence together. The verifier weighs the roles that they mark. */
  private static final Set<String> GLUE =
      Set.of(
          ("a an the am is are was were be been being has have had do does did 's s of in on at to by"
                  + " for from with as into and that which who there located situated total titled"
                  + " entitled called named")
              .split(" "));

  private static final List<Set<String>> PRONOUNS =
      List.of(
          Set.of("he", "him", "his"),
          Set.of("she", "her"),
          Set.of("it", "its"),
          Set.of("they", "them", "their"));

  static Difference of(WordAlignment words) {
    return new Difference(unanswered(words.a(), words.b()), unanswered(words.b(), words.a()));
  }

  /** Whether two templates have one tense, and neither says more than the other. */
  static boolean isNone(String a, String b) {
    Comparison comparison = Comparison.of(a, b);
    return of(comparison.words()).size() == 0
        && Tense.of(a) == Tense.of(b)
        && comparison.objections().isEmpty();
  }

  static boolean isGlue(String word) {
    return GLUE.contains(word);
  }

  int size() {
    return omits.size() + adds.size();
  }

  private static List<String> unanswered(
      List<WordAlignment.Match> side, List<WordAlignment.Match> other) {
    List<String> words = new ArrayList<>();
    for (WordAlignment.Match match : side) {
      Term term = match.term();
      if (term.is(Term.Kind.SLOT)
          || term.is(Term.Kind.MARK)
          || match.similarity() >= ANSWERED
          || isGlue(term.text())) {
        continue;
      }
      if (term.isContent() || other.stream().noneMatch(its -> isSame(term, its.term()))) {
        words.add(term.text());
      }
    }
    return List.copyOf(words);
  }

  private static boolean isSame(Term one, Term other) {
    return other.is(one.text())
        || PRONOUNS.stream()
            .anyMatch(forms -> forms.contains(one.text()) && forms.contains(other.text()));
  }
}
