package dev.paramine.core.analysis.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import opennlp.tools.tokenize.TokenizerME;
import opennlp.tools.util.Span;
import org.jspecify.annotations.Nullable;

/**
 * Finds a sentence's tokens. Rules cut at quotes, brackets, commas, dashes and clitics; OpenNLP
 * decides about words with other marks inside, such as "Amazon.com" and "P!nk".
 */
final class Tokenizer {
  /** The model's time grows with the square of a word's length. */
  private static final int LONGEST_FOR_MODEL = 40;

  private static final int LONGEST_ABBREVIATION = 26;
  private static final Pattern ADDRESS =
      Pattern.compile("(?:https?://|www\\.)[^\\s\\p{Z}\"“”<>()\\[\\]]{0,2000}[\\p{Alnum}/]");
  private static final Pattern ELISION =
      Pattern.compile(
          "['’](?:\\d0s|\\d\\d(?!['’]|[.,:/]\\d| \\p{L}{1,20}['’](?!s))|[nN]['’]|(?:n|em|til)(?= ))(?![\\p{L}\\d])");
  private static final Pattern SLASHED =
      Pattern.compile("(?:\\p{Lu}{1,3}/\\p{Lu}{1,3}|k?m/[hs]|and/or)(?![\\p{L}\\d])");
  private static final Pattern SETTLED =
      Pattern.compile("[^.!$*@_+=]*+|\\p{L}?[\\d.,:/]++\\p{L}*+|.*\\.(?:com|org|net|gov|edu)");

  /** Loaded when a word first needs it, as few do. */
  private @Nullable TokenizerME model;

  /** Ordered spans that cover every character but white space. */
  List<Span> spans(String text) {
    List<Span> spans = new ArrayList<>();
    boolean quoted = false;
    int start = 0;
    while (start < text.length()) {
      char c = text.charAt(start);
      if (Chars.isSpace(c)) {
        start++;
      } else if (Chars.isWordAt(text, start)) {
        start = addWord(text, start, quoted, spans);
      } else {
        int end = markEnd(text, start);
        if (end == start + 1 && (c == '‘' || Chars.isApostrophe(c))) {
          quoted = !Chars.isWordAt(text, start - 1) && Chars.isWordAt(text, end);
        }
        spans.add(new Span(start, end));
        start = end;
      }
    }
    return spans;
  }

  /** Whether a token is the end of a contraction or a possessive "'s". */
  static boolean isClitic(String token) {
    if (token.length() < 2 || token.length() > 3) {
      return false;
    }
    return token.equalsIgnoreCase("n't")
        || (token.charAt(0) == '\''
            && Words.isIn("clitics", token.substring(1).toLowerCase(Locale.ROOT)));
  }

  private int addWord(String text, int start, boolean quoted, List<Span> spans) {
    int end = Chars.wordEnd(text, start);
    if (Chars.at(text, end) == ' ') {
      spans.add(new Span(start, end));
      return end;
    }
    int whole = Math.max(matchEnd(ADDRESS, text, start), matchEnd(SLASHED, text, start));
    if (whole > start) {
      spans.add(new Span(start, whole));
      return whole;
    }
    while (Chars.isWordAt(text, end + 1) && joins(text, start, end)) {
      end = Chars.wordEnd(text, end + 1);
    }
    if (end - start > 3 && isClitic(Chars.straighten(text.substring(end - 3, end)))) {
      spans.add(new Span(start, end - 3));
      spans.add(new Span(end - 3, end));
      return end;
    }
    int tail = tailEnd(text, start, end, quoted);
    if (tail > end) {
      spans.add(new Span(start, tail));
    } else {
      addPieces(text, start, end, spans);
    }
    return tail;
  }

  /** Whether the mark at an index, between two letters or digits, stays in the word. */
  private static boolean joins(String text, int start, int index) {
    boolean digitAfter = Character.isDigit(text.charAt(index + 1));
    boolean digits = digitAfter && Character.isDigit(text.charAt(index - 1));
    return switch (text.charAt(index)) {
      case '\'', '’' -> cliticEnd(text, index) == index;
      case ',' -> digits && isDigitGroup(text, index + 1);
      case ':', '/', '⁄' -> digits;
      case '.' -> digits || !endsAbbreviation(text, start, index);
      case '$', '+', '=' -> !digitAfter;
      case '&', '!', '*', '@', '_' -> true;
      default -> false;
    };
  }

  /** Three digits, or the two that precede them in "1,20,000". */
  private static boolean isDigitGroup(String text, int start) {
    int end = start;
    while (Character.isDigit(Chars.at(text, end))) {
      end++;
    }
    return end - start == 3
        || (end - start == 2
            && Chars.at(text, end) == ','
            && Chars.wordEnd(text, end + 1) == end + 4);
  }

  /** Finds the cut in "St.Louis", "No.1" and "J.R.Smith". */
  private static boolean endsAbbreviation(String text, int start, int dot) {
    if (dot - start > LONGEST_ABBREVIATION) {
      return false;
    }
    String word = text.substring(start, dot);
    char next = text.charAt(dot + 1);
    if (Character.isDigit(next)) {
      return Abbreviations.isCertain(word)
          || Abbreviations.isDoubtful(word)
          || Abbreviations.isLetter(word);
    }
    return Character.isUpperCase(next)
        && Chars.wordEnd(text, dot + 1) - dot > 3
        && (Abbreviations.isCertain(word) || Abbreviations.isLetter(word));
  }

  /** Takes in a last mark that belongs to the word: "Inc.", "US$", "C++", "Yahoo!", "Rockin'". */
  private static int tailEnd(String text, int start, int end, boolean quoted) {
    String word = text.substring(start, end);
    boolean capital = Chars.isCapitalised(word);
    boolean apart = !Chars.isWordAt(text, end + 1);
    if (capital && text.startsWith("++", end)) {
      return end + 2;
    }
    boolean belongs =
        switch (Chars.at(text, end)) {
          case '.' -> keepsDot(text, start, end);
          case '$' -> capital && word.length() <= 3;
          case '#' -> capital && word.length() == 1 && apart;
          case '!' -> capital && Chars.at(text, end + 1) == ' ' && Chars.isWordAt(text, end + 2);
          case '\'', '’' -> !quoted && apart && (word.endsWith("in") || word.equalsIgnoreCase("n"));
          default -> false;
        };
    return belongs ? end + 1 : end;
  }

  private static boolean keepsDot(String text, int start, int dot) {
    String word = text.substring(start, dot);
    int next = dot + 1;
    while (Chars.isCloser(Chars.at(text, next))
        || (next < text.length() && text.charAt(next) == ' ')) {
      next++;
    }
    boolean last = next == text.length();
    if (Abbreviations.isCertain(word)) {
      return !(last && word.equals("feat"));
    }
    if (last || text.startsWith("..", dot)) {
      return false;
    }
    return Abbreviations.isLetter(word)
        || (Abbreviations.isDoubtful(word) && !Character.isUpperCase(text.charAt(next)));
  }

  /** Adds a word as the model cuts it, but never cut between two letters or digits. */
  private void addPieces(String text, int start, int end, List<Span> spans) {
    String word = text.substring(start, end);
    int from = start;
    if (word.length() <= LONGEST_FOR_MODEL
        && !SETTLED.matcher(word).matches()
        && !Abbreviations.isCertain(word)) {
      model = model == null ? new TokenizerME(Models.tokens()) : model;
      for (Span piece : model.tokenizePos(Chars.straighten(word))) {
        int cut = start + piece.getEnd();
        if (cut < end && !(Chars.isWordAt(text, cut - 1) && Chars.isWordAt(text, cut))) {
          spans.add(new Span(from, cut));
          from = cut;
        }
      }
    }
    spans.add(new Span(from, end));
  }

  private static int markEnd(String text, int start) {
    char c = text.charAt(start);
    boolean afterWord = Chars.isWordAt(text, start - 1);
    if (Chars.isApostrophe(c)) {
      boolean attached = afterWord || ".!)".indexOf(Chars.at(text, start - 1)) >= 0;
      return Math.max(
          start + 1, attached ? cliticEnd(text, start) : matchEnd(ELISION, text, start));
    }
    int end = start + Character.charCount(text.codePointAt(start));
    while ((c == '.' || c == '-') && Chars.at(text, end) == c) {
      end++;
    }
    boolean fraction = c == '.' && end == start + 1 && Chars.at(text, start - 1) == ' ';
    return fraction && Character.isDigit(Chars.at(text, end)) ? Chars.wordEnd(text, end) : end;
  }

  /** The end of the clitic that starts at an apostrophe, or that index if there is none. */
  private static int cliticEnd(String text, int apostrophe) {
    int end = Chars.wordEnd(text, apostrophe + 1);
    return Words.isIn("clitics", text.substring(apostrophe + 1, end).toLowerCase(Locale.ROOT))
        ? end
        : apostrophe;
  }

  private static int matchEnd(Pattern pattern, String text, int start) {
    Matcher matcher = pattern.matcher(text).region(start, text.length());
    return matcher.lookingAt() ? matcher.end() : start;
  }
}
