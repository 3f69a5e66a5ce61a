package dev.paramine.core.phrases.contrasts;

import dev.paramine.core.knowledge.lexicon.Lexeme;
import dev.paramine.core.knowledge.lexicon.Lexicon;
import dev.paramine.core.phrases.language.Language;
import java.util.Collections;
import java.util.Set;
import java.util.function.Predicate;

/** Tells the English words that exclude each other, without their sentences. */
public final class Rivals {
  private Rivals() {}

  /** Such as "rises" and "slumps". */
  public static boolean areOpposites(String one, String other) {
    return exclude(one, other, Lists.Item::isOpposite)
        || Lexicon.builtIn().lookUp(one).isOppositeOf(Lexicon.builtIn().lookUp(other));
  }

  /** Such as "Monday" and "Tuesday". */
  public static boolean areAlternatives(String one, String other) {
    return exclude(one, other, item -> !item.isOpposite());
  }

  /** Whether any of these words is a negation, such as "not" or "never". */
  public static boolean negate(Set<String> words) {
    return !Collections.disjoint(Lists.of(Language.ENGLISH).get("negation"), words);
  }

  /** Whether any of these base forms may do the job of one, as "fail" does. */
  public static boolean mayNegate(Set<String> words) {
    return !Collections.disjoint(Lists.of(Language.ENGLISH).get("veiled negation"), words);
  }

  private static boolean exclude(String one, String other, Predicate<Lists.Item> kind) {
    Set<Lists.Item> own = items(one);
    Set<Lists.Item> theirs = items(other);
    return Collections.disjoint(own, theirs)
        && own.stream().filter(kind).anyMatch(item -> theirs.stream().anyMatch(item::excludes));
  }

  private static Set<Lists.Item> items(String word) {
    Lexeme lexeme = Lexicon.builtIn().lookUp(word);
    return Lists.of(Language.ENGLISH).itemsOf(lexeme.lemmas());
  }
}
