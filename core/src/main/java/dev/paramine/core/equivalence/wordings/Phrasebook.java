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
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** The wordings of some meanings, ready to be looked for. Thread-safe. */
public final class Phrasebook {
  private static final int CACHED_TEMPLATES = 12_000;
  private static final int LONGEST_WORDING = 14;

  /** For each of a wording's own words: the longer it is, the more rarely is it seen bare. */
  private static final int MOST_OTHER_WORDS = 3;

  private static final String NO_WORDS = "";
  private static final LoadingCache<MeaningFiles, Phrasebook> OPEN =
      Caffeine.newBuilder().executor(Runnable::run).maximumSize(4).build(Phrasebook::new);

  /** Each wording under the base forms of its last content word, which is mostly its rarest. */
  private final Map<String, Shelf> byWord = new HashMap<>();

  private final Map<String, List<Wording>> byMeaning = new LinkedHashMap<>();
  private final Cache<String, Reading> readings =
      Caffeine.newBuilder().executor(Runnable::run).maximumSize(CACHED_TEMPLATES).build();

  private Phrasebook(MeaningFiles files) {
    Map<String, List<Wording>> filed = new HashMap<>();
    for (Meaning meaning : files.read()) {
      List<Wording> wordings =
          meaning.wordings().stream().map(text -> new Wording(meaning, text)).toList();
      byMeaning.put(meaning.id(), wordings);
      for (Wording wording : wordings) {
        List<Set<String>> words = wording.words();
        (words.isEmpty() ? Set.of(NO_WORDS) : words.get(words.size() - 1))
            .forEach(word -> filed.computeIfAbsent(word, key -> new ArrayList<>()).add(wording));
      }
    }
    filed.forEach((word, wordings) -> byWord.put(word, new Shelf(wordings)));
  }

  /** That of some files, which is made once in a JVM. */
  public static Phrasebook of(MeaningFiles files) {
    return OPEN.get(files);
  }

  /** The wordings of one of its meanings, in their file's order. */
  public List<Wording> wordingsOf(Meaning meaning) {
    return byMeaning.getOrDefault(meaning.id(), List.of());
  }

  /** The wordings that the parser cannot read as a clause, and that so match nothing. */
  public List<Wording> unreadable() {
    return byMeaning.values().stream()
        .flatMap(List::stream)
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
    Set<String> words = new LinkedHashSet<>(4 * claim.tree().size());
    words.add(NO_WORDS);
    for (int at = 0; at < claim.tree().size(); at++) {
      words.add(claim.tree().form(at));
      words.add(claim.tree().lemma(at));
    }
    List<String> own = new ArrayList<>();
    claim.nodes().values().forEach(node -> own.add(node.word()));
    Shelf.Signs signs = new Shelf.Signs(Shelf.bits(words), Needs.metBy(claim), Shelf.bits(own));
    Set<Wording> tried = new HashSet<>();
    List<Match> matches = new ArrayList<>();
    Consumer<Wording> search =
        wording -> {
          if (tried.add(wording)) {
            WordingSearch.find(wording, claim, own, matches);
          }
        };
    for (String word : words) {
      Shelf shelf = byWord.get(word);
      if (shelf != null) {
        shelf.forEachPossible(signs, words, search);
      }
    }
    return List.copyOf(matches);
  }
}
