package dev.paramine.core.facts.words;

import dev.paramine.core.knowledge.lexicon.Lexeme;
import dev.paramine.core.knowledge.lexicon.Lexicon;
import dev.paramine.core.knowledge.lexicon.PartOfSpeech;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** The name of a predicate, such as "birth place", as evidence of what its wordings should say. */
public final class Label {
  private static final Pattern BRACKETS = Pattern.compile("\\(.*\\)");

  /** Names clip long words, as "metro" does "metropolitan". */
  private static final int SHORTEST_CLIPPING = 5;

  private final List<String> words;
  private final List<String> needed;
  private final boolean noun;

  /** Reads a name in words. */
  public Label(String text) {
    words = English.words(text).stream().filter(word -> !English.isGrammatical(word)).toList();
    List<String> telling =
        English.words(BRACKETS.matcher(text).replaceAll("")).stream()
            .filter(word -> words.contains(word) && Unit.of(word) == null)
            .toList();
    List<String> proper = telling.stream().filter(word -> !English.is("formal", word)).toList();
    needed = proper.isEmpty() ? telling : proper;
    String last = English.lower(English.lastWord(text));
    noun =
        !English.isGrammatical(last) && !Lexicon.builtIn().isPastForm(last) && !last.endsWith("s");
  }

  /** Whether it ends in a singular noun, and not as "owns" and "member of" do. */
  public boolean isNoun() {
    return noun;
  }

  /** Those of a wording's words that are this name's, or forms or synonyms of them. */
  public Set<String> accountsFor(List<String> wording) {
    Set<String> accounted = new HashSet<>();
    words.forEach(word -> accounted.addAll(saying(word, wording)));
    return accounted;
  }

  /** Whether a wording's words say all of this name that matters. */
  public boolean isSaidBy(List<String> wording) {
    return !needed.isEmpty() && needed.stream().noneMatch(word -> saying(word, wording).isEmpty());
  }

  /** Whether they have its last word that matters, as "a member of" has that of "band member". */
  public boolean hasHead(List<String> wording) {
    return !needed.isEmpty() && !saying(needed.get(needed.size() - 1), wording).isEmpty();
  }

  /** Whether it is these words, in any order. */
  public boolean isMadeOf(List<String> some) {
    return needed.size() == some.size() && needed.containsAll(some);
  }

  /**
   * Whether it is another name after light words, as "location city" is and "former member" is not.
   */
  public boolean restates(Label other) {
    int extra = needed.size() - other.needed.size();
    return extra > 0
        && !other.needed.isEmpty()
        && needed.subList(extra, needed.size()).equals(other.needed)
        && needed.subList(0, extra).stream()
            .allMatch(
                word -> English.list("light").stream().anyMatch(light -> areAkin(word, light)));
  }

  /** Whether they have that very word, and no mere relative of it. */
  public boolean endsAs(List<String> wording) {
    return !needed.isEmpty() && wording.contains(needed.get(needed.size() - 1));
  }

  /**
   * Whether they leave out a word such as "largest", "former", "2nd" or a name, and so say less.
   */
  public boolean lacksQualifier(List<String> wording) {
    return needed.stream()
        .filter(word -> saying(word, wording).isEmpty())
        .map(Lexicon.builtIn()::lookUp)
        .anyMatch(word -> word.canBe(PartOfSpeech.ADJECTIVE) || !word.isCommon());
  }

  /** "Birthplace" says both words of "birth place", and "full name" says "fullname". */
  private List<String> saying(String own, List<String> wording) {
    int at = words.indexOf(own);
    List<String> saying = new ArrayList<>();
    for (int i = 0; i < wording.size(); i++) {
      String word = wording.get(i);
      if (areAkin(own, word)
          || (at > 0 && word.equals(words.get(at - 1) + own))
          || (at + 1 < words.size() && word.equals(own + words.get(at + 1)))) {
        saying.add(word);
      } else if (i > 0 && own.equals(wording.get(i - 1) + word)) {
        saying.addAll(wording.subList(i - 1, i + 1));
      }
    }
    return saying;
  }

  private static boolean areAkin(String own, String word) {
    Lexeme one = Lexicon.builtIn().lookUp(own);
    Lexeme other = Lexicon.builtIn().lookUp(word);
    return one.isFormOf(other)
        || (own.length() >= SHORTEST_CLIPPING
            && word.length() >= 2 * own.length()
            && word.startsWith(own))
        || (one.isSynonymOf(other) && !one.isOppositeOf(other));
  }
}
