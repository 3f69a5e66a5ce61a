package dev.paramine.core.events.headlines;

import dev.paramine.core.analysis.text.Words;
import dev.paramine.core.knowledge.encoder.WordVectors;
import dev.paramine.core.knowledge.lexicon.Lexicon;
import dev.paramine.core.knowledge.lexicon.PartOfSpeech;
import dev.paramine.core.store.state.Memo;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The words of a text that tell one subject from another, each weighted by how rare it is in
 * English. Rarity among the articles would make every pair depend on all of them.
 */
public final class Keywords {
  /** Cutting words here makes most inflected and derived forms equal, in English and French. */
  private static final int STEM = 6;

  private static final Pattern WORD =
      Pattern.compile(
          "(?:\\p{Lu}\\.){2,}|\\d+(?:[.,]\\d+)*|\\p{L}[\\p{L}\\p{N}\\p{M}]*+(?:['’]t\\b)?");
  private static final Pattern ACCENTS = Pattern.compile("\\p{M}");
  private static final Pattern ENDING = Pattern.compile("(?<=\\p{L}{3})(ing|ed|ees?|es|e|s|x)$");
  private static final Set<String> FRENCH = Titles.WORDS.get("french");
  private static final Set<String> INITIALS = Titles.WORDS.get("initials");
  private static final Memo<String, Keyword> KNOWN = new Memo<>(Keywords::read);

  private final List<Keyword> all;
  private final int[] hashes;
  private final long squaredNorm;

  /**
   * One of them.
   *
   * @param stem empty for a word that is no keyword
   * @param weight from 1 for the commonest words to about 60 for names and the rarest
   */
  public record Keyword(String word, String stem, int weight) {}

  private Keywords(List<Keyword> all) {
    this.all = all;
    hashes = new int[all.size()];
    long sum = 0;
    for (int at = 0; at < hashes.length; at++) {
      Keyword keyword = all.get(at);
      hashes[at] = keyword.stem.hashCode();
      sum += (long) keyword.weight * keyword.weight;
    }
    squaredNorm = sum;
  }

  /** Those of a text, each stem once. */
  public static Keywords of(String text) {
    return of(scan(text));
  }

  /** Those among some words, each stem once. */
  public static Keywords of(List<Keyword> words) {
    Map<Integer, Keyword> found = new TreeMap<>();
    for (Keyword word : words) {
      if (!word.stem.isEmpty()) {
        found.putIfAbsent(word.stem.hashCode(), word);
      }
    }
    return new Keywords(List.copyOf(found.values()));
  }

  /** All the words of a text, with those that are no keywords. */
  public static List<Keyword> scan(String text) {
    List<Keyword> words = new ArrayList<>();
    for (Matcher word = WORD.matcher(text); word.find(); ) {
      words.add(KNOWN.get(word.group()));
    }
    return words;
  }

  /** Whether two texts have the same words, in any case and with any marks. */
  static boolean haveSameWords(String one, String other) {
    Matcher own = WORD.matcher(one);
    Matcher theirs = WORD.matcher(other);
    while (own.find()) {
      if (!theirs.find() || !plain(own.group()).equals(plain(theirs.group()))) {
        return false;
      }
    }
    return !theirs.find();
  }

  /** The stems of a text's keywords, as they stand in it. */
  public static List<String> stems(String text) {
    return stems(scan(text));
  }

  /** The stems of the keywords among some words. */
  public static List<String> stems(List<Keyword> words) {
    List<String> stems = new ArrayList<>(words.size());
    for (Keyword word : words) {
      if (!word.stem.isEmpty()) {
        stems.add(word.stem);
      }
    }
    return stems;
  }

  /** What a word's forms have in common; empty for a function word. */
  public static String stem(String word) {
    return KNOWN.get(word).stem;
  }

  private static String plain(String word) {
    String lower = word.toLowerCase(Locale.ROOT);
    return Character.isDigit(word.charAt(0)) ? lower.replace(",", "") : lower.replace(".", "");
  }

  private static Keyword read(String written) {
    String word = plain(written);
    boolean initials = INITIALS.contains(written.replace(".", ""));
    boolean number = Character.isDigit(word.charAt(0));
    if (!initials
        && !number
        && (word.length() < 2
            || word.endsWith("'t")
            || word.endsWith("’t")
            || Words.isFunctionWord(word)
            || FRENCH.contains(word))) {
      return new Keyword(word, "", 0);
    }
    Lexicon lexicon = Lexicon.builtIn();
    String base = lexicon.isPastForm(word) ? lexicon.base(word, PartOfSpeech.VERB, true) : word;
    int rank =
        lexicon.lookUp(word).lemmas().stream().mapToInt(WordVectors::rank).min().orElseThrow();
    String bare = ACCENTS.matcher(Normalizer.normalize(base, Normalizer.Form.NFD)).replaceAll("");
    String stem = ENDING.matcher(bare).replaceFirst("");
    return new Keyword(
        word,
        number ? word : stem.substring(0, Math.min(STEM, stem.length())),
        (int) Math.round(10 * StrictMath.log(2 + (number || initials ? 1000 : rank) / 30.0)));
  }

  /** Each of them, in a fixed order. */
  public List<Keyword> all() {
    return all;
  }

  /** Whether it has one with this stem. */
  public boolean has(String stem) {
    return Arrays.binarySearch(hashes, stem.hashCode()) >= 0;
  }

  /** How many the other has too. */
  public int shared(Keywords other) {
    return (int) all.stream().filter(keyword -> other.has(keyword.stem)).count();
  }

  /** From 0 to 1. */
  public double cosine(Keywords other) {
    long product = 0;
    for (int i = 0, j = 0; i < hashes.length && j < other.hashes.length; ) {
      if (hashes[i] == other.hashes[j]) {
        product += (long) all.get(i++).weight * other.all.get(j++).weight;
      } else if (hashes[i] < other.hashes[j]) {
        i++;
      } else {
        j++;
      }
    }
    return product == 0 ? 0 : product / Math.sqrt((double) squaredNorm * other.squaredNorm);
  }
}
