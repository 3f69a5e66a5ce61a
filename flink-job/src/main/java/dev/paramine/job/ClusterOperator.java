package dev.paramine.job;

import dev.paramine.core.clusters.Member;
import dev.paramine.core.clusters.Reach;
import dev.paramine.core.clusters.TypeSetClusters;
import dev.paramine.core.mining.MiningOptions;
import dev.paramine.core.state.Change;
import dev.paramine.core.state.Table;
import dev.paramine.job.Messages.TypeSetChange;
import dev.paramine.schemas.ClusteredTemplate;
import dev.paramine.schemas.Pair;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.util.OutputTag;

/** Keyed by type set: keeps single linkage up to date, and emits pairs and retractions. */
final class ClusterOperator extends GatheringOperator<TypeSetChange, Change<Pair>>
    implements TypeSetClusters.Output {
  static final OutputTag<Change<ClusteredTemplate>> TEMPLATES = new OutputTag<>("templates") {};

  private static final long serialVersionUID = 1L;
  private static final int BATCH = 20_000;

  /** The most changes that are applied together, which bounds the templates in memory. */
  private static final int AT_ONCE = 100_000;

  private final MiningOptions options;
  private transient Table<Member> members;
  private transient Table<Reach> reaches;

  ClusterOperator(MiningOptions options) {
    super(BATCH, TypeInformation.of(TypeSetChange.class));
    this.options = options;
  }

  @Override
  public void open() throws Exception {
    super.open();
    members = table("members", Member.class);
    reaches = table("reaches", Reach.class);
  }

  /** Templates go first: until both of its templates are there, a link would only wait. */
  @Override
  protected void processAll(String typeSet, Supplier<Stream<TypeSetChange>> input) {
    TypeSetClusters clusters = new TypeSetClusters(options.linkage(), members, reaches);
    input
        .get()
        .map(TypeSetChange::template)
        .filter(Objects::nonNull)
        .forEachOrdered(
            change -> {
              clusters.template(change);
              commitIfFull(clusters);
            });
    input
        .get()
        .map(TypeSetChange::link)
        .filter(Objects::nonNull)
        .forEachOrdered(
            change -> {
              clusters.link(change);
              commitIfFull(clusters);
            });
    clusters.commit(this);
  }

  private void commitIfFull(TypeSetClusters clusters) {
    if (clusters.pending() >= AT_ONCE) {
      clusters.commit(this);
    }
  }

  @Override
  public void template(Change<ClusteredTemplate> change) {
    emit(TEMPLATES, change);
  }

  @Override
  public void pair(Change<Pair> change) {
    // A forbidden pair has no link, but the paper pairs all that other links put in one cluster.
    if (!options.overrides().forbidsPair(change.id())) {
      emit(change);
    }
  }
}
