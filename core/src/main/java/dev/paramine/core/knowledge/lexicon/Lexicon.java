package dev.paramine.core.knowledge.lexicon;

import dev.paramine.core.knowledge.lists.WordLists;
import dev.paramine.core.store.packs.IntLists;
import dev.paramine.core.store.packs.Pack;
import dev.paramine.core.store.packs.PackFormat;
import dev.paramine.core.store.packs.StringTable;
import dev.paramine.core.store.state.Memo;
import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Looks up the ordinary words of English. Names are the taxonomy's business. Thread-safe. */
public final class Lexicon {
  /** The format of the built-in pack. */
  public static final PackFormat FORMAT = new PackFormat("lexicon", 1);

  private static final Set<String> UNCHANGED_IN_THE_PAST =
      WordLists.of(Lexicon.class, "verbs.txt").get("unchanged");

  private final StringTable keys;
  private final IntLists bases;
  private final IntLists synsets;
  private final IntLists relatives;
  private final IntLists opposites;
  private final Memo<String, Lexeme> lexemes;

  /** Each entry's commonest synset in the high half and its key in the low, sorted. */
  private final long[] byCommonestSense;

  private final Memo<Use, List<Integer>> knownBases =
      new Memo<>(use -> readBases(use.word, use.partOfSpeech));

  private record Use(String word, PartOfSpeech partOfSpeech) {}

  private static final class BuiltIn {
    static final Lexicon LEXICON = new Lexicon(Pack.builtIn(Lexicon.class, FORMAT));
  }

  private Lexicon(Pack pack) {
    keys = new StringTable(pack.section("keys"));
    bases = new IntLists(pack.section("bases"));
    synsets = new IntLists(pack.section("synsets"));
    relatives = new IntLists(pack.section("relatives"));
    opposites = new IntLists(pack.section("opposites"));
    LongBuffer sorted = pack.section("by-commonest-sense").asLongBuffer();
    byCommonestSense = new long[sorted.remaining()];
    sorted.get(byCommonestSense);
    lexemes = new Memo<>(this::read);
  }

  /** The lexicon that the build made from WordNet. */
  public static Lexicon builtIn() {
    return BuiltIn.LEXICON;
  }

  /** Looks up a word in any inflection and letter case. */
  public Lexeme lookUp(String word) {
    return lexemes.get(word.toLowerCase(Locale.ROOT));
  }

  /** The base forms whose commonest sense is one of a lower-case word's two commonest. */
  public List<String> synonyms(String word) {
    List<String> found = new ArrayList<>();
    for (PartOfSpeech partOfSpeech : PartOfSpeech.values()) {
      for (int base : basesOf(word, partOfSpeech)) {
        Arrays.stream(synsets.get(base)).limit(2).forEach(synset -> addMembers(synset, found));
      }
    }
    return found;
  }

  private void addMembers(long synset, List<String> found) {
    int at = Arrays.binarySearch(byCommonestSense, synset << Integer.SIZE);
    for (at = at < 0 ? -at - 1 : at;
        at < byCommonestSense.length && byCommonestSense[at] >> Integer.SIZE == synset;
        at++) {
      found.add(form((int) byCommonestSense[at]));
    }
  }

  /** Whether a lower-case word can be a verb's past tense or past participle. */
  public boolean isPastForm(String word) {
    return UNCHANGED_IN_THE_PAST.contains(word)
        || (!word.endsWith("s")
            && !word.endsWith("ing")
            && basesOf(word, PartOfSpeech.VERB).stream()
                .anyMatch(base -> !form(base).equals(word)));
  }

  /** A lower-case noun's singular, the one with the most senses; null if it is no noun. */
  public @Nullable String singular(String word) {
    List<Integer> found = basesOf(word, PartOfSpeech.NOUN);
    return found.stream()
        .max(Comparator.comparingInt(key -> synsets.get(key).length))
        .map(this::form)
        .orElse(null);
  }

  /**
   * A lower-case word's base form as one part of speech, or else the word itself.
   *
   * @param inflected whether it is known to be, so that "found" is "find" and not "found"
   */
  public String base(String word, PartOfSpeech partOfSpeech, boolean inflected) {
    return basesOf(word, partOfSpeech).stream()
        .map(this::form)
        .min(Comparator.comparing(base -> base.equals(word) == inflected))
        .orElse(word);
  }

  /** Whether a word is an adjective that is spelt with a capital, as "Dutch" is. */
  public boolean isProperAdjective(String word) {
    return Character.isUpperCase(word.charAt(0))
        && keys.indexOf(PartOfSpeech.ADJECTIVE.key(word)).isPresent();
  }

  private Lexeme read(String word) {
    Map<PartOfSpeech, String> firstBases = new EnumMap<>(PartOfSpeech.class);
    Set<String> lemmas = new HashSet<>(Set.of(word));
    Set<Integer> senses = new HashSet<>();
    Set<String> related = new HashSet<>();
    Set<String> opposed = new HashSet<>();
    for (PartOfSpeech partOfSpeech : PartOfSpeech.values()) {
      for (int base : readBases(word, partOfSpeech)) {
        firstBases.putIfAbsent(partOfSpeech, form(base));
        lemmas.add(form(base));
        Arrays.stream(synsets.get(base)).forEach(senses::add);
        Arrays.stream(relatives.get(base)).forEach(key -> related.add(form(key)));
        Arrays.stream(opposites.get(base)).forEach(key -> opposed.add(form(key)));
      }
    }
    return new Lexeme(
        Map.copyOf(firstBases),
        Set.copyOf(lemmas),
        Set.copyOf(senses),
        Set.copyOf(related),
        Set.copyOf(opposed));
  }

  /** The listed bases of the word, then the first base that a regular ending leads to. */
  private List<Integer> readBases(String word, PartOfSpeech partOfSpeech) {
    List<Integer> found = new ArrayList<>();
    keys.indexOf(partOfSpeech.key(word))
        .ifPresent(key -> Arrays.stream(bases.get(key)).forEach(found::add));
    for (String base : partOfSpeech.possibleBases(word)) {
      OptionalInt key = keys.indexOf(partOfSpeech.key(base));
      if (key.isPresent() && synsets.get(key.getAsInt()).length > 0) {
        found.add(key.getAsInt());
        break;
      }
    }
    return List.copyOf(found);
  }

  private List<Integer> basesOf(String word, PartOfSpeech partOfSpeech) {
    return knownBases.get(new Use(word, partOfSpeech));
  }

  private String form(int key) {
    String formAndPartOfSpeech = keys.get(key);
    return formAndPartOfSpeech.substring(0, formAndPartOfSpeech.lastIndexOf(' '));
  }
}
