package dev.paramine.core.entities;

import dev.paramine.core.entities.Cue.Kind;
import dev.paramine.core.lexicon.Lexicon;
import dev.paramine.core.text.Tag;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;

/** Reads the cues to a name's type from the name itself and the words around one mention. */
final class CueReader {
  private static final int LONGEST_DESCRIPTION = 12;
  private static final Set<String> LEGAL_FORMS =
      words("inc ltd llc plc corp co gmbh ag sa spa nv ab");
  private static final Set<String> GENERATIONS = words("jr sr");
  private static final Set<String> TRADES =
      words(
          "company corporation motors records airlines airways comics studios pictures industries systems holdings technologies entertainment");
  private static final Set<String> SHORT_TITLES =
      words("mr mrs ms dr prof sir gen maj col lt capt brig sgt adm gov sen rep rev");
  private static final Set<String> TITLES =
      words(
          "president senator governor mayor minister chancellor secretary judge king queen prince princess pope lord lady general colonel captain admiral doctor professor mister miss");
  private static final Set<String> LEADING_HEADS = words("lake mount fort cape hurricane");
  private static final Set<String> PLACE_PREFIXES =
      words(
          "north south east west northern southern eastern western central upper lower greater new san santa los las port");
  private static final Set<String> NAMED_WITH_OF =
      words("city town village state province island county");
  private static final Set<String> COPULAS = words("is was are were");
  private static final Set<String> LOCATIVES = words("in near throughout across");

  private final TaggedSentence sentence;
  private final Span name;
  private final List<Cue> cues = new ArrayList<>();

  CueReader(TaggedSentence sentence, Span name) {
    this.sentence = sentence;
    this.name = name;
  }

  private static Set<String> words(String list) {
    return Set.of(list.split(" "));
  }

  /** Whether a word still belongs to the name before it when a comma stands between them. */
  static boolean isSuffix(String word) {
    return word.endsWith(".")
        && (LEGAL_FORMS.contains(bare(word)) || GENERATIONS.contains(bare(word)));
  }

  private static String bare(String word) {
    return word.replace(".", "").toLowerCase(Locale.ROOT);
  }

  /** In an article's opening sentence, a definition is of its subject and is trusted most. */
  List<Cue> read(boolean opening) {
    if (name.length() > 1 && !sentence.isQuote(name.from() - 1)) {
      readForm();
    }
    if (namesPeople()) {
      cues.add(new Cue(Kind.SHAPE, "people"));
    }
    readDefinition(opening);
    readApposition();
    if (sentence.isQuote(name.from() - 1)) {
      cues.add(new Cue(Kind.SHAPE, "work"));
    } else if (LOCATIVES.contains(sentence.lowerCase(name.from() - 1))
        && sentence.tag(name.to()) != Tag.PART
        && !sentence.isInValue(name.to())
        && !sentence.lowerCase(name.to()).equals("#")) {
      cues.add(new Cue(Kind.SHAPE, "place"));
    }
    return cues;
  }

  private void readForm() {
    String first = bare(sentence.lowerCase(name.from()));
    String last = bare(sentence.lowerCase(name.to() - 1));
    if (LEGAL_FORMS.contains(last) || TRADES.contains(last)) {
      cues.add(new Cue(Kind.FORM, "company"));
    } else if (SHORT_TITLES.contains(first) || GENERATIONS.contains(last)) {
      cues.add(new Cue(Kind.FORM, "person"));
    } else {
      int of =
          IntStream.range(name.from(), name.to())
              .filter(at -> sentence.lowerCase(at).equals("of"))
              .findFirst()
              .orElse(name.to());
      int head = LEADING_HEADS.contains(first) ? name.from() : of - 1;
      addNoun(Kind.HEAD, sentence.lowerCase(head).matches("[ivxl]+") ? head - 1 : head);
      if (PLACE_PREFIXES.contains(first) && !isPlural()) {
        cues.add(new Cue(Kind.SHAPE, "place"));
      } else if (of == name.to()
          && isPlural()
          && sentence.lowerCase(name.from() - 1).equals("the")
          && !namesPeople()) {
        cues.add(new Cue(Kind.SHAPE, "team"));
      } else if (TITLES.contains(first)
          || (of == name.to() && looksLikePerson() && !namesPeople())) {
        cues.add(new Cue(Kind.SHAPE, "person"));
      }
    }
  }

  /** Ends in the plural of an ordinary noun, as "Detroit Lions" does. */
  private boolean isPlural() {
    String last = sentence.lowerCase(name.to() - 1);
    return last.endsWith("s")
        && !last.equals(Objects.requireNonNullElse(Lexicon.builtIn().singular(last), last));
  }

  /** Ends in the plural of a proper adjective, as "Native Americans" does. */
  private boolean namesPeople() {
    String last = sentence.token(name.to() - 1).text();
    return last.length() > 1
        && last.endsWith("s")
        && Lexicon.builtIn().isProperAdjective(last.substring(0, last.length() - 1));
  }

  /** Up to four words, without an article, and not all of them ordinary ones. */
  private boolean looksLikePerson() {
    return name.length() <= 4
        && !sentence.lowerCase(name.from() - 1).equals("the")
        && IntStream.range(name.from(), name.to())
            .noneMatch(at -> sentence.token(at).text().matches("[A-Z]{2,}|.*\\d.*|&"))
        && IntStream.range(name.from(), name.to())
            .anyMatch(at -> !Lexicon.builtIn().lookUp(sentence.lowerCase(at)).isCommon());
  }

  /**
   * "NAME (…), also called …, is a … NOUN" or "is Ohio's … NOUN", where the name opens the
   * sentence.
   */
  private void readDefinition(boolean opening) {
    if (name.from() > 1
        || (name.from() == 1 && sentence.tag(0) != Tag.DET && !sentence.isQuote(0))) {
      return;
    }
    int verb = sentence.isQuote(name.to()) ? name.to() + 1 : name.to();
    boolean aside = opening && sentence.tag(verb) == Tag.PUNCT;
    while (aside
        && verb < sentence.tokens().size()
        && !COPULAS.contains(sentence.lowerCase(verb))) {
      verb++;
    }
    String article = sentence.lowerCase(verb + 1);
    if (COPULAS.contains(sentence.lowerCase(verb))
        && (isIndefinite(article) || (opening && article.equals("the")))) {
      addNoun(opening ? Kind.DEFINITION : Kind.APPOSITION, headOfPhrase(verb + 2));
    } else if (opening && COPULAS.contains(sentence.lowerCase(verb))) {
      int owner = verb + 1;
      while (sentence.isCapitalised(owner)) {
        owner++;
      }
      addNoun(Kind.DEFINITION, sentence.isPossessive(owner) ? headOfPhrase(owner + 1) : -1);
    }
  }

  /** "the drummer NAME", "their album, NAME,", "the city of NAME" and "NAME, a river". */
  private void readApposition() {
    int before = sentence.isQuote(name.from() - 1) ? name.from() - 2 : name.from() - 1;
    String between = sentence.lowerCase(before);
    if (between.equals(",") && sentence.tag(name.to()) == Tag.PUNCT) {
      before--;
    } else if (between.equals("of") && NAMED_WITH_OF.contains(sentence.lowerCase(before - 1))) {
      before--;
    }
    boolean standsAlone =
        sentence.tag(name.to()) != Tag.PART && sentence.tag(name.to()) != Tag.NOUN;
    // Before a quotation the tagger takes "single" and its like for adjectives.
    boolean noun =
        sentence.tag(before) == Tag.NOUN
            || (sentence.tag(before) == Tag.ADJ && sentence.isQuote(name.from() - 1));
    if (standsAlone && noun && (before == 0 || !sentence.isCapitalised(before))) {
      addNoun(Kind.APPOSITION, before);
    }
    if (sentence.lowerCase(name.to()).equals(",")
        && isIndefinite(sentence.lowerCase(name.to() + 1))
        && sentence.tag(name.from() - 1) != Tag.ADP) {
      addNoun(Kind.APPOSITION, headOfPhrase(name.to() + 2));
    }
  }

  private static boolean isIndefinite(String word) {
    return word.equals("a") || word.equals("an");
  }

  /** The last noun before the phrase goes on with a preposition, a clause or a list; else -1. */
  private int headOfPhrase(int from) {
    int head = -1;
    for (int at = from; at < from + LONGEST_DESCRIPTION && at < sentence.tokens().size(); at++) {
      Tag tag = sentence.tag(at);
      boolean modifier =
          tag == Tag.ADJ
              || tag == Tag.PROPN
              || tag == Tag.NUM
              || sentence.isInnerHyphen(at)
              || sentence.isInnerHyphen(at - 1);
      if (tag == Tag.NOUN && !sentence.isInnerHyphen(at + 1)) {
        head = at;
      } else if (!modifier && tag != Tag.NOUN && (head >= 0 || tag == Tag.ADP)) {
        break;
      }
    }
    return head;
  }

  private void addNoun(Kind kind, int at) {
    String noun = Lexicon.builtIn().singular(sentence.lowerCase(at));
    if (noun != null) {
      cues.add(new Cue(kind, noun));
    }
  }
}
