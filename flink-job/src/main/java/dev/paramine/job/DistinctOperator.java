package dev.paramine.job;

import dev.paramine.core.state.Change;
import dev.paramine.core.state.Table;
import dev.paramine.core.templates.Count;
import dev.paramine.core.templates.Occurrence;
import dev.paramine.core.templates.Support;
import dev.paramine.core.templates.SupportedTemplate;
import dev.paramine.job.Messages.TypeSetChange;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import org.apache.flink.api.common.state.ValueState;

/** Keyed by template: makes one of identical templates, and counts their support. */
final class DistinctOperator extends BatchingOperator<Occurrence, TypeSetChange> {
  private static final long serialVersionUID = 1L;
  private static final int BATCH = 2_000;

  private transient ValueState<Support> support;
  private transient Table<String> sentences;

  DistinctOperator() {
    super(BATCH);
  }

  @Override
  public void open() throws Exception {
    super.open();
    support = valueState("support", Support.class);
    sentences = table("sentences", String.class);
  }

  @Override
  protected void process(String template, List<Occurrence> batch) throws IOException {
    Support before = support.value();
    Support after = Support.apply(before, batch, sentences);
    support.update(after);
    SupportedTemplate was = before == null ? null : before.toTemplate();
    SupportedTemplate is = after == null ? null : after.toTemplate();
    if (!Objects.equals(was, is)) {
      emit(new TypeSetChange(batch.get(0).template().typeSet(), new Change<>(template, is), null));
    }
    if ((was == null) != (is == null)) {
      emit(TALLIES, new Tally(Count.DISTINCT_TEMPLATES.key(), is == null ? -1 : 1));
    }
  }
}
