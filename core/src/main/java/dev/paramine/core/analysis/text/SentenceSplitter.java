package dev.paramine.core.analysis.text;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import opennlp.tools.sentdetect.SentenceDetectorME;
import opennlp.tools.util.Span;
import org.jspecify.annotations.Nullable;

/** Cleans an article's text and cuts it into sentences. An instance serves one thread. */
public final class SentenceSplitter {
  private static final int LONGEST_WORD = 40;

  /** "LONDON, May 4 (Reuters) - " is no part of the sentence after it. */
  private static final Pattern DATELINE =
      Pattern.compile(
          "(?:\\p{Lu}{3}[^()]{0,50} )?\\(\\p{Lu}[\\p{L} ]{1,25}\\) ?(?:--|[-–—]) ?(?=[\\p{L}\\p{N}\"“])");

  private final boolean asPaper;

  /** Loaded when the rules first leave a stop in doubt. */
  private @Nullable SentenceDetectorME detector;

  /** The default profile's splitter. */
  public SentenceSplitter() {
    this(false);
  }

  /** {@code asPaper}: leaves footnote numbers in, and judges a stop by its neighbours alone. */
  public SentenceSplitter(boolean asPaper) {
    this.asPaper = asPaper;
  }

  /**
   * The sentences, in order and none empty. They are in NFC, have single spaces, and lack invisible
   * characters and citation marks. All other characters are the article's own.
   */
  public List<String> split(String articleText) {
    List<String> sentences = new ArrayList<>();
    for (String paragraph : Paragraphs.of(Cleaner.lines(articleText), !asPaper)) {
      splitParagraph(asPaper ? paragraph : Footnotes.removeFrom(paragraph), sentences);
    }
    return sentences;
  }

  private void splitParagraph(String text, List<String> sentences) {
    boolean cased = text.chars().anyMatch(Character::isUpperCase);
    Matcher dateline = DATELINE.matcher(text);
    int start = !asPaper && dateline.lookingAt() ? dateline.end() : 0;
    if (start > 0) {
      sentences.add(text.substring(0, start).strip());
    }
    int index = start;
    while (index < text.length()) {
      if (!Chars.isStop(text.charAt(index))) {
        index++;
        continue;
      }
      Stop stop = Stop.at(text, start, index);
      index = stop.end();
      if (index < text.length() && endsSentence(stop, cased)) {
        sentences.add(text.substring(start, index));
        start = stop.next();
      }
    }
    sentences.add(text.substring(start));
  }

  private boolean endsSentence(Stop stop, boolean cased) {
    StopRules.Verdict verdict = StopRules.judge(stop, cased);
    return switch (asPaper ? verdict : ClauseRules.revise(stop, verdict)) {
      case ENDS -> true;
      case GOES_ON -> false;
      case UNSURE -> modelSplits(stop);
    };
  }

  /** The model reads one word on each side of the stop's own, and is shown no more. */
  private boolean modelSplits(Stop stop) {
    int from =
        Math.max(
            stop.sentenceStart(),
            stop.start() - stop.word().length() - 1 - stop.previousWord().length());
    int to = stop.next();
    while (to < stop.next() + LONGEST_WORD && Chars.at(stop.text(), to) != ' ') {
      to++;
    }
    detector = detector == null ? new SentenceDetectorME(Models.sentences()) : detector;
    for (Span span : detector.sentPosDetect(Chars.straighten(stop.text().substring(from, to)))) {
      if (from + span.getEnd() == stop.end()) {
        return true;
      }
    }
    return false;
  }
}
