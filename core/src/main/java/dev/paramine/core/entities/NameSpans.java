package dev.paramine.core.entities;

import dev.paramine.core.lexicon.Lexicon;
import dev.paramine.core.taxonomy.Taxonomy;
import dev.paramine.core.taxonomy.Type;
import dev.paramine.core.text.Tag;
import dev.paramine.core.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Where the names of one article start and end. */
final class NameSpans {
  private static final int LONGEST_NAME = 12;
  private static final Set<String> PARTICLES =
      Set.of(
          "&", "al", "bin", "da", "de", "del", "della", "der", "di", "du", "la", "le", "van",
          "von");

  private final Lexicon lexicon = Lexicon.builtIn();
  private final Taxonomy taxonomy;
  private final Capitals capitals;

  NameSpans(Taxonomy taxonomy, String title, List<TaggedSentence> sentences) {
    this.taxonomy = taxonomy;
    capitals = new Capitals(taxonomy, title, sentences);
  }

  List<Span> in(TaggedSentence sentence) {
    List<Span> names = new ArrayList<>();
    int at = 0;
    while (at < sentence.tokens().size()) {
      Span title = quotedTitle(sentence, at);
      Span run =
          title == null && isNameWord(sentence, at) ? new Span(at, nameEnd(sentence, at)) : null;
      if (title != null) {
        names.add(title);
        at = title.to();
      } else if (run != null && capitals.startsName(sentence, run)) {
        if (capitals.isName(sentence, run)) {
          names.add(run);
        }
        at = run.to();
      } else {
        at++;
      }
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

  /** The end of the longest known name from here, or else of the run of capitalised words. */
  private int nameEnd(TaggedSentence sentence, int from) {
    int end = runEnd(sentence, from);
    if (sentence.lowerCase(end).equals("of") && takesOf(sentence, end - 1)) {
      int next = sentence.lowerCase(end + 1).equals("the") ? end + 2 : end + 1;
      end = isNameWord(sentence, next) ? runEnd(sentence, next) : end;
    }
    int known = end;
    for (int last = end; last < from + LONGEST_NAME && canBeInName(sentence, last); last++) {
      boolean atEdge =
          !isNameWord(sentence, last + 1)
              && (sentence.isCapitalised(last) || sentence.tag(last) == Tag.NUM);
      if (atEdge && capitals.isKnown(sentence.text(from, last + 1)) && !cutsValue(sentence, last)) {
        known = last + 1;
      }
    }
    return known;
  }

  private int runEnd(TaggedSentence sentence, int from) {
    int end = from + 1;
    while (end < from + LONGEST_NAME) {
      if (isNameWord(sentence, end) || isRomanOne(sentence, end)) {
        end++;
      } else if (joins(sentence, from, end)) {
        end += 2;
      } else {
        break;
      }
    }
    return end;
  }

  /** Whether the token ties the next one to the name so far. */
  private boolean joins(TaggedSentence sentence, int from, int at) {
    String word = sentence.token(at).text();
    String next = sentence.token(at + 1).text();
    if (word.equals(",")) {
      return CueReader.isSuffix(next);
    }
    if (!isNameWord(sentence, at + 1)) {
      // As in "B-52".
      return sentence.isInnerHyphen(at)
          && !sentence.isInValue(at + 1)
          && Character.isDigit(next.charAt(0));
    }
    return sentence.isInnerHyphen(at)
        || PARTICLES.contains(word)
        || (at == from + 1 && joinsNouns(sentence, at));
  }

  /** The "and" of "the Rock and Roll Hall", or the "'s" of "Children's Hospital". */
  private boolean joinsNouns(TaggedSentence sentence, int at) {
    String left = sentence.lowerCase(at - 1);
    String right = sentence.lowerCase(at + 1);
    return sentence.lowerCase(at).equals("and")
        ? sentence.lowerCase(at - 2).equals("the")
            && left.equals(lexicon.singular(left))
            && right.equals(lexicon.singular(right))
        : sentence.isPossessive(at) && capitals.isOrdinary(left) && lexicon.singular(left) != null;
  }

  /** A capitalised word, or one such as "49ers" or "eBay", that is not part of a value. */
  private static boolean isNameWord(TaggedSentence sentence, int at) {
    String word = sentence.token(at).text();
    boolean unusual =
        word.length() > 2
            && (Capitals.hasInnerCapital(word)
                || (Character.isDigit(word.charAt(0)) && word.endsWith("ers")));
    return (sentence.isCapitalised(at) || unusual) && !word.equals("I") && !sentence.isInValue(at);
  }

  /** The "I" of "World War I", which the tagger often takes for the pronoun. */
  private static boolean isRomanOne(TaggedSentence sentence, int at) {
    Tag next = sentence.tag(at + 1);
    return sentence.token(at).text().equals("I")
        && (sentence.tag(at) != Tag.PRON
            || (next != Tag.VERB && next != Tag.AUX && next != Tag.ADV));
  }

  private static boolean canBeInName(TaggedSentence sentence, int at) {
    return sentence.isCapitalised(at)
        || sentence.tag(at) == Tag.NUM
        || sentence.isPossessive(at)
        || sentence.isInnerHyphen(at)
        || sentence.lowerCase(at).equals(":")
        || Words.isFunctionWord(sentence.lowerCase(at));
  }

  private static boolean cutsValue(TaggedSentence sentence, int last) {
    int end = sentence.token(last).end();
    return sentence.values().stream().anyMatch(value -> value.start() < end && end < value.end());
  }

  /** "Battle of Shiloh" is one name, but "Governor of Ohio" and an opening "Sales of" are not. */
  private boolean takesOf(TaggedSentence sentence, int at) {
    String noun = lexicon.singular(sentence.lowerCase(at));
    if (noun == null || sentence.opensSentence(at)) {
      return false;
    }
    List<Type> senses = taxonomy.commonNoun(noun);
    return senses.isEmpty() || !senses.get(0).basic().label().equals("person");
  }
}
