package dev.paramine.core.statements.clauses;

import static java.util.Objects.requireNonNull;

import dev.paramine.core.analysis.parse.Tree;
import dev.paramine.core.knowledge.lists.WordLists;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** The lists of {@code clause-words.txt}, which says what each is for. */
enum ClauseWord {
  TRUSTED_REPORT,
  SPEECH,
  ORNAMENT,
  PLACE_NOUN,
  DOUBTFUL_SOURCE,
  ASSERTING,
  ASSERTING_THE_PAST,
  CONDITION,
  HEDGE,
  DENIAL,
  RANK,
  DOING,
  LEGAL_FORM,
  TWO_OBJECTS,
  PARTIAL,
  DIVIDEND_ORNAMENT,
  SELF_SUFFICIENT,
  DOUBTING,
  AFTERTHOUGHT,
  CORPORATE,
  PURPOSEFUL,
  LASTING,
  NAMING,
  INTRANSITIVE,
  LOOSE_ADVERB,
  LOOSE_PHRASE,
  TIME,
  PART_OF_TIME,
  WHEN,
  WHERE,
  CIRCUMSTANCE,
  SETTING,
  LIMIT,
  PLACING,
  POINTING,
  UNIQUE,
  ORGAN;

  private static final Map<ClauseWord, Set<String>> LISTS = new EnumMap<>(ClauseWord.class);

  static {
    WordLists file = WordLists.of(ClauseWord.class, "clause-words.txt");
    for (ClauseWord list : values()) {
      LISTS.put(list, file.get(list.name().toLowerCase(Locale.ROOT).replace('_', ' ')));
    }
  }

  boolean has(String words) {
    return requireNonNull(LISTS.get(this)).contains(words);
  }

  /** Whether it has a leaf, as written or in its base form. */
  boolean has(Tree tree, int at) {
    return has(tree.form(at)) || has(tree.lemma(at));
  }
}
