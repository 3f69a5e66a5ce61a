package dev.paramine.core.analysis.parse;

import dev.paramine.core.analysis.entities.Mention;
import dev.paramine.core.analysis.values.ValueType;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A word, a mark, a name or a value of a sentence.
 *
 * @param text the sentence's own characters from {@code start} to {@code end}
 * @param mention null for a word or a mark
 */
public record Leaf(String text, int start, int end, @Nullable Mention mention) {
  private static final Pattern WORD =
      Pattern.compile(
          """
          (?iu)\\p{L}+?(?=n['’]t END)|n['’]t END|['’](?:s|d|ll|re|ve|m) END|can(?=not END)|(?:\\p{L}\\.){2,}\
          |(?:re|co|ex|non|pre|anti|semi)-\\p{Ll}{2,}|nos?\\.(?= ?$| ?\\d)|(?:north|south)-(?:east|west)\\p{L}*|[\\p{L}\\p{N}][\\p{L}\\p{M}\\p{N}]*\
          |\\.{2,}|-{2,}|[^\\s\\p{Z}]"""
              // What "\b" takes for a word differs between versions of Java.
              .replace(" END", "(?![\\p{L}\\p{M}\\p{N}])"));

  /** Cuts a sentence into leaves. How the text between two mentions is cut depends on it alone. */
  public static List<Leaf> of(String sentence, List<Mention> mentions) {
    List<Leaf> leaves = new ArrayList<>();
    Matcher word = WORD.matcher(sentence);
    int at = 0;
    for (Mention mention : mentions) {
      addWords(sentence, at, mention.start(), word, leaves);
      at = mention.end();
      leaves.add(new Leaf(sentence.substring(mention.start(), at), mention.start(), at, mention));
    }
    addWords(sentence, at, sentence.length(), word, leaves);
    return leaves;
  }

  private static void addWords(String sentence, int from, int to, Matcher word, List<Leaf> leaves) {
    int at = from;
    while (at < to) {
      if (sentence.charAt(at) == ' ') {
        at++;
        continue;
      }
      int end = plainEnd(sentence, at, to);
      if (end == at) {
        if (!word.region(at, to).find()) {
          return;
        }
        at = word.start();
        end = word.end();
      }
      leaves.add(new Leaf(sentence.substring(at, end), at, end, null));
      at = end;
    }
  }

  /** The end of a leaf that is so plain that it needs no pattern, as most are; else its start. */
  private static int plainEnd(String sentence, int start, int limit) {
    int end = start;
    while (end < limit && sentence.charAt(end) <= 'z' && Character.isLetter(sentence.charAt(end))) {
      end++;
    }
    char next = end < limit ? sentence.charAt(end) : ' ';
    if (end == start) {
      return next == ',' || (next == '.' && end + 1 == limit) ? end + 1 : start;
    }
    boolean closed = next == ' ' || next == ',' || (next == '.' && end - start > "nos".length());
    return closed && !sentence.regionMatches(true, start, "cannot", 0, "cannot".length())
        ? end
        : start;
  }

  /** Whether it is a name or a value. */
  public boolean isSlot() {
    return mention != null;
  }

  /** Whether it is a name. A code, such as "U2", is read as one. */
  public boolean isName() {
    return mention != null && (mention.value() == null || mention.value() == ValueType.CODE);
  }

  /** Whether it is a value of this type. */
  public boolean is(ValueType type) {
    return mention != null && mention.value() == type;
  }

  /** A word in lower case with a straight apostrophe, or a slot's kind: "[name]", "[date]". */
  public String form() {
    if (mention == null) {
      return formOf(text);
    }
    return mention.value() == null || isName() ? "[name]" : "[" + mention.value().label() + "]";
  }

  static String formOf(String word) {
    return word.toLowerCase(Locale.ROOT).replace('’', '\'');
  }
}
