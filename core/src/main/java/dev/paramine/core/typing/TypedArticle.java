package dev.paramine.core.typing;

import dev.paramine.core.state.Change;
import dev.paramine.core.templates.Draft;
import dev.paramine.core.templates.Occurrence;
import dev.paramine.schemas.Sentence;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * All that one article has contributed to the later stages, kept so that it can be retracted.
 *
 * @param generation the number of the generation that typed it
 * @param counts by {@link dev.paramine.core.templates.Count#key}
 */
public record TypedArticle(
    int generation, List<TypedSentence> sentences, Map<String, Integer> counts) {
  /** The contribution of an article that is not there. */
  public static final TypedArticle NONE = new TypedArticle(-1, List.of(), Map.of());

  /** Types every sentence of a draft. */
  public static TypedArticle of(Draft draft, Typer typer, int generation) {
    Typer.ArticleTyper types = typer.forArticle(draft);
    return new TypedArticle(
        generation,
        draft.sentences().stream()
            .map(marked -> TypedSentence.of(draft.article(), marked, typer, types))
            .toList(),
        draft.counts());
  }

  /** The sentence records that differ from those before. */
  public List<Change<Sentence>> sentencesSince(TypedArticle before) {
    return Change.between(before.records(), records(), Sentence::id);
  }

  /**
   * The templates that have lost a sentence, then those that have gained one.
   *
   * @param renew whether templates carry a vector, so that each must be told of a new generation
   */
  public List<Occurrence> occurrencesSince(TypedArticle before, boolean renew) {
    List<Occurrence> occurrences = new ArrayList<>(before.occurrencesNotIn(this, false));
    occurrences.addAll(
        occurrencesNotIn(renew && generation != before.generation ? NONE : before, true));
    return occurrences;
  }

  /** The counts that differ from those before, and by how much. */
  public Map<String, Integer> countsSince(TypedArticle before) {
    Map<String, Integer> differences = new TreeMap<>(counts);
    before.counts.forEach((key, count) -> differences.merge(key, -count, Integer::sum));
    differences.values().removeIf(difference -> difference == 0);
    return differences;
  }

  private List<Occurrence> occurrencesNotIn(TypedArticle other, boolean present) {
    Map<String, String> templateOf =
        other.records().stream().collect(Collectors.toMap(Sentence::id, Sentence::template));
    return sentences.stream()
        .filter(typed -> !typed.template().id().equals(templateOf.get(typed.sentence().id())))
        .map(
            typed ->
                new Occurrence(
                    typed.template(),
                    typed.sentence().id(),
                    typed.sentence().text(),
                    generation,
                    present))
        .toList();
  }

  private List<Sentence> records() {
    return sentences.stream().map(TypedSentence::sentence).toList();
  }
}
