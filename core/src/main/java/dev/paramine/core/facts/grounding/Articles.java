package dev.paramine.core.facts.grounding;

import dev.paramine.core.facts.lexicon.Entry;
import dev.paramine.core.facts.words.English;
import dev.paramine.core.facts.words.Names;
import dev.paramine.core.knowledge.lexicon.Lexicon;
import dev.paramine.core.rephrasing.filling.Trait;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Learns which names take "the", where their spelling would mislead: "the BBC", "the Ganges". */
final class Articles {
  private static final int LEAST_WITH = 3;
  private static final double SHARE_WITH = 0.6;

  /** Careless writers leave it out, so it takes more to show that a name has none. */
  private static final int LEAST_WITHOUT = 4;

  private static final double SHARE_WITHOUT = 0.9;
  private static final Pattern THE = Pattern.compile("(?i)(?:^|\\W)the $");
  private static final Pattern NEXT_WORD = Pattern.compile(" ([\\p{L}\\p{N}]+)");

  private final Map<String, Usage> usages = new TreeMap<>();

  /** The articles that have a name with "the" and without, and the predicates of its facts. */
  private record Usage(LongSet with, LongSet without, Set<String> predicates) {}

  Articles(Corpus corpus, Alignment alignment) {
    alignment
        .links()
        .forEach(
            (number, links) -> {
              Passage passage = corpus.passages().get(number);
              for (Link link : links) {
                note(passage, link.subject().span(), link.name(), link.predicate());
                note(passage, link.object().span(), link.objectName(), link.predicate());
              }
            });
  }

  private void note(Passage passage, Span span, String title, String predicate) {
    String name = Names.unqualified(title);
    int start = span.end() - name.length();
    if (name.isEmpty()
        || English.startsSmall(name)
        || !passage.text().startsWith(name, start)
        || Trait.CAPITAL_ARTICLE.isIn(name)
        || describes(passage.text().substring(span.end()))) {
      return;
    }
    boolean definite = THE.matcher(passage.text().substring(0, start)).find();
    if (definite || start == span.start()) {
      Usage usage =
          usages.computeIfAbsent(
              name,
              absent -> new Usage(new LongOpenHashSet(), new LongOpenHashSet(), new HashSet<>()));
      (definite ? usage.with : usage.without).add(passage.article());
      usage.predicates.add(predicate);
    }
  }

  /** In "the Lazio region" the article is the noun's. */
  private static boolean describes(String after) {
    Matcher next = NEXT_WORD.matcher(after);
    return after.startsWith("-")
        || (next.lookingAt()
            && !English.isGrammatical(next.group(1))
            && !(Lexicon.builtIn().isPastForm(next.group(1)) && next.group(1).endsWith("ed")));
  }

  /** Each name goes to the first of the entries that has the predicate of one of its facts. */
  List<Entry> addTo(List<Entry> entries) {
    Map<String, Integer> firsts = new HashMap<>();
    for (int i = 0; i < entries.size(); i++) {
      firsts.putIfAbsent(entries.get(i).predicates().get(0), i);
    }
    Map<Integer, Map<String, Boolean>> names = new HashMap<>();
    usages.forEach(
        (name, usage) -> {
          boolean expected = Names.needsThe(name);
          if (refutes(usage, expected)) {
            usage.predicates.stream()
                .map(firsts::get)
                .filter(Objects::nonNull)
                .min(Comparator.naturalOrder())
                .ifPresent(
                    at ->
                        names.computeIfAbsent(at, absent -> new TreeMap<>()).put(name, !expected));
          }
        });
    List<Entry> all = new ArrayList<>(entries);
    names.forEach((at, own) -> all.set(at, all.get(at).withThe(own)));
    return all;
  }

  private static boolean refutes(Usage usage, boolean definite) {
    int all = usage.with.size() + usage.without.size();
    return definite
        ? usage.without.size() >= Math.max(LEAST_WITHOUT, SHARE_WITHOUT * all)
        : usage.with.size() >= Math.max(LEAST_WITH, SHARE_WITH * all);
  }
}
