package dev.paramine.job;

import dev.paramine.core.equivalence.candidates.Nearness;
import dev.paramine.core.equivalence.candidates.Point;
import dev.paramine.core.mining.MiningOptions;
import dev.paramine.core.statements.templates.Count;
import dev.paramine.core.statements.templates.Occurrence;
import dev.paramine.core.statements.templates.Support;
import dev.paramine.core.statements.templates.SupportedTemplate;
import dev.paramine.core.statements.templates.Template;
import dev.paramine.core.store.state.Change;
import dev.paramine.core.store.state.Table;
import dev.paramine.job.Messages.PointChange;
import dev.paramine.job.Messages.TypeSetChange;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.apache.flink.api.common.state.ValueState;
import org.apache.flink.util.OutputTag;

/** Keyed by template: makes one of identical templates, and counts their support. */
final class DistinctOperator extends BatchingOperator<Occurrence, TypeSetChange> {
  /** Only changes to a template itself, and not those to its support. */
  static final OutputTag<PointChange> POINTS = new OutputTag<>("points") {};

  private static final long serialVersionUID = 1L;
  private static final int BATCH = 2_000;

  private final MiningOptions options;
  private transient Nearness nearness;
  private transient Predicate<Template> standsAlone;
  private transient ValueState<Support> support;
  private transient Table<String> sentences;

  DistinctOperator(MiningOptions options) {
    super(BATCH);
    this.options = options;
  }

  @Override
  public void open() throws Exception {
    super.open();
    nearness = options.stages().nearness();
    standsAlone = options.stages().standsAlone();
    support = valueState("support", Support.class);
    sentences = table("sentences", String.class);
  }

  @Override
  protected void process(String template, List<Occurrence> batch) throws IOException {
    Support before = support.value();
    Support after = Support.apply(before, batch, sentences, standsAlone);
    support.update(after);
    SupportedTemplate was = before == null ? null : before.toTemplate();
    SupportedTemplate is = after == null ? null : after.toTemplate();
    String typeSet = batch.get(0).template().typeSet();
    if (!Objects.equals(was, is)) {
      emit(new TypeSetChange(typeSet, new Change<>(template, is), null));
    }
    if (!Objects.equals(was == null ? null : was.template(), is == null ? null : is.template())) {
      // The point is made here, where the work is spread, however large the type set is.
      Point point = is == null ? null : nearness.point(is.template());
      emit(POINTS, new PointChange(typeSet, new Change<>(template, point)));
    }
    if ((was == null) != (is == null)) {
      emit(TALLIES, new Tally(Count.DISTINCT_TEMPLATES.key(), is == null ? -1 : 1));
    }
  }
}
