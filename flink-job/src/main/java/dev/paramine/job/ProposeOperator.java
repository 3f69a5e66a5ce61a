package dev.paramine.job;

import static java.util.Objects.requireNonNull;

import dev.paramine.core.candidates.Candidate;
import dev.paramine.core.candidates.Neighbourhood;
import dev.paramine.core.candidates.Neighbours;
import dev.paramine.core.mining.MiningOptions;
import dev.paramine.core.state.Change;
import dev.paramine.core.state.Table;
import dev.paramine.core.templates.SupportedTemplate;
import dev.paramine.core.templates.Template;
import dev.paramine.job.Messages.TypeSetChange;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Keyed by type set: keeps each template's nearest neighbours, and emits them as candidates. */
final class ProposeOperator extends BatchingOperator<TypeSetChange, Candidate> {
  private static final long serialVersionUID = 1L;
  private static final int BATCH = 10_000;

  /** Over all subtasks. The type set at hand is held whatever its size. */
  private static final int CACHED_TEMPLATES = 300_000;

  private final MiningOptions options;
  private transient Table<Neighbours> neighbours;

  /** Least recently used first. */
  private transient Map<String, Neighbourhood<?>> cache;

  private transient int cached;

  ProposeOperator(MiningOptions options) {
    super(BATCH);
    this.options = options;
  }

  @Override
  public void open() throws Exception {
    super.open();
    neighbours = table("neighbours", Neighbours.class);
    cache = new LinkedHashMap<>();
  }

  @Override
  protected void process(String typeSet, List<TypeSetChange> batch) {
    Neighbourhood<?> group = cache.remove(typeSet);
    if (group == null) {
      group = new Neighbourhood<>(options.nearness(), neighbours);
    } else {
      cached -= weight(group);
    }
    group.apply(batch.stream().map(ProposeOperator::templateOf).toList(), this::emit);

    int budget = CACHED_TEMPLATES / getRuntimeContext().getTaskInfo().getNumberOfParallelSubtasks();
    cached += weight(group);
    for (Iterator<Neighbourhood<?>> oldest = cache.values().iterator();
        cached > budget && oldest.hasNext();
        oldest.remove()) {
      cached -= weight(oldest.next());
    }
    cache.put(typeSet, group);
  }

  /** An empty group takes room too. */
  private static int weight(Neighbourhood<?> group) {
    return group.size() + 1;
  }

  private static Change<Template> templateOf(TypeSetChange change) {
    Change<SupportedTemplate> supported = requireNonNull(change.template());
    return new Change<>(
        supported.id(), supported.value() == null ? null : supported.value().template());
  }
}
