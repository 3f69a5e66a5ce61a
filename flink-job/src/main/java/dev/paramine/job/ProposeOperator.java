package dev.paramine.job;

import dev.paramine.core.equivalence.candidates.Candidate;
import dev.paramine.core.equivalence.candidates.Neighbourhood;
import dev.paramine.core.equivalence.candidates.Neighbours;
import dev.paramine.core.equivalence.candidates.Point;
import dev.paramine.core.mining.MiningOptions;
import dev.paramine.core.store.state.CachedTable;
import dev.paramine.core.store.state.Table;
import dev.paramine.job.Messages.PointChange;
import java.io.IOException;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.LongAdder;
import java.util.stream.Stream;
import org.apache.flink.api.common.state.ValueState;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.jspecify.annotations.Nullable;

/** Keyed by type set: keeps each template's nearest neighbours, and emits them as candidates. */
final class ProposeOperator extends GatheringOperator<PointChange, Candidate> {
  private static final long serialVersionUID = 1L;
  private static final int BATCH = 20_000;
  private static final String SIZE = "size";

  /** For the indexes of all subtasks in a JVM. Each keeps its largest and its latest regardless. */
  private static final double SHARE_OF_HEAP = 0.3;

  /** For the templates that a subtask has just emitted, which are mostly in the next pairs too. */
  private static final long CACHED_BYTES = 8 << 20;

  private static final AtomicLong BYTES_IN_THIS_JVM = new AtomicLong();

  private final MiningOptions options;
  private transient Table<Point> points;
  private transient Table<Neighbours> neighbours;
  private transient ValueState<Integer> size;

  /** How many of this subtask's type sets have each size. A reporter's thread reads it. */
  private transient NavigableMap<Integer, Integer> sizes;

  private transient LongAdder hits;
  private transient LongAdder misses;

  /** Least recently used first. */
  private transient Map<String, Neighbourhood> cache;

  /** Loading it again at every checkpoint would take time with the square of its size. */
  private transient @Nullable Neighbourhood largest;

  ProposeOperator(MiningOptions options) {
    super(BATCH, TypeInformation.of(PointChange.class));
    this.options = options;
  }

  @Override
  public void open() throws Exception {
    cache = new LinkedHashMap<>();
    super.open();
    // A template is in one type set, so one cache serves all keys.
    points = new CachedTable<>(table("points", Point.class), CACHED_BYTES, Point::bytes);
    neighbours = table("neighbours", Neighbours.class);
    size = valueState(SIZE, Integer.class);
    sizes = new ConcurrentSkipListMap<>();
    for (String typeSet : keysOf(SIZE)) {
      setCurrentKey(typeSet);
      countSize(size.value(), 1);
    }
    hits = new LongAdder();
    misses = new LongAdder();
    metrics().cache("neighbours", hits::sum, misses::sum);
    metrics()
        .gauge(
            "largestTypeSet",
            () -> Optional.ofNullable(sizes.lastEntry()).map(Map.Entry::getKey).orElse(0));
  }

  @Override
  protected void processAll(String typeSet, Stream<PointChange> input) throws IOException {
    Neighbourhood group = cache.remove(typeSet);
    if (group == null) {
      group = new Neighbourhood(options.stages().nearness(), points, neighbours);
      misses.add(group.size() > 0 ? 1 : 0);
    } else {
      hits.increment();
      BYTES_IN_THIS_JVM.addAndGet(-group.bytes());
    }
    int before = group.size();
    group.apply(input.map(PointChange::point), this::emit);
    size.update(group.size() == 0 ? null : group.size());
    countSize(group.size(), 1);
    countSize(before, -1);
    if (!isEnding()) {
      keep(typeSet, group);
    }
  }

  private void keep(String typeSet, Neighbourhood group) {
    BYTES_IN_THIS_JVM.addAndGet(group.bytes());
    if (largest == null || group.bytes() > largest.bytes()) {
      largest = group;
    }
    evictDownTo((long) (SHARE_OF_HEAP * Runtime.getRuntime().maxMemory()));
    cache.put(typeSet, group);
  }

  private void countSize(int templates, int sign) {
    if (templates > 0) {
      sizes.merge(templates, sign, (was, more) -> was + more == 0 ? null : was + more);
    }
  }

  private void evictDownTo(long bytes) {
    Iterator<Neighbourhood> oldest = cache.values().iterator();
    while (BYTES_IN_THIS_JVM.get() > bytes && oldest.hasNext()) {
      Neighbourhood group = oldest.next();
      if (!group.equals(largest)) {
        BYTES_IN_THIS_JVM.addAndGet(-group.bytes());
        oldest.remove();
      }
    }
  }

  @Override
  public void close() throws Exception {
    largest = null;
    if (cache != null) {
      evictDownTo(Long.MIN_VALUE);
    }
    super.close();
  }
}
