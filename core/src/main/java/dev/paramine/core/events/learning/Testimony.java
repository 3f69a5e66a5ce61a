package dev.paramine.core.events.learning;

import dev.paramine.core.store.numbers.Rounding;
import dev.paramine.core.store.state.Change;
import dev.paramine.core.store.state.Table;
import dev.paramine.schemas.Ids;
import dev.paramine.schemas.Phrase;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What headlines show of one phrase pair.
 *
 * @param support how many pairs of headlines have it
 * @param sample the first findings in {@link #ORDER}. Only these are weighed, so that a new one
 *     costs the same however many there are
 */
public record Testimony(int support, List<Finding> sample) {
  /** Of a phrase pair that no headlines have. */
  public static final Testimony NONE = new Testimony(0, List.of());

  /** The most findings that are weighed. */
  public static final int SAMPLE = 200;

  /** The sure ones first, so that no number of weaker ones crowds them out; then by id, a hash. */
  public static final Comparator<Finding> ORDER =
      Comparator.comparing((Finding one) -> !one.isSure())
          .thenComparing(one -> one.example().pair());

  private static final int MOST_CONTEXTS = 20;
  private static final int MOST_EXAMPLES = 3;

  /** The same after some changes by pair of headlines, which are also made to all its findings. */
  public Testimony after(List<Change<Finding>> changes, Table<Finding> all) {
    TreeSet<Finding> kept = new TreeSet<>(ORDER);
    kept.addAll(sample);
    int count = support;
    boolean lost = false;
    for (Change<Finding> change : changes) {
      Finding before = all.get(change.id());
      Finding finding = change.value();
      boolean whole = count == kept.size();
      count += (finding == null ? 0 : 1) - (before == null ? 0 : 1);
      all.set(change.id(), finding);
      if (before != null && kept.remove(before)) {
        lost |= !whole && (finding == null || ORDER.compare(finding, before) > 0);
      }
      if (finding != null) {
        keep(kept, finding);
      }
    }
    if (lost) {
      all.forEach((pair, finding) -> keep(kept, finding));
    }
    return new Testimony(count, new ArrayList<>(kept));
  }

  private static void keep(TreeSet<Finding> kept, Finding finding) {
    kept.add(finding);
    if (kept.size() > SAMPLE) {
      kept.pollLast();
    }
  }

  /** Its record, in its commonest forms; null unless some headlines surely have it. */
  public @Nullable Phrase toPhrase() {
    List<Finding> sure = sample.stream().filter(Finding::isSure).toList();
    if (sure.isEmpty()) {
      return null;
    }
    List<List<Finding>> events = events();
    List<String> forms = commonest(sure.stream().map(one -> List.of(one.a(), one.b()))).get(0);
    // A large story counts as much as a small one.
    List<Finding> best =
        events.stream()
            .map(
                event ->
                    event.stream().max(Comparator.comparingDouble(Finding::score)).orElseThrow())
            .sorted(Comparator.comparing(one -> !one.isSure()))
            .toList();
    List<Phrase.Context> contexts =
        commonest(
            events.stream()
                .flatMap(
                    event -> event.stream().flatMap(one -> one.contexts().stream()).distinct()));
    boolean ahead = forms.get(0).compareTo(forms.get(1)) <= 0;
    String a = forms.get(ahead ? 0 : 1);
    String b = forms.get(ahead ? 1 : 0);
    Function<Phrase.Example, Phrase.Example> turned =
        one -> ahead ? one : new Phrase.Example(one.pair(), one.b(), one.a());
    return new Phrase(
        Ids.of(a, b),
        a,
        b,
        commonest(sure.stream().map(Finding::kind)).get(0),
        Rounding.round(
            best.stream()
                .filter(Finding::isSure)
                .mapToDouble(Finding::score)
                .average()
                .orElseThrow()),
        support,
        events.size(),
        new Phrase.Evidence(
            new ArrayList<>(contexts.subList(0, Math.min(MOST_CONTEXTS, contexts.size()))),
            best.stream().limit(MOST_EXAMPLES).map(Finding::example).map(turned).toList()));
  }

  /** The findings that are joined by being of the same story. */
  private List<List<Finding>> events() {
    List<List<Finding>> events = new ArrayList<>();
    for (Finding finding :
        sample.stream().sorted(Comparator.comparingLong(one -> one.story().published())).toList()) {
      List<Finding> joined = new ArrayList<>();
      List<List<Finding>> same =
          events.stream()
              .filter(event -> event.stream().anyMatch(one -> one.story().isSame(finding.story())))
              .toList();
      same.forEach(joined::addAll);
      joined.add(finding);
      events.removeAll(same);
      events.add(joined);
    }
    return events;
  }

  /** Each once. Of those that come equally often, the first stays first. */
  private static <T> List<T> commonest(Stream<T> all) {
    Map<T, Integer> counts = new LinkedHashMap<>();
    all.forEachOrdered(one -> counts.merge(one, 1, Integer::sum));
    return counts.entrySet().stream()
        .sorted(Map.Entry.<T, Integer>comparingByValue().reversed())
        .map(Map.Entry::getKey)
        .toList();
  }

  /** The one line for two phrases that templates have, or headlines, or both. */
  public static @Nullable Phrase merge(@Nullable Phrase mined, @Nullable Phrase learnt) {
    if (mined == null) {
      return learnt;
    }
    int own = learnt == null ? 0 : learnt.support();
    int support = mined.support() + own;
    double sum = mined.score() * mined.support() + (learnt == null ? 0 : learnt.score() * own);
    return new Phrase(
        mined.id(),
        mined.a(),
        mined.b(),
        mined.kind(),
        Rounding.round(sum / support),
        support,
        learnt == null ? Integer.valueOf(0) : learnt.events(),
        learnt == null ? null : learnt.evidence());
  }
}
