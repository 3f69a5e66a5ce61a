package dev.paramine.core.entities;

import dev.paramine.core.lexicon.Lexicon;
import dev.paramine.core.lexicon.PartOfSpeech;
import dev.paramine.core.taxonomy.Taxonomy;
import dev.paramine.core.taxonomy.Type;
import dev.paramine.core.text.Tag;
import dev.paramine.core.text.Words;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Where the names of one article start and end. */
final class NameSpans {
  private static final int LONGEST_NAME = 12;
  private static final double LIKELY_SENSE = 0.2;
  private static final Set<String> PARTICLES =
      Set.of(
          "&", "al", "bin", "da", "de", "del", "della", "der", "di", "du", "la", "le", "van",
          "von");
  private static final Set<String> ARTICLES = Set.of("the", "a", "an");

  private final Taxonomy taxonomy;
  private final Lexicon lexicon = Lexicon.builtIn();
  private final String title;
  private final Set<String> titleWords;

  /** Words that the article capitalises where grammar does not demand it. */
  private final Set<String> capitalisedInside = new HashSet<>();

  /** Words that it writes in lower case somewhere. */
  private final Set<String> lowerCased = new HashSet<>();

  NameSpans(Taxonomy taxonomy, String title, List<TaggedSentence> sentences) {
    this.taxonomy = taxonomy;
    this.title = title;
    titleWords = Set.copyOf(Words.of(title));
    for (TaggedSentence sentence : sentences) {
      for (int i = 1; i < sentence.tokens().size(); i++) {
        if (sentence.isCapitalised(i) && !sentence.opensSentence(i)) {
          capitalisedInside.add(sentence.token(i).text());
        } else if (!sentence.isCapitalised(i)) {
          lowerCased.add(sentence.token(i).text());
        }
      }
    }
  }

  List<Span> in(TaggedSentence sentence) {
    List<Span> names = new ArrayList<>();
    int at = 0;
    while (at < sentence.tokens().size()) {
      Span span = quotedTitle(sentence, at);
      if (span != null) {
        names.add(span);
      } else if (startsName(sentence, at)) {
        span = new Span(at, nameEnd(sentence, at));
        if (isName(sentence, span)) {
          names.add(span);
        }
      }
      at = span == null ? at + 1 : span.to();
    }
    return names;
  }

  /** Words in title case that fill a pair of quotation marks. */
  private static @Nullable Span quotedTitle(TaggedSentence sentence, int from) {
    if (!sentence.isQuote(from - 1)
        || !sentence.touchesNext(from - 1)
        || !sentence.isCapitalised(from)) {
      return null;
    }
    for (int at = from + 1; at <= from + LONGEST_NAME && at < sentence.tokens().size(); at++) {
      if (sentence.isQuote(at)) {
        boolean endsInMark = at - 1 > from && ",.".contains(sentence.token(at - 1).text());
        return new Span(from, endsInMark ? at - 1 : at);
      }
      String word = sentence.token(at).text();
      if (Character.isLowerCase(word.codePointAt(0))
          && !Words.isFunctionWord(word)
          && !sentence.touchesNext(at - 1)) {
        break;
      }
    }
    return null;
  }

  private boolean startsName(TaggedSentence sentence, int at) {
    String word = sentence.token(at).text();
    if (!sentence.isCapitalised(at) || sentence.isInValue(at)) {
      return isLetteredNumber(sentence, at) && sentence.tag(at) == Tag.PROPN;
    }
    if (Words.isFunctionWord(sentence.lowerCase(at))) {
      return word.length() > 1
          && (Character.isUpperCase(word.charAt(1)) || !sentence.opensSentence(at));
    }
    if (!sentence.opensSentence(at) || !lexicon.lookUp(word).isCommon()) {
      return true;
    }
    // An ordinary word at the start: only other evidence makes it a name.
    int end = nameEnd(sentence, at);
    boolean nominal = sentence.tag(at) == Tag.PROPN || sentence.tag(at) == Tag.NOUN;
    return sentence.text(at, end).equals(title)
        || (end > at + 1 && isKnown(sentence.text(at, end)))
        || (capitalisedInside.contains(word) && (nominal || end > at + 1))
        || (end > at + 1
            && sentence.tag(at) != Tag.ADV
            && sentence.tag(at) != Tag.VERB
            && !lowerCased.contains(sentence.lowerCase(at))
            && (sentence.tag(at) == Tag.ADJ || nominal))
        || (sentence.tag(at) == Tag.PROPN
            && (end > at + 1 || isKnown(word) || precedesVerb(sentence, at)));
  }

  /** A singular noun needs an article to be a subject, unless it is a name. */
  private static boolean precedesVerb(TaggedSentence sentence, int at) {
    return !sentence.lowerCase(at).endsWith("s")
        && (sentence.tag(at + 1) == Tag.VERB || sentence.tag(at + 1) == Tag.AUX);
  }

  /** The end of the longest known name from here, or else of the run of capitalised words. */
  private int nameEnd(TaggedSentence sentence, int from) {
    int end = runEnd(sentence, from);
    if (sentence.lowerCase(end).equals("of") && takesOf(sentence.lowerCase(end - 1))) {
      int next = sentence.lowerCase(end + 1).equals("the") ? end + 2 : end + 1;
      end = continuesRun(sentence, next) ? runEnd(sentence, next) : end;
    }
    int known = end;
    for (int last = end; last < from + LONGEST_NAME && canBeInName(sentence, last); last++) {
      boolean atEdge =
          !continuesRun(sentence, last + 1)
              && (sentence.isCapitalised(last) || sentence.tag(last) == Tag.NUM);
      if (atEdge && isKnown(sentence.text(from, last + 1)) && !cutsValue(sentence, last)) {
        known = last + 1;
      }
    }
    return known;
  }

  private int runEnd(TaggedSentence sentence, int from) {
    int end = from + 1;
    while (end < from + LONGEST_NAME) {
      boolean joiner =
          sentence.isInnerHyphen(end)
              || PARTICLES.contains(sentence.token(end).text())
              || joinsNouns(sentence, from, end);
      if (continuesRun(sentence, end) || isRomanOne(sentence, end)) {
        end++;
      } else if (joiner && (continuesRun(sentence, end + 1) || isCode(sentence, end))) {
        end += 2;
      } else if (sentence.token(end).text().equals(",")
          && CueReader.isSuffix(sentence.token(end + 1).text())) {
        end += 2;
      } else {
        break;
      }
    }
    return end;
  }

  /** The "and" of "the Rock and Roll Hall", or the "'s" of "Children's Hospital". */
  private boolean joinsNouns(TaggedSentence sentence, int from, int at) {
    if (!lexicon.lookUp(sentence.lowerCase(at - 1)).canBe(PartOfSpeech.NOUN)
        || isKnown(sentence.text(from, at))) {
      return false;
    }
    return sentence.lowerCase(at).equals("and")
        ? sentence.lowerCase(from - 1).equals("the")
            && at == from + 1
            && isSingularNoun(sentence.lowerCase(from))
            && isSingularNoun(sentence.lowerCase(at + 1))
        : sentence.lowerCase(at).matches("['’]s")
            && at == from + 1
            && !titleWords.contains(sentence.lowerCase(from))
            && lowerCased.contains(sentence.lowerCase(from));
  }

  private boolean isSingularNoun(String word) {
    return word.equals(lexicon.singular(word));
  }

  /** The "I" of "World War I", which the tagger often takes for the pronoun. */
  private static boolean isRomanOne(TaggedSentence sentence, int at) {
    Tag next = sentence.tag(at + 1);
    return sentence.token(at).text().equals("I")
        && (sentence.tag(at) != Tag.PRON
            || (next != Tag.VERB && next != Tag.AUX && next != Tag.ADV));
  }

  private static boolean continuesRun(TaggedSentence sentence, int at) {
    return !sentence.isInValue(at)
        && !sentence.token(at).text().equals("I")
        && (sentence.isCapitalised(at) || isLetteredNumber(sentence, at));
  }

  /** The hyphen and digits of "B-52". */
  private static boolean isCode(TaggedSentence sentence, int hyphen) {
    return sentence.isInnerHyphen(hyphen)
        && !sentence.isInValue(hyphen + 1)
        && Character.isDigit(sentence.token(hyphen + 1).text().charAt(0));
  }

  /** "49ers", or a brand such as "eBay". */
  private static boolean isLetteredNumber(TaggedSentence sentence, int at) {
    String word = sentence.token(at).text();
    return word.length() > 2
        && !sentence.isInValue(at)
        && (Character.isUpperCase(word.charAt(1))
            || (Character.isDigit(word.charAt(0)) && word.endsWith("ers")));
  }

  private static boolean canBeInName(TaggedSentence sentence, int at) {
    return sentence.isCapitalised(at)
        || sentence.tag(at) == Tag.NUM
        || sentence.tag(at) == Tag.PART
        || sentence.isInnerHyphen(at)
        || Words.isFunctionWord(sentence.lowerCase(at));
  }

  private static boolean cutsValue(TaggedSentence sentence, int last) {
    int end = sentence.token(last).end();
    return sentence.values().stream().anyMatch(value -> value.start() < end && end < value.end());
  }

  /** "Battle of Shiloh" is one name, but "Governor of Ohio" and "Smith of Ohio" are not. */
  private boolean takesOf(String word) {
    String noun = lexicon.lookUp(word).bases().get(PartOfSpeech.NOUN);
    List<Type> senses = noun == null ? List.of() : taxonomy.commonNoun(noun);
    return noun != null && (senses.isEmpty() || !senses.get(0).basic().label().equals("person"));
  }

  /**
   * Adjectives ("American"), and lone nouns that are only capitalised ("the Union"), stay words.
   */
  private boolean isName(TaggedSentence sentence, Span span) {
    String text = sentence.text(span);
    int last = span.to() - 1;
    if (text.equals(title)) {
      return true;
    }
    if (isDemonym(sentence, span)) {
      return false;
    }
    if (span.length() > 1) {
      return true;
    }
    if (text.replace(".", "").length() == 1
        || Words.isFunctionWord(text.toLowerCase(Locale.ROOT)) && !isKnown(text)) {
      return false;
    }
    String word = sentence.lowerCase(last);

    boolean usedAsNoun =
        ARTICLES.contains(sentence.lowerCase(last - 1))
            || (sentence.isInValue(last - 1) && sentence.tag(last - 1) != Tag.PUNCT)
            || ((sentence.lowerCase(last + 1).equals("of")
                    || (lowerCased.contains(word) && sentence.opensSentence(last)))
                && !isKnown(text));
    boolean acronym = Character.isUpperCase(text.charAt(1));
    return !isSingularNoun(word) || !usedAsNoun || acronym || titleWords.contains(word);
  }

  private boolean isDemonym(TaggedSentence sentence, Span span) {
    int last = span.to() - 1;
    if (span.length() > 3 || !lexicon.isProperAdjective(sentence.token(last).text())) {
      return false;
    }
    Tag next = sentence.tag(span.to());
    return sentence.tag(last) == Tag.ADJ || next == Tag.NOUN || next == Tag.ADJ;
  }

  /** Whether it is the article's subject, or likely to be an individual in the taxonomy. */
  private boolean isKnown(String name) {
    return name.equals(title)
        || taxonomy.senses(name).stream()
            .anyMatch(sense -> sense.instance() && sense.proper() && sense.prior() >= LIKELY_SENSE);
  }
}
