package dev.paramine.core.events.pairing;

import dev.paramine.core.analysis.parse.Tree;
import dev.paramine.core.equivalence.claims.Node;
import dev.paramine.core.equivalence.wordings.Match;
import dev.paramine.core.events.headlines.HeadlineReader.Read;
import dev.paramine.core.events.headlines.Keywords;
import dev.paramine.core.events.headlines.Keywords.Keyword;
import dev.paramine.core.knowledge.lexicon.Lexicon;
import dev.paramine.core.knowledge.lexicon.PartOfSpeech;
import dev.paramine.core.knowledge.words.Word;
import dev.paramine.core.phrases.contrasts.Rivals;
import dev.paramine.core.statements.templates.TemplateText;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Measures each {@link Sign} of two headlines. */
final class Signs {
  private static final int SUBSTANTIAL = 6;

  /** The most keywords in a gap, and the fewest around it. */
  private static final int GAP = 3;

  /** A word that is answered less well than this is not answered. */
  private static final double ANSWERED = 0.4;

  private final Map<Sign, Double> values = new EnumMap<>(Sign.class);
  private final Entry a;
  private final Entry b;

  /** Those that are quick to measure. */
  Signs(Entry a, Entry b) {
    this.a = a;
    this.b = b;
    put(Sign.BIAS, 1);
    put(Sign.LIKENESS, a.all().cosine(b.all()));
    put(Sign.OTHER_NUMBERS, hasOwnNumber(a, b) && hasOwnNumber(b, a) ? 1 : 0);
    put(Sign.COMMENT, (double) Stream.of(a, b).filter(Signs::comments).count());
    put(Sign.ONE_GAP, !has(Sign.COMMENT) && haveOneGap() ? 1 : 0);
    put(
        Sign.SUBSTANCE,
        Math.min(SUBSTANTIAL, Math.min(a.title().all().size(), b.title().all().size())));
    put(
        Sign.APART,
        Math.abs(b.headline().published() - a.headline().published()) / (double) Newsday.WINDOW);
  }

  /**
   * Adds the others that need no parse, unless the score falls below this on the way. A word counts
   * as answered until it has been looked at, so the score only falls, and most pairs end early.
   */
  boolean reach(double least) {
    Cover ahead = new Cover(a, b);
    Cover back = new Cover(b, a);
    do {
      put(Sign.MOST_ANSWERED, Math.max(ahead.byTitle(), back.byTitle()));
      put(Sign.MOST_TOLD, Math.max(ahead.byArticle(), back.byArticle()));
      put(Sign.LEAST_TOLD, Math.min(ahead.byArticle(), back.byArticle()));
      if (score() < least) {
        return false;
      }
    } while (Cover.advance(ahead, back));
    put(Sign.ALTERNATIVES, haveAlternatives() ? 1 : 0);
    return score() >= least;
  }

  void put(Sign sign, double value) {
    values.put(sign, value);
  }

  boolean has(Sign sign) {
    return values.getOrDefault(sign, 0.0) > 0;
  }

  /** Adds those of their parses. */
  void read(Read one, Read other, Conflicts conflicts) {
    Set<Integer> meantInA = new HashSet<>();
    Set<Integer> meantInB = new HashSet<>();
    for (List<Match> both : conflicts.sharedMeanings()) {
      meantInA.addAll(both.get(0).nodes());
      meantInB.addAll(both.get(1).nodes());
    }
    put(Sign.OTHER_NAMES, ownNames(one, b).isEmpty() || ownNames(other, a).isEmpty() ? 0 : 1);
    put(Sign.NO_VERB, (double) Stream.of(one, other).filter(Signs::lacksVerb).count());
    put(
        Sign.OTHER_VERB,
        (hasOwnVerb(one, meantInA, b) ? 1 : 0) + (hasOwnVerb(other, meantInB, a) ? 1 : 0));
    put(Sign.OTHER_TIME, conflicts.differInTime() ? 1 : 0);
  }

  double score() {
    double sum = 0;
    for (Map.Entry<Sign, Double> sign : values.entrySet()) {
      sum += sign.getKey().weight * sign.getValue();
    }
    return 1 / (1 + StrictMath.exp(-sum));
  }

  /** Whether the judge of templates has a chance to find them a pair. */
  boolean differLittle() {
    return own(a, b).count() + own(b, a).count() <= GAP + 1;
  }

  private boolean haveOneGap() {
    List<String> one = Keywords.stems(a.words());
    List<String> other = Keywords.stems(b.words());
    int most = Math.min(one.size(), other.size());
    int front = 0;
    while (front < most && one.get(front).equals(other.get(front))) {
      front++;
    }
    int same = front;
    while (same < most
        && one.get(one.size() - 1 - same + front)
            .equals(other.get(other.size() - 1 - same + front))) {
      same++;
    }
    return same >= GAP && Math.max(one.size(), other.size()) - same <= GAP;
  }

  private static boolean isUnanswered(Word word, Keywords others) {
    return others.all().stream()
        .allMatch(other -> word.similarity(Word.of(other.word())) < ANSWERED);
  }

  private static Stream<String> own(Entry entry, Entry other) {
    return entry.title().all().stream()
        .filter(keyword -> !other.title().has(keyword.stem()))
        .map(Keyword::word);
  }

  private static boolean hasOwnNumber(Entry entry, Entry other) {
    return own(entry, other).anyMatch(word -> Character.isDigit(word.charAt(0)));
  }

  private boolean haveAlternatives() {
    return own(a, b).anyMatch(one -> own(b, a).anyMatch(its -> Rivals.areAlternatives(one, its)));
  }

  private static boolean comments(Entry entry) {
    return entry.headline().title().contains("?")
        || entry.words().stream()
            .anyMatch(
                word ->
                    !Collections.disjoint(
                        Conflicts.WORDS.get("commenting"),
                        Lexicon.builtIn().lookUp(word.word()).lemmas()));
  }

  /** The types of the names that the other article lacks. */
  static List<String> ownNames(Read read, Entry other) {
    return read.fillers().entrySet().stream()
        .filter(slot -> TemplateText.valueOf(slot.getKey()) == null)
        .filter(slot -> Keywords.of(slot.getValue()).shared(other.all()) == 0)
        .map(slot -> TemplateText.typeOf(slot.getKey()))
        .toList();
  }

  private static boolean lacksVerb(Read read) {
    Tree tree = read.reading().tree();
    return IntStream.range(0, tree.size())
        .noneMatch(
            at ->
                tree.pos(at).isVerb()
                    || (tree.form(at).endsWith("s")
                        && Lexicon.builtIn().lookUp(tree.form(at)).canBe(PartOfSpeech.VERB)));
  }

  private static boolean hasOwnVerb(Read read, Set<Integer> meant, Entry other) {
    Tree tree = read.reading().tree();
    Node root = read.reading().claim().nodes().get(tree.root());
    return root != null
        && !root.is(Node.Sort.SLOT)
        && !meant.contains(root.leaf())
        && isUnanswered(Word.of(tree.form(root.leaf())), other.all());
  }
}
