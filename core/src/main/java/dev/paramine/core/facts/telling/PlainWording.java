package dev.paramine.core.facts.telling;

import dev.paramine.core.facts.graph.Term;
import dev.paramine.core.facts.lexicon.Entry;
import dev.paramine.core.facts.words.English;
import dev.paramine.core.facts.words.Unit;
import dev.paramine.core.knowledge.lexicon.Lexeme;
import dev.paramine.core.knowledge.lexicon.Lexicon;
import dev.paramine.core.knowledge.lexicon.PartOfSpeech;
import dev.paramine.core.knowledge.words.Inflections;
import dev.paramine.core.rephrasing.filling.Trait;
import dev.paramine.core.statements.templates.TemplateText;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Makes a wording from a predicate's name, for a fact that the lexicon has none for. */
final class PlainWording {
  static final String TYPE = "http://www.w3.org/1999/02/22-rdf-syntax-ns#type";

  private static final Pattern COUNT = Pattern.compile("(?:number of|num) (\\p{L}+(?: \\p{L}+)?s)");

  private PlainWording() {}

  /**
   * "The birth place of [subject] is [object].", or "[subject] was founded by [object]."
   *
   * @param dated whether the object can be a date
   * @param counted whether it can be a number without a unit
   */
  static Entry of(Term predicate, boolean dated, boolean counted) {
    String label = English.spaced(predicate.text());
    List<String> words = English.words(label);
    Matcher count = COUNT.matcher(label);
    if (predicate.id().equals(TYPE)) {
      return entry(predicate, "", " is a ", ".");
    } else if (counted && count.matches()) {
      return entry(predicate, "", " has ", " " + count.group(1) + ".");
    } else if (words.isEmpty()) {
      return ofNoun(predicate, label);
    }
    String first = words.get(0);
    boolean open = English.is("prepositions", words.get(words.size() - 1));
    if (words.size() > 1 && English.is("auxiliaries", first)) {
      return ofClause(predicate, words, open, dated);
    }
    Lexeme lexeme = Lexicon.builtIn().lookUp(first);
    boolean verb = lexeme.canBe(PartOfSpeech.VERB);
    boolean past = verb && Lexicon.builtIn().isPastForm(first) && (first.endsWith("ed") || open);
    boolean placed = words.size() > 1 && English.is("prepositions", words.get(1));
    if (past && (placed || words.size() == 1)) {
      String verbs = (isActive(first, words, dated) ? " " : dated ? " was " : " is ") + label;
      return entry(predicate, "", verbs + (dated && !open ? " in " : " "), ".");
    } else if (verb
        && first.endsWith("s")
        && (open ? !label.endsWith(" of") : words.size() == 1 && isMostlyVerb(first))) {
      return entry(predicate, "", " " + label + " ", ".");
    } else if (open && English.isBareVerb(first)) {
      String verbs = Inflections.present(first) + label.substring(first.length());
      return entry(predicate, "", " " + verbs + " ", ".");
    } else if (open) {
      boolean noun = label.endsWith(" of") && !first.equals("part");
      return entry(
          predicate,
          "",
          (!noun ? " is " : Trait.VOWEL.isIn(label) ? " is an " : " is a ") + label + " ",
          ".");
    }
    return ofNoun(predicate, label);
  }

  /** "Influenced" and "served as" take no "is", but "influenced by" and "established" do. */
  private static boolean isActive(String participle, List<String> words, boolean dated) {
    return English.is("intransitive", participle) || (words.size() == 1 && !dated);
  }

  private static boolean isMostlyVerb(String word) {
    return English.is("relating verbs", word)
        || !Lexicon.builtIn().lookUp(word).canBe(PartOfSpeech.NOUN);
  }

  /** "Has author" names an author, but "is part of" and "has to its north" are clauses. */
  private static Entry ofClause(Term predicate, List<String> words, boolean open, boolean dated) {
    String label = English.spaced(predicate.text());
    String rest = label.substring(label.indexOf(' ') + 1);
    if (words.get(0).equals("has") && !open && !English.isGrammatical(words.get(1))) {
      return ofNoun(predicate, rest);
    } else if (words.get(0).equals("is") && !open) {
      return entry(predicate, "That ", " is " + rest + " is ", ".");
    }
    return entry(predicate, "", " " + label + (dated && !open ? " in " : " "), ".");
  }

  private static Entry ofNoun(Term predicate, String noun) {
    int of = noun.indexOf(" of ");
    String head = English.lastWord(of < 0 ? noun : noun.substring(0, of));
    boolean plural = English.isPlural(head) && Unit.of(head) == null;
    return entry(predicate, "The " + noun + " of ", plural ? " include " : " is ", ".");
  }

  private static Entry entry(Term predicate, String before, String between, String after) {
    List<String> literals =
        Stream.of(before, between, after).map(text -> text.replaceAll("\\p{Cc}", " ")).toList();
    return Entry.of(
        predicate.id(),
        new TemplateText(literals, List.of(Entry.SUBJECT, Entry.object(0))).write());
  }
}
