package dev.paramine.core.statements.templates;

import dev.paramine.core.analysis.entities.Cues;
import dev.paramine.core.analysis.entities.Mention;
import dev.paramine.core.analysis.entities.NameFinder;
import dev.paramine.core.analysis.entities.Names;
import dev.paramine.core.analysis.entities.TaggedSentence;
import dev.paramine.core.analysis.parse.Tree;
import dev.paramine.core.analysis.text.Tagger;
import dev.paramine.core.analysis.values.Value;
import dev.paramine.core.analysis.values.ValueScanner;
import dev.paramine.core.statements.clauses.Cut;
import dev.paramine.core.statements.clauses.StatementCutter;
import dev.paramine.schemas.Ids;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Marks the slots in an article's sentences, parses them and cuts their statements. Not
 * thread-safe.
 */
public final class Templatizer {
  /** A longer sentence is a list or a table that lost its layout, and makes no template whole. */
  public static final int LONGEST_SENTENCE = 1000;

  /** The fewest slots of a template. */
  public static final int FEWEST_SLOTS = 2;

  /** The most slots of a template. */
  public static final int MOST_SLOTS = 5;

  /** The most statements of a sentence. */
  public static final int MOST_STATEMENTS = 6;

  /** A longer sentence is not even read for its statements. */
  private static final int LONGEST_CUT = 1500;

  private final Tagger tagger = new Tagger();
  private final NameFinder names;
  private final @Nullable Guesser guesser;

  /** Guesses the basic types of an article's names, before there are vectors to type them by. */
  public interface Guesser {
    /** From each name to its type. */
    UnaryOperator<String> guess(Map<String, Cues> cues);
  }

  /**
   * With a profile's way of finding names.
   *
   * @param guesser null to leave sentences whole and unparsed
   */
  public Templatizer(NameFinder names, @Nullable Guesser guesser) {
    this.names = names;
    this.guesser = guesser;
  }

  /** The sentences that give templates, and counts of those that cannot be one whole. */
  public Draft draft(SplitArticle article) {
    Draft all = markAll(article);
    List<MarkedSentence> kept = new ArrayList<>();
    Map<String, Integer> counts =
        new TreeMap<>(
            Map.of(Count.ARTICLES.key(), 1, Count.SENTENCES.key(), all.sentences().size()));
    for (MarkedSentence sentence : all.sentences()) {
      Optional<Count> reason = reasonToPassOver(sentence);
      reason.ifPresent(count -> counts.merge(count.key(), 1, Integer::sum));
      if (reason.isEmpty() || !sentence.statements().isEmpty()) {
        kept.add(sentence);
      }
    }
    return new Draft(article.id(), kept, all.cues(), counts);
  }

  /** Every sentence with its entities, whether or not it can be a template, and no counts. */
  public Draft markAll(SplitArticle article) {
    return markAll(article, (sentence, cuts) -> {});
  }

  /** The same, and tells what became of the clauses of each sentence that was parsed. */
  public Draft markAll(SplitArticle article, BiConsumer<MarkedSentence, List<Cut>> observer) {
    List<TaggedSentence> tagged = article.sentences().stream().map(this::tag).toList();
    Names found = names.find(article.title(), tagged);
    StatementCutter cutter =
        guesser == null ? null : new StatementCutter(guesser.guess(found.cues()));
    List<List<Mention>> mentions = new ArrayList<>();
    // One after another, so that the parser's weights stay in the processor's cache.
    Map<Integer, Tree> trees = new HashMap<>();
    for (int i = 0; i < tagged.size(); i++) {
      mentions.add(withValues(found.mentions().get(i), tagged.get(i).values()));
      if (cutter != null && isWorthParsing(tagged.get(i).text(), mentions.get(i))) {
        trees.put(i, Tree.parse(tagged.get(i).text(), mentions.get(i)));
      }
    }
    Map<String, Integer> repeats = new HashMap<>();
    List<MarkedSentence> marked = new ArrayList<>();
    for (int i = 0; i < tagged.size(); i++) {
      String text = tagged.get(i).text();
      String id = Ids.of(article.id(), text, String.valueOf(repeats.merge(text, 1, Integer::sum)));
      Tree tree = trees.remove(i);
      if (cutter == null || tree == null) {
        if (cutter != null) {
          cutter.skip();
        }
        marked.add(new MarkedSentence(id, text, mentions.get(i), "", List.of(), false));
        continue;
      }
      List<Cut> cuts = cutter.cut(tree);
      marked.add(
          new MarkedSentence(id, text, mentions.get(i), tree.pack(), List.of(), false)
              .with(cuts.stream().flatMap(cut -> cut.statements().stream()).toList()));
      observer.accept(marked.get(i), cuts);
    }
    return new Draft(article.id(), marked, found.cues(), Map.of());
  }

  /** A sentence with no slot matters only if it opens with what may stand for a name. */
  private static boolean isWorthParsing(String text, List<Mention> mentions) {
    return text.length() <= LONGEST_CUT
        && (!mentions.isEmpty() || StatementCutter.mayReferBack(text));
  }

  /** Why a sentence cannot be a template, if it cannot. */
  public static Optional<Count> reasonToPassOver(MarkedSentence sentence) {
    if (sentence.text().length() > LONGEST_SENTENCE) {
      return Optional.of(Count.TOO_LONG);
    }
    int slots = sentence.slots().size();
    if (slots < FEWEST_SLOTS || slots > MOST_SLOTS) {
      return Optional.of(slots < FEWEST_SLOTS ? Count.TOO_FEW_SLOTS : Count.TOO_MANY_SLOTS);
    }
    int from = 0;
    for (Mention mention : sentence.mentions()) {
      if (hasLetter(sentence.text(), from, mention.start())) {
        return Optional.empty();
      }
      from = mention.end();
    }
    return hasLetter(sentence.text(), from, sentence.text().length())
        ? Optional.empty()
        : Optional.of(Count.NO_WORDS);
  }

  private static boolean hasLetter(String text, int from, int to) {
    for (int at = from; at < to; at++) {
      if (Character.isLetter(text.codePointAt(at))) {
        return true;
      }
    }
    return false;
  }

  private TaggedSentence tag(String text) {
    return text.length() > (guesser == null ? LONGEST_SENTENCE : LONGEST_CUT)
        ? new TaggedSentence(text, List.of(), List.of())
        : new TaggedSentence(
            text,
            tagger.tag(text),
            guesser == null ? ValueScanner.scanAsPaper(text) : ValueScanner.scan(text));
  }

  /** Both, left to right. A value inside a name, as in "War of 1812", belongs to the name. */
  public static List<Mention> withValues(List<Mention> names, List<Value> values) {
    List<Mention> mentions = new ArrayList<>(names);
    for (Value value : values) {
      if (names.stream()
          .noneMatch(name -> name.start() < value.end() && value.start() < name.end())) {
        mentions.add(new Mention(value.start(), value.end(), value.type()));
      }
    }
    mentions.sort(Comparator.comparingInt(Mention::start));
    return mentions;
  }
}
