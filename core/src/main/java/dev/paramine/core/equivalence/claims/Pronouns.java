package dev.paramine.core.equivalence.claims;

import static dev.paramine.core.analysis.parse.Forms.isAny;

import dev.paramine.core.analysis.parse.Pos;
import dev.paramine.core.analysis.parse.Tree;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What a template's pronouns tell of whom it is about. */
public final class Pronouns {
  private Pronouns() {}

  /** The possessive pronoun before one of some nouns; empty if there is none. */
  public static String owner(Tree tree, Set<Integer> nouns) {
    return nouns.stream()
        .sorted()
        .flatMap(noun -> tree.children(noun).stream())
        .filter(at -> tree.pos(at) == Pos.PRPS)
        .map(tree::form)
        .findFirst()
        .orElse("");
  }

  /** Whether possessive pronouns are all of the third person. */
  public static boolean areOfOthers(String... owners) {
    return Stream.of(owners).noneMatch(owner -> isAny(owner, "my", "our", "your"));
  }

  /** "His" if it has a form of "he", and "her" if one of "she". */
  public static Set<String> personal(Tree tree) {
    return IntStream.range(0, tree.size())
        .mapToObj(tree::form)
        .filter(form -> isAny(form, "he", "him", "his", "himself", "she", "her", "herself"))
        .map(form -> isAny(form, "she", "her", "herself") ? "her" : "his")
        .collect(Collectors.toSet());
  }
}
