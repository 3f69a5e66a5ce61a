package dev.paramine.job.live;

import static java.util.Objects.requireNonNull;

import dev.paramine.job.MiningOperator;
import dev.paramine.job.kafka.Connection;
import dev.paramine.job.kafka.TopicReader;
import dev.paramine.job.live.LiveMessages.ControlState;
import dev.paramine.job.live.LiveMessages.Inbound;
import dev.paramine.job.live.LiveMessages.Refusal;
import dev.paramine.job.live.LiveMessages.Signal;
import dev.paramine.schemas.Article;
import dev.paramine.schemas.Rejection;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;
import org.apache.flink.api.common.state.ListState;
import org.apache.flink.api.common.state.ListStateDescriptor;
import org.apache.flink.metrics.Counter;
import org.apache.flink.runtime.state.StateSnapshotContext;
import org.apache.flink.streaming.api.operators.OneInputStreamOperator;
import org.apache.flink.streaming.api.watermark.Watermark;
import org.apache.flink.streaming.runtime.streamrecord.StreamRecord;
import org.apache.flink.util.OutputTag;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** The one subtask behind the source: passes articles on, and runs the {@link Control}. */
final class ControlOperator extends MiningOperator<Article>
    implements OneInputStreamOperator<Inbound, Article>, Control.Actions {
  static final OutputTag<Rejection> REJECTIONS = new OutputTag<>("rejections") {};
  static final OutputTag<Signal> SIGNALS = new OutputTag<>("signals") {};
  static final OutputTag<Boolean> AUDITS = new OutputTag<>("audits") {};

  private static final long serialVersionUID = 1L;
  private static final int TICK_MILLIS = 500;
  private static final int PROBE_TIMEOUT_MILLIS = 5_000;

  private final Connection connection;
  private final Provenance provenance;
  private transient Map<String, Counter> rejections;
  private transient ListState<ControlState> stored;
  private transient Control control;
  private transient @Nullable TopicReader probe;
  private transient boolean started;
  private transient boolean busy;

  ControlOperator(Connection connection, Provenance provenance) {
    this.connection = connection;
    this.provenance = provenance;
  }

  @Override
  @SuppressWarnings("FutureReturnValueIgnored") // A timer's failure fails the task.
  public void open() throws Exception {
    super.open();
    boolean sameCode = provenance.carryOn(getOperatorStateBackend());
    metrics().gauge("mixedCode", () -> sameCode ? 0 : 1);
    rejections =
        Refusal.reasons().stream()
            .collect(
                Collectors.toMap(
                    reason -> reason, reason -> metrics().counter("rejections", "reason", reason)));
    stored =
        getOperatorStateBackend()
            .getListState(new ListStateDescriptor<>("control", ControlState.class));
    Iterator<ControlState> restored = stored.get().iterator();
    control =
        new Control(
            restored.hasNext() ? restored.next() : Control.initial(UUID.randomUUID().toString()),
            this);
    getProcessingTimeService().scheduleWithFixedDelay(time -> tick(), 1, TICK_MILLIS);
  }

  @Override
  public void processElement(StreamRecord<Inbound> record) {
    start();
    Inbound inbound = record.getValue();
    if (inbound.article() != null) {
      emit(inbound.article());
    } else if (inbound.refusal() != null) {
      emit(REJECTIONS, inbound.refusal().rejection());
      requireNonNull(rejections.get(inbound.refusal().reason())).inc();
    } else if (inbound.request() != null) {
      control.request(inbound.request());
    } else if (inbound.status() != null) {
      control.status(inbound.status());
    }
    if (inbound.partition() != null) {
      busy = true;
      control.readTo(inbound.partition(), inbound.offset() + 1);
    }
  }

  /** The only watermarks in this job are the control's. */
  @Override
  public void processWatermark(Watermark fromSource) {}

  private void start() {
    if (!started) {
      started = true;
      control.start();
    }
  }

  /** The offsets before an awaited one may hold only transaction markers, which never arrive. */
  private void tick() {
    start();
    Map<Integer, Long> awaited = busy ? Map.of() : control.awaited();
    try {
      if (control.needsBacklog()) {
        control.backlog(List.copyOf(probe().committedEnds().values()));
      } else if (!awaited.isEmpty()) {
        probe()
            .committedEnds()
            .forEach(
                (partition, end) ->
                    skipIfEmpty(partition, awaited.get(partition.partition()), end));
      }
    } catch (KafkaException e) {
      LoggerFactory.getLogger(ControlOperator.class)
          .warn("The articles topic did not answer; asking again", e);
    }
    busy = false;
  }

  private void skipIfEmpty(TopicPartition partition, @Nullable Long awaited, long end) {
    if (awaited != null
        && awaited <= end
        && probe().isEmpty(partition, control.position(partition.partition()), awaited)) {
      control.readTo(partition.partition(), awaited);
    }
  }

  private TopicReader probe() {
    if (probe == null) {
      Connection impatient =
          connection.with(ConsumerConfig.DEFAULT_API_TIMEOUT_MS_CONFIG, PROBE_TIMEOUT_MILLIS);
      probe = new TopicReader(impatient, List.of(connection.topics().articles()));
    }
    return probe;
  }

  @Override
  public void watermark(long mark) {
    output.emitWatermark(new Watermark(mark));
  }

  @Override
  public void signal(Signal signal) {
    emit(SIGNALS, signal);
  }

  @Override
  public void audit() {
    emit(AUDITS, true);
  }

  @Override
  public void snapshotState(StateSnapshotContext context) throws Exception {
    super.snapshotState(context);
    stored.update(List.of(control.state()));
  }

  @Override
  public void close() throws Exception {
    if (probe != null) {
      probe.close();
    }
    super.close();
  }
}
