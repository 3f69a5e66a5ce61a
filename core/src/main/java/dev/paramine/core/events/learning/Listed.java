package dev.paramine.core.events.learning;

import dev.paramine.core.knowledge.meanings.Meaning;
import dev.paramine.core.knowledge.meanings.MeaningFiles;
import dev.paramine.core.knowledge.thesaurus.Meanings;
import dev.paramine.core.knowledge.thesaurus.Thesaurus;
import dev.paramine.core.knowledge.words.Inflections;
import dev.paramine.core.phrases.Alignment.PhrasePair;
import dev.paramine.core.phrases.classes.ParaphraseClass;
import dev.paramine.core.phrases.language.Side;
import dev.paramine.core.phrases.links.SpanPair;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The phrases of a sentence that WordNet or the built-in meanings list. Two that share a sense may
 * stand anywhere in their sentences: that both tell of one event shows that it is this sense. A
 * user's meanings have no part in it, or what was learnt would confirm itself.
 */
final class Listed {
  /** What two count for in the place of the aligner's score. */
  private static final double ANYWHERE = 0.15;

  private static final int LONGEST = 3;
  private static final Pattern WORDING = Pattern.compile("(\\[[^]]+] )?([^\\[]+?)( \\[[^]]+].*)?");

  /** By a phrase's base form: each meaning that has it, with the role of its subject. */
  private static final Map<String, Set<String>> TABLE = new HashMap<>();

  static {
    for (Meaning meaning : MeaningFiles.BUILT_IN.read()) {
      for (String wording : meaning.wordings()) {
        Matcher parts = WORDING.matcher(wording);
        if (parts.matches() && (parts.group(3) == null || isOneRole(parts.group(3)))) {
          TABLE
              .computeIfAbsent(Inflections.base(parts.group(2)), absent -> new HashSet<>())
              .add(meaning.id() + parts.group(1) + parts.group(3));
        }
      }
    }
  }

  private final Side side;
  private final List<Entry> entries = new ArrayList<>();

  private record Entry(int start, int end, Meanings senses, Set<String> meanings) {
    boolean isWord() {
      return end == start + 1;
    }
  }

  Listed(Side side) {
    this.side = side;
    List<String> bases = side.words().stream().map(Inflections::base).toList();
    for (int start = 0; start < side.size(); start++) {
      int last = side.get(start).content() ? Math.min(side.size(), start + LONGEST) : start;
      for (int end = start + 1; end <= last; end++) {
        String phrase = String.join(" ", bases.subList(start, end));
        Entry entry =
            new Entry(
                start,
                end,
                Thesaurus.english().lookUp(phrase),
                TABLE.getOrDefault(phrase, Set.of()));
        if (!entry.senses.isEmpty() || !entry.meanings.isEmpty()) {
          entries.add(entry);
        }
      }
    }
  }

  private static boolean isOneRole(String rest) {
    return rest.indexOf(']') == rest.length() - 1;
  }

  /** Whether two phrases are wordings of one meaning, with their parties in the same places. */
  static boolean areWordings(String one, String other) {
    return !Collections.disjoint(
        TABLE.getOrDefault(Inflections.base(one), Set.of()),
        TABLE.getOrDefault(Inflections.base(other), Set.of()));
  }

  /**
   * Those that share a sense with one of another sentence or are next to it in WordNet, but for
   * parts of longer ones.
   */
  List<PhrasePair> sharedWith(Listed other) {
    List<SpanPair> found = new ArrayList<>();
    for (Entry own : entries) {
      for (Entry its : other.entries) {
        if (side.get(own.start).tag() == other.side.get(its.start).tag()
            && !side.get(own.start).stem().equals(other.side.get(its.start).stem())
            && (own.senses.isSynonymOf(its.senses)
                || (own.isWord() && its.isWord() && own.senses.isNextTo(its.senses))
                || !Collections.disjoint(own.meanings, its.meanings))) {
          found.add(new SpanPair(own.start, own.end, its.start, its.end));
        }
      }
    }
    return found.stream()
        .filter(span -> found.stream().noneMatch(wide -> !wide.equals(span) && wide.contains(span)))
        .map(span -> new PhrasePair(span, ParaphraseClass.SYNONYMY, ANYWHERE))
        .toList();
  }
}
