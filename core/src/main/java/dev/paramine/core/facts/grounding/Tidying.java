package dev.paramine.core.facts.grounding;

import dev.paramine.core.analysis.parse.Dep;
import dev.paramine.core.analysis.parse.Pos;
import dev.paramine.core.analysis.parse.Tree;
import dev.paramine.core.facts.lexicon.Entry;
import dev.paramine.core.facts.words.English;
import dev.paramine.core.knowledge.lexicon.Lexicon;
import dev.paramine.core.knowledge.words.Inflections;
import dev.paramine.core.rephrasing.filling.Trait;
import dev.paramine.core.statements.templates.TemplateText;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Takes out of a wording what belongs to the names that it was seen with, and stray spaces. */
final class Tidying {
  private static final Pattern ARTICLE = Pattern.compile("(?i)(?<![\\p{L}-])the $");
  private static final Pattern OPENING_QUOTE = Pattern.compile("[\"“‘']$");
  private static final Pattern CLOSING_QUOTE = Pattern.compile("^([.,]?)[\"”’'](?!s\\b)");
  private static final Pattern ON = Pattern.compile("\\b(?:on|On)( the)? $");

  /** Before a date, as in "is established in". */
  private static final Pattern PRESENT_PASSIVE = Pattern.compile("(?<= )is(?= \\p{Ll}+ed in $)");

  private static final Pattern STRAY_CAPITAL =
      Pattern.compile(
          "(?<=(?:[Tt]he|'s| an?) )\\p{Lu}\\p{Ll}+(?= (?:is|was|of|in|for|at) (?!\\p{Lu}|the \\p{Lu}))");

  private static final Pattern BEFORE_INITIALS = Pattern.compile("(?<= )an? (?=(\\p{Lu}{2,}))");

  private static final Pattern PAST = Pattern.compile("\\b(\\p{Ll}+)ed\\b");

  private Tidying() {}

  /** "Broadcast" for "broadcasted". */
  private static String pastForm(MatchResult word) {
    String base = word.group(1);
    return Inflections.past(base, word.group()).equals(base) ? base : word.group();
  }

  static TemplateText of(Shape shape) {
    List<String> slots = shape.text().slots();
    List<String> literals = new ArrayList<>(shape.text().literals());
    Tree tree = shape.tree();
    int[] leaves = IntStream.range(0, tree.size()).filter(at -> tree.leaf(at).isSlot()).toArray();
    for (int i = 0; i < slots.size(); i++) {
      String before = literals.get(i);
      String after = literals.get(i + 1);
      if (OPENING_QUOTE.matcher(before).find() && CLOSING_QUOTE.matcher(after).find()) {
        before = before.substring(0, before.length() - 1);
        after = CLOSING_QUOTE.matcher(after).replaceFirst("$1");
      }
      String value = shape.valued().getOrDefault(slots.get(i), "");
      if (value.equals(Entry.DATE)) {
        before = ON.matcher(before).replaceFirst(on -> on.group().startsWith("O") ? "In " : "in ");
        before = PRESENT_PASSIVE.matcher(before).replaceFirst("was");
      } else if (value.isEmpty() && !describes(tree, leaves[i])) {
        before = ARTICLE.matcher(before).replaceFirst("");
      }
      literals.set(i, before);
      literals.set(
          i + 1,
          after
              .replace('’', '\'')
              .replaceFirst("^' ", "'s ")
              .replaceFirst("^\\.(?= \\p{Ll}|[,.'])", ""));
    }
    for (int i = 0; i < slots.size(); i++) {
      if (tree.dep(leaves[i]) == Dep.NSUBJ || tree.dep(leaves[i]) == Dep.NSUBJ_PASS) {
        literals.set(i + 1, singular(literals.get(i + 1), tree, leaves[i] + 1));
      }
    }
    literals.replaceAll(English::spaced);
    literals.replaceAll(text -> PAST.matcher(text).replaceAll(Tidying::pastForm));
    literals.replaceAll(
        text -> STRAY_CAPITAL.matcher(text).replaceAll(word -> English.lower(word.group())));
    literals.replaceAll(
        text -> text.replaceAll(" +(?=[ .,]|'s )", "").replaceAll(",(?=\\p{L})", ", "));
    literals.replaceAll(
        text ->
            BEFORE_INITIALS
                .matcher(text)
                .replaceAll(found -> Trait.VOWEL.isIn(found.group(1)) ? "an " : "a "));
    for (int i = 1; i < slots.size(); i++) {
      literals.set(i, literals.get(i).replaceFirst("^ (?=which |who |whose |where )", ", "));
    }
    literals.set(0, English.capitalised(literals.get(0)));
    literals.set(slots.size(), literals.get(slots.size()).replaceFirst("[ .,]*$", "") + ".");
    return new TemplateText(List.copyOf(literals), slots);
  }

  /** "Plays for" for "play for". Filling makes it a plural again where the name is one. */
  private static String singular(String after, Tree tree, int verb) {
    if (verb >= tree.size()
        || !after.startsWith(" " + tree.form(verb) + " ")
        || (tree.dep(verb) == Dep.COP
            && tree.pos(tree.head(verb)) == Pos.NNS
            && !tree.has(tree.head(verb), Dep.NUMMOD))) {
      return after;
    }
    String word = tree.form(verb);
    String singular =
        switch (word) {
          case "are" -> "is";
          case "were" -> "was";
          default ->
              tree.pos(verb) == Pos.VBP && !Lexicon.builtIn().isPastForm(word)
                  ? Inflections.present(word)
                  : word;
        };
    return " " + singular + after.substring(word.length() + 1);
  }

  /** As in "the [object] league", where the article is the noun's. */
  private static boolean describes(Tree tree, int slot) {
    return tree.head(slot) > slot
        && !tree.leaf(tree.head(slot)).isSlot()
        && (tree.dep(slot) == Dep.COMPOUND || tree.dep(slot) == Dep.AMOD);
  }
}
