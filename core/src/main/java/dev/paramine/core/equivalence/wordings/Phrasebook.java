package dev.paramine.core.equivalence.wordings;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import dev.paramine.core.analysis.parse.Leaf;
import dev.paramine.core.analysis.parse.Tree;
import dev.paramine.core.equivalence.claims.Claim;
import dev.paramine.core.equivalence.claims.Node;
import dev.paramine.core.knowledge.meanings.Meaning;
import dev.paramine.core.knowledge.meanings.MeaningFiles;
import dev.paramine.core.statements.templates.Template;
import dev.paramine.core.statements.templates.TemplateText;
import dev.paramine.core.store.state.Memo;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The wordings of some meanings, ready to be looked for. Thread-safe. */
public final class Phrasebook {
  private static final int CACHED_TEMPLATES = 12_000;
  private static final int LONGEST_WORDING = 14;

  /** For each of a wording's own words: the longer it is, the more rarely is it seen bare. */
  private static final int MOST_OTHER_WORDS = 3;

  private static final LoadingCache<MeaningFiles, Phrasebook> OPEN =
      Caffeine.newBuilder().executor(Runnable::run).maximumSize(4).build(Phrasebook::new);

  private final MeaningFiles files;
  private final @Nullable WordingIndex builtIn;

  /** The wordings of the user's files, under their {@link Wording#keys}. */
  private final Map<String, List<Wording>> own = new HashMap<>();

  private final Memo<String, Shelf> shelves = new Memo<>(this::shelfOf);
  private final Map<String, List<Wording>> byMeaning = new ConcurrentHashMap<>();
  private final Cache<String, Reading> readings =
      Caffeine.newBuilder().executor(Runnable::run).maximumSize(CACHED_TEMPLATES).build();

  private Phrasebook(MeaningFiles files) {
    this.files = files;
    builtIn = files.builtIn() ? WordingIndex.builtIn() : null;
    for (Meaning meaning : new MeaningFiles(false, files.texts()).read()) {
      for (Wording wording : wordingsOf(meaning)) {
        wording
            .keys()
            .forEach(key -> own.computeIfAbsent(key, none -> new ArrayList<>()).add(wording));
      }
    }
  }

  private Shelf shelfOf(String word) {
    List<Wording> all =
        new ArrayList<>(builtIn == null ? List.of() : builtIn.under(word, this::wordingsOf));
    all.addAll(own.getOrDefault(word, List.of()));
    return all.isEmpty() ? Shelf.EMPTY : new Shelf(all);
  }

  /** That of some files, which is made once in a JVM. */
  public static Phrasebook of(MeaningFiles files) {
    return OPEN.get(files);
  }

  /** The wordings of one of its meanings, in their file's order. */
  public List<Wording> wordingsOf(Meaning meaning) {
    return byMeaning.computeIfAbsent(
        meaning.id(),
        id -> meaning.wordings().stream().map(text -> new Wording(meaning, text)).toList());
  }

  /** The wordings that the parser cannot read as a clause, and that so match nothing. */
  public List<Wording> unreadable() {
    return files.read().stream()
        .flatMap(meaning -> wordingsOf(meaning).stream())
        .filter(wording -> wording.meaning().part() == null && wording.parsed().steps().isEmpty())
        .toList();
  }

  /**
   * Whether a template is a wording of some meaning, with few other words. It shows that the
   * articles use that wording, whether or not they have another to pair it with.
   */
  public boolean isPlainWording(Template template) {
    if (template.parse().words().size() > LONGEST_WORDING) {
      return false;
    }
    Reading reading = read(template);
    long words =
        reading.claim().nodes().values().stream()
            .filter(node -> !node.is(Node.Sort.SLOT) && !node.idle())
            .count();
    return reading.matches().stream()
        .anyMatch(
            match ->
                match.meaning().part() == null
                    && !match.nodes().isEmpty()
                    && words <= match.nodes().size() * (1L + MOST_OTHER_WORDS));
  }

  /** Reads a template, with the tree that it brings if it was mined. */
  public Reading read(Template template) {
    return readings.get(template.text(), text -> read(template.parse(), template.tree()));
  }

  /** Reads a template that is known only by its written form. */
  public Reading read(String template) {
    return readings.get(template, text -> read(TemplateText.parse(text), ""));
  }

  private Reading read(TemplateText text, String packed) {
    List<Leaf> leaves = text.leaves();
    Claim claim = Claim.of(packed.isEmpty() ? Tree.parse(leaves) : Tree.unpack(packed, leaves));
    return new Reading(text, claim, this::matches);
  }

  private List<Match> matches(Claim claim) {
    Set<String> words = wordsOf(claim);
    List<String> ofNodes = wordsOfNodes(claim);
    Shelf.Signs signs =
        new Shelf.Signs(WordBits.of(words), Needs.metBy(claim), WordBits.of(ofNodes));
    Set<Wording> tried = new HashSet<>();
    List<Match> matches = new ArrayList<>();
    Consumer<Wording> search =
        wording -> {
          if (tried.add(wording)) {
            WordingSearch.find(wording, claim, ofNodes, matches);
          }
        };
    for (String word : words) {
      shelves.get(word).forEachPossible(signs, words, search);
    }
    return List.copyOf(matches);
  }

  /** The forms and base forms of its leaves. */
  static Set<String> wordsOf(Claim claim) {
    Set<String> words = new LinkedHashSet<>(4 * claim.tree().size());
    words.add(Wording.NO_WORDS);
    for (int at = 0; at < claim.tree().size(); at++) {
      words.add(claim.tree().form(at));
      words.add(claim.tree().lemma(at));
    }
    return words;
  }

  static List<String> wordsOfNodes(Claim claim) {
    List<String> words = new ArrayList<>();
    claim.nodes().values().forEach(node -> words.add(node.word()));
    return words;
  }
}
