package dev.paramine.core.facts.words;

import dev.paramine.core.knowledge.lexicon.Lexeme;
import dev.paramine.core.knowledge.lexicon.Lexicon;
import dev.paramine.core.knowledge.lexicon.PartOfSpeech;
import dev.paramine.core.knowledge.lists.WordLists;
import dev.paramine.core.knowledge.words.Inflections;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The word lists of {@code words.txt}. */
public final class English {
  private static final WordLists FILE = WordLists.of(English.class, "words.txt");
  private static final Set<String> GRAMMATICAL =
      Stream.of("articles", "auxiliaries", "prepositions", "links")
          .flatMap(list -> FILE.get(list).stream())
          .collect(Collectors.toUnmodifiableSet());
  private static final Pattern WORD =
      Pattern.compile("['’]s(?![\\p{L}\\p{N}])|[\\p{L}\\p{M}\\p{N}]+");

  private static final Pattern RUN_TOGETHER =
      Pattern.compile(
          "\\b(\\p{Ll}{4,})(?=\\p{Ll}{4})(" + String.join("|", FILE.get("formal")) + ")\\b");

  private English() {}

  /** One list. */
  public static Set<String> list(String name) {
    return FILE.get(name);
  }

  /** Whether a list has a word, in whatever case that is. */
  public static boolean is(String list, String word) {
    return FILE.get(list).contains(lower(word));
  }

  /** Whether a word in small letters only holds a sentence together. */
  public static boolean isGrammatical(String word) {
    return GRAMMATICAL.contains(word);
  }

  /** Finds the words of a text. A possessive ending is a word. */
  public static Matcher matcher(String text) {
    return WORD.matcher(text);
  }

  /** The words of a text, in small letters. */
  public static List<String> words(String text) {
    return matcher(text).results().map(word -> lower(word.group()).replace('’', '\'')).toList();
  }

  /** In small letters. */
  public static String lower(String text) {
    return text.toLowerCase(Locale.ROOT);
  }

  /** Whether a small letter comes first. */
  public static boolean startsSmall(String text) {
    return !text.isEmpty() && Character.isLowerCase(text.charAt(0));
  }

  /** With a capital first. */
  public static String capitalised(String text) {
    return text.isEmpty() ? text : Character.toUpperCase(text.charAt(0)) + text.substring(1);
  }

  /** With a small letter first. */
  public static String uncapitalised(String text) {
    return text.isEmpty() ? text : Character.toLowerCase(text.charAt(0)) + text.substring(1);
  }

  /** What follows the last space. */
  public static String lastWord(String text) {
    return text.substring(text.lastIndexOf(' ') + 1);
  }

  /** With a space in each word that was run together for the data's sake, as "shortname" was. */
  public static String spaced(String text) {
    return RUN_TOGETHER
        .matcher(text)
        .replaceAll(
            word ->
                !Lexicon.builtIn().lookUp(word.group()).isCommon()
                        && Lexicon.builtIn().lookUp(word.group(1)).isCommon()
                    ? "$1 $2"
                    : "$0");
  }

  /** A noun's plural, which it may be already. */
  public static String plural(String noun) {
    return isPlural(noun)
        ? noun
        : list("irregular plurals").stream()
            .map(WordLists::fields)
            .filter(pair -> noun.equals(pair.get(0)))
            .map(pair -> pair.get(1))
            .findFirst()
            .orElseGet(() -> Inflections.present(noun));
  }

  /** Whether a verb is the same after "was", as "broadcast" and "run" are. */
  public static boolean isOwnParticiple(String verb) {
    return Inflections.participle(verb, Inflections.past(verb, "")).equals(verb);
  }

  /** Whether a word can only be a verb without an ending, as "compete" can. */
  public static boolean isBareVerb(String word) {
    Lexeme lexeme = Lexicon.builtIn().lookUp(word);
    return lexeme.canBe(PartOfSpeech.VERB)
        && !lexeme.canBe(PartOfSpeech.NOUN)
        && !lexeme.canBe(PartOfSpeech.ADJECTIVE)
        && !isOwnParticiple(word)
        && Lexicon.builtIn().base(word, PartOfSpeech.VERB, true).equals(word);
  }

  /** Whether a word in small letters is a noun's plural. */
  public static boolean isPlural(String word) {
    return !Lexicon.builtIn().base(word, PartOfSpeech.NOUN, true).equals(word)
        && !word.endsWith("ss")
        && !is("singular in s", word);
  }
}
