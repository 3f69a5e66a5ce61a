package dev.paramine.core.facts.telling;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import dev.paramine.core.facts.graph.Fact;
import dev.paramine.core.facts.graph.Term;
import dev.paramine.core.facts.lexicon.Entry;
import dev.paramine.core.facts.words.Amount;
import dev.paramine.core.facts.words.Day;
import dev.paramine.core.facts.words.English;
import dev.paramine.core.facts.words.Literal;
import dev.paramine.core.facts.words.Names;
import dev.paramine.core.facts.words.Prose;
import dev.paramine.core.knowledge.lexicon.Lexicon;
import dev.paramine.core.knowledge.words.Kinds;
import dev.paramine.core.rephrasing.filling.Trait;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** How the terms of a paragraph are written. Each is read once, whatever wordings are tried. */
final class Spelling {
  /** A code that was stored as a float, unlike the version "2.0". */
  private static final Pattern WHOLE = Pattern.compile("\\d{3,}(?=\\.0$)");

  private static final int CACHED_PREDICATES = 10_000;
  private static final LoadingCache<String, Reading> READINGS =
      Caffeine.newBuilder()
          .executor(Runnable::run)
          .maximumSize(CACHED_PREDICATES)
          .build(Reading::of);

  final Referents referents;
  private final Stock stock;
  private final Map<Term, Literal> literals = new HashMap<>();
  private final Map<String, Value> names = new HashMap<>();
  private final Map<String, Boolean> definite = new HashMap<>();

  /** The names that several resources have, but for their words in brackets. */
  private final Set<String> shared = new HashSet<>();

  /**
   * What a predicate's name tells of its objects.
   *
   * @param identifies as "area code" and "ISBN 13" do, but not "number of pages"
   * @param quotes whether they are words to be left as they are, as a motto is
   * @param several whether each may be a list
   * @param office whether each may be the title of an office
   */
  private record Reading(boolean identifies, boolean quotes, boolean several, boolean office) {
    static final Reading NONE = new Reading(false, false, false, false);

    static Reading of(String label) {
      List<String> words = English.words(label);
      return new Reading(
          hasIdentifyingHead(words),
          words.stream().anyMatch(word -> English.is("quoting", word)),
          !words.isEmpty() && English.isPlural(words.get(words.size() - 1)),
          !words.isEmpty() && English.is("offices", words.get(words.size() - 1)));
    }

    /** The head ends at a preposition, as in "lines of code", unless that is a verb's. */
    private static boolean hasIdentifyingHead(List<String> words) {
      for (int i = 0; i < words.size(); i++) {
        String word = words.get(i);
        if (English.is("identifying", word) && words.indexOf("of") != i + 1) {
          return true;
        } else if (English.is("rates", word)
            || (i > 0
                && English.is("prepositions", word)
                && !Lexicon.builtIn().isPastForm(words.get(i - 1)))) {
          return false;
        }
      }
      return false;
    }
  }

  Spelling(List<Fact> facts, Stock stock, Referents referents) {
    this.stock = stock;
    this.referents = referents;
    Map<String, String> titles = new HashMap<>();
    for (Fact fact : facts) {
      for (Term term : List.of(fact.subject(), fact.object())) {
        String name = Names.unqualified(term.text());
        if (!term.isLiteral()
            && !titles.computeIfAbsent(name, absent -> term.text()).equals(term.text())) {
          shared.add(name);
        }
      }
    }
  }

  Literal valueOf(Term term) {
    return term.isLiteral() ? literals.computeIfAbsent(term, Literal::of) : Literal.of(term);
  }

  /**
   * Null if the slot is for another kind of value.
   *
   * @param predicate that of which the term is the object; null if it is only a subject
   */
  @Nullable Value of(Term term, @Nullable Term predicate, Frame frame, int slot) {
    Reading reading = predicate == null ? Reading.NONE : READINGS.get(predicate.text());
    String type = frame.entry.typeOf(frame.slots.get(slot));
    Literal value = valueOf(term);
    Amount amount = value.amount();
    String text;
    switch (type) {
      case Entry.DATE -> text = dateOf(value);
      case Entry.MEASURE -> text = amount == null || amount.isBare() ? null : amount.written();
      case Entry.CODE ->
          text =
              reading.identifies || (amount != null && amount.isBare())
                  ? of(term, value, true)
                  : null;
      case Entry.NUMBER -> {
        BigDecimal scale = frame.entry.scaleOf(frame.slots.get(slot));
        text =
            reading.identifies && scale == null ? of(term, value, true) : numberOf(amount, scale);
      }
      default -> {
        if (amount == null && value.day() == null && !term.text().isBlank()) {
          boolean kind = predicate != null && predicate.id().equals(PlainWording.TYPE);
          Value name = kind ? Value.of(term.text()) : words(term, reading, type, frame);
          if (reading.office && frame.isAgent(slot) && lacksArticle(name.text())) {
            return Value.of("the " + name.text());
          }
          return frame.describes(slot) ? name.asAdjective() : name;
        }
        text = of(term, value, reading.identifies);
      }
    }
    return text == null ? null : Value.of(text);
  }

  private static boolean lacksArticle(String title) {
    return Names.isRole(title) && English.words(title).stream().noneMatch(English::isGrammatical);
  }

  private Value words(Term term, Reading reading, String type, Frame frame) {
    if (!term.isLiteral()) {
      return names.computeIfAbsent(name(term, type, frame), Value::ofName);
    }
    if (reading.quotes || reading.identifies) {
      return Value.of(term.text());
    }
    String text = Prose.withPairedQuotes(term.text());
    String list = Prose.asList(text, reading.several);
    return list != null
        ? Value.ofList(list)
        : names.computeIfAbsent(
            English.startsSmall(text) || frame.plain ? text : withArticle(text, false),
            Value::ofName);
  }

  private static String of(Term term, Literal value, boolean identifies) {
    Amount amount = value.amount();
    String date = dateOf(value);
    if (date != null) {
      return date;
    } else if (amount != null) {
      return identifies && amount.isBare() ? asCode(term, amount) : amount.written();
    }
    return term.text().isBlank() ? "\"\"" : term.text();
  }

  private static @Nullable String dateOf(Literal value) {
    Day day = value.day();
    return day == null
        ? null
        : day.written() + (value.time().isEmpty() ? "" : " at " + value.time());
  }

  private static @Nullable String numberOf(@Nullable Amount amount, @Nullable BigDecimal scale) {
    return amount == null || !amount.isBare()
        ? null
        : (scale == null ? amount : amount.times(scale)).written();
  }

  private static String asCode(Term term, Amount amount) {
    Matcher whole = WHOLE.matcher(term.text());
    return term.text().contains("e") || term.text().contains("E")
        ? amount.written()
        : whole.lookingAt() ? whole.group() : term.text();
  }

  private String name(Term term, String type, Frame frame) {
    String name = Names.unqualified(term.text());
    if (shared.contains(name) || Names.isSection(term.text())) {
      return withArticle(name, false) + term.text().substring(name.length());
    }
    int space = name.indexOf(' ');
    String last = English.lastWord(name);
    if (name.isBlank()) {
      return "\"\"";
    } else if (space > 0
        && space == name.lastIndexOf(' ')
        && English.startsSmall(last)
        && frame.words.contains(last)
        && (Lexicon.builtIn().isProperAdjective(name.substring(0, space))
            || Kinds.typesOf(last).contains("language"))) {
      // "The language of Wales is Welsh", without another "language".
      return name.substring(0, space);
    } else if ((English.is("ordinary types", type) || (space > 0 && English.startsSmall(last)))
        && !Kinds.typesOf(last).contains("language")
        && Names.canBeOrdinary(name)) {
      return English.uncapitalised(name);
    }
    return withArticle(
        name,
        English.is("titled types", type)
            || (type.equals(Referents.PERSON)
                && space == name.lastIndexOf(' ')
                && !(space > 0 && Lexicon.builtIn().isProperAdjective(name.substring(0, space)))
                && !Trait.NEEDS_THE.isIn(name)
                && !term.text().endsWith(")")));
  }

  /** A name that is a title or a person's takes "the" only if the lexicon says so. */
  private String withArticle(String name, boolean own) {
    Boolean known = stock.takesThe(name);
    boolean the = known != null ? known : !own && definite.computeIfAbsent(name, Names::needsThe);
    return the ? "the " + name : name;
  }
}
