package dev.paramine.core.entities;

import dev.paramine.core.lexicon.Lexicon;
import dev.paramine.core.taxonomy.Taxonomy;
import dev.paramine.core.text.Tag;
import dev.paramine.core.text.Words;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Whether a capital letter is the sign of a name, judged by all that one article writes. */
final class Capitals {
  private static final double LIKELY_SENSE = 0.2;
  private static final Set<String> ARTICLES = Set.of("the", "a", "an");

  private final Lexicon lexicon = Lexicon.builtIn();
  private final Taxonomy taxonomy;
  private final String title;
  private final Set<String> titleWords;

  /** Words that the article capitalises where grammar does not demand it. */
  private final Set<String> capitalisedInside = new HashSet<>();

  /** Words that it writes in lower case somewhere. */
  private final Set<String> lowerCased = new HashSet<>();

  Capitals(Taxonomy taxonomy, String title, List<TaggedSentence> sentences) {
    this.taxonomy = taxonomy;
    this.title = title;
    titleWords = Set.copyOf(Words.of(title));
    for (TaggedSentence sentence : sentences) {
      for (int i = 1; i < sentence.tokens().size(); i++) {
        if (!sentence.isCapitalised(i)) {
          lowerCased.add(sentence.token(i).text());
        } else if (!sentence.opensSentence(i)) {
          capitalisedInside.add(sentence.token(i).text());
        }
      }
    }
  }

  /** Whether it is the article's subject, or likely to be an individual in the taxonomy. */
  boolean isKnown(String name) {
    return name.equals(title)
        || taxonomy.senses(name).stream()
            .anyMatch(sense -> sense.instance() && sense.proper() && sense.prior() >= LIKELY_SENSE);
  }

  /** Whether the article uses a lower-case word as an ordinary one. */
  boolean isOrdinary(String word) {
    return lowerCased.contains(word) && !titleWords.contains(word);
  }

  /** Whether the first word of a run of capitalised words belongs to a name. */
  boolean startsName(TaggedSentence sentence, Span run) {
    int first = run.from();
    String word = sentence.token(first).text();
    if (sentence.isInnerHyphen(first + 1) && run.length() > 1) {
      return true;
    }
    if (Words.isFunctionWord(sentence.lowerCase(first))) {
      return word.length() > 1 && (hasInnerCapital(word) || !sentence.opensSentence(first));
    }
    if (!sentence.opensSentence(first)
        || !lexicon.lookUp(word).isCommon()
        || sentence.text(run).equals(title)) {
      return true;
    }
    // An ordinary word at the start of a sentence: only other evidence makes it a name.
    Tag tag = sentence.tag(first);
    if (run.length() > 1) {
      boolean modifier =
          (tag == Tag.NOUN || tag == Tag.ADJ) && !lowerCased.contains(sentence.lowerCase(first));
      return tag == Tag.PROPN
          || modifier
          || capitalisedInside.contains(word)
          || isKnown(sentence.text(run));
    }
    if (capitalisedInside.contains(word)) {
      return tag == Tag.PROPN || tag == Tag.NOUN;
    }
    return tag == Tag.PROPN && (isKnown(word) || isBareSubject(sentence, first));
  }

  /** A singular noun needs an article to be a subject, unless it is a name. */
  private static boolean isBareSubject(TaggedSentence sentence, int at) {
    return !sentence.lowerCase(at).endsWith("s")
        && (sentence.tag(at + 1) == Tag.VERB || sentence.tag(at + 1) == Tag.AUX);
  }

  /**
   * Adjectives ("American"), and lone nouns that are only capitalised ("the Union"), stay words.
   */
  boolean isName(TaggedSentence sentence, Span span) {
    String text = sentence.text(span);
    if (text.equals(title)) {
      return true;
    }
    if (isDemonym(sentence, span)) {
      return false;
    }
    if (span.length() > 1) {
      return true;
    }
    String word = sentence.lowerCase(span.from());
    if (text.replace(".", "").length() <= 1 || (Words.isFunctionWord(word) && !isKnown(text))) {
      return false;
    }
    return hasInnerCapital(text)
        || titleWords.contains(word)
        || !isUsedAsNoun(sentence, span.from());
  }

  private boolean isUsedAsNoun(TaggedSentence sentence, int at) {
    String word = sentence.lowerCase(at);
    if (!word.equals(lexicon.singular(word))) {
      return false;
    }
    boolean determined =
        ARTICLES.contains(sentence.lowerCase(at - 1)) || sentence.isInValue(at - 1);
    boolean ordinary =
        sentence.lowerCase(at + 1).equals("of")
            || (sentence.opensSentence(at) && lowerCased.contains(word));
    return determined || (ordinary && !isKnown(sentence.token(at).text()));
  }

  private boolean isDemonym(TaggedSentence sentence, Span span) {
    int last = span.to() - 1;
    Tag next = sentence.tag(span.to());
    return span.length() <= 3
        && lexicon.isProperAdjective(sentence.token(last).text())
        && (sentence.tag(last) == Tag.ADJ || next == Tag.NOUN || next == Tag.ADJ);
  }

  static boolean hasInnerCapital(String word) {
    return word.length() > 1 && Character.isUpperCase(word.charAt(1));
  }
}
