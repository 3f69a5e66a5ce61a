package dev.paramine.core.events.headlines;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import dev.paramine.core.analysis.text.Words;
import dev.paramine.core.knowledge.lexicon.Lexicon;
import dev.paramine.core.knowledge.taxonomy.Sense;
import dev.paramine.core.knowledge.taxonomy.Taxonomy;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Gives a title the capitals of a sentence, so that they mark its names. */
public final class Casing {
  private static final Pattern WORD =
      Pattern.compile("(?<![\\p{L}\\p{N}.])\\p{L}{2,}+|(?<= )A(?= )");

  private static final int CACHED = 4_000;

  /** For a text, how it spells each word within a sentence, by its lower case. */
  private static final LoadingCache<String, Map<String, String>> SPELLINGS =
      Caffeine.newBuilder().executor(Runnable::run).maximumSize(CACHED).build(Casing::spellings);

  private final List<String> texts;

  /** Learns from the texts about one event. The earlier ones count for more. */
  public Casing(List<String> texts) {
    this.texts = texts;
  }

  private static Map<String, String> spellings(String text) {
    Map<String, String> spellings = new HashMap<>();
    if (!Titles.isCapitalized(text)) {
      WORD.matcher(text)
          .results()
          .filter(word -> !opens(text, word) && !isShouted(word.group()))
          .forEach(word -> spellings.putIfAbsent(lower(word.group()), word.group()));
    }
    return spellings;
  }

  private @Nullable String known(String lower) {
    for (String text : texts) {
      String spelling = SPELLINGS.get(text).get(lower);
      if (spelling != null) {
        return spelling;
      }
    }
    return null;
  }

  /** The title with small letters for its ordinary words. */
  public String of(String title) {
    boolean capitalized = Titles.isCapitalized(title);
    String cased =
        WORD.matcher(title)
            .replaceAll(
                word ->
                    Matcher.quoteReplacement(
                        capitalized || opens(title, word) || isShouted(word.group())
                            ? spelling(word.group())
                            : word.group()));
    return cased.substring(0, 1).toUpperCase(Locale.ROOT) + cased.substring(1);
  }

  private String spelling(String word) {
    String lower = lower(word);
    if (word.length() > 1 && !isShouted(word) && !word.substring(1).equals(lower.substring(1))) {
      return word;
    }
    String known = known(lower);
    if (Words.isFunctionWord(lower) && !word.equals(known)) {
      return lower;
    } else if (known != null) {
      return known;
    }
    return isOrdinary(word) ? lower : word;
  }

  private static boolean isOrdinary(String word) {
    Lexicon lexicon = Lexicon.builtIn();
    List<Sense> senses = Taxonomy.wordNet().senses(word);
    return lexicon.lookUp(word).isCommon()
        && !lexicon.isProperAdjective(word)
        && senses.stream().noneMatch(sense -> sense.basic().label().equals("country"));
  }

  /** "HUGE", but not "NATO". */
  private static boolean isShouted(String word) {
    return word.length() > 3
        && word.chars().allMatch(Character::isUpperCase)
        && Lexicon.builtIn().lookUp(word).isCommon();
  }

  private static boolean opens(String text, MatchResult word) {
    int at = word.start();
    while (at > 0 && " '\"‘“".indexOf(text.charAt(at - 1)) >= 0) {
      at--;
    }
    return at == 0 || ":?!".indexOf(text.charAt(at - 1)) >= 0;
  }

  private static String lower(String word) {
    return word.toLowerCase(Locale.ROOT);
  }
}
