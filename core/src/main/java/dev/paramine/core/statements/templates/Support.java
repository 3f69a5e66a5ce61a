package dev.paramine.core.statements.templates;

import dev.paramine.core.store.state.Table;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * What is kept about one distinct template, beside the table of its sentences.
 *
 * @param template with the vector of the newest generation seen
 * @param standsAlone whether it is in the result even if it has no link
 * @param examples the sentences with the smallest ids, by id
 * @param siblings how many of its sentences have each of the {@link Occurrence#siblings}
 */
public record Support(
    Template template,
    boolean standsAlone,
    int generation,
    int count,
    Map<String, String> examples,
    Map<String, Integer> siblings) {
  private static final int EXAMPLES = 3;

  /**
   * Applies occurrences of one template, in order.
   *
   * @param sentences the template's sentences by id, which this updates
   * @param standsAlone asked once, when the template first appears
   * @return the support afterwards, or null if no sentence is left
   */
  public static @Nullable Support apply(
      @Nullable Support before,
      List<Occurrence> occurrences,
      Table<String> sentences,
      Predicate<Template> standsAlone) {
    Template template = before == null ? occurrences.get(0).template() : before.template;
    int generation = before == null ? Integer.MIN_VALUE : before.generation;
    int count = before == null ? 0 : before.count;
    TreeMap<String, String> examples = new TreeMap<>(before == null ? Map.of() : before.examples);
    Map<String, Integer> siblings = new TreeMap<>(before == null ? Map.of() : before.siblings);
    boolean lostExample = false;
    for (Occurrence occurrence : occurrences) {
      boolean known = count > 0 && sentences.get(occurrence.sentence()) != null;
      if (occurrence.present() != known) {
        occurrence.siblings().forEach(id -> siblings.merge(id, known ? -1 : 1, Integer::sum));
      }
      if (occurrence.present()) {
        count += known ? 0 : 1;
        sentences.set(occurrence.sentence(), occurrence.text());
        offer(examples, occurrence.sentence(), occurrence.text());
        if (occurrence.generation() > generation) {
          generation = occurrence.generation();
          template = occurrence.template();
        }
      } else if (known) {
        count--;
        sentences.set(occurrence.sentence(), null);
        lostExample |= examples.remove(occurrence.sentence()) != null;
      }
    }
    if (count == 0) {
      return null;
    }
    if (lostExample) {
      sentences.forEach((id, text) -> offer(examples, id, text));
    }
    siblings.values().removeIf(times -> times == 0);
    return new Support(
        template,
        before == null ? standsAlone.test(template) : before.standsAlone,
        generation,
        count,
        examples,
        siblings);
  }

  private static void offer(TreeMap<String, String> examples, String id, String text) {
    examples.put(id, text);
    if (examples.size() > EXAMPLES) {
      examples.pollLastEntry();
    }
  }

  /** What the later stages need to know. */
  public SupportedTemplate toTemplate() {
    return new SupportedTemplate(
        template,
        count,
        List.copyOf(new TreeMap<>(examples).values()),
        siblings.keySet().stream().sorted().toList(),
        standsAlone);
  }
}
