package dev.paramine.job.live;

import dev.paramine.core.templates.Count;
import dev.paramine.job.Epochs;
import dev.paramine.job.live.LiveMessages.ControlState;
import dev.paramine.job.live.LiveMessages.Pending;
import dev.paramine.job.live.LiveMessages.Signal;
import dev.paramine.schemas.Request;
import dev.paramine.schemas.Status;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Decides when the live job drains, cuts a generation, answers a request or repairs its topics. It
 * takes a step as done only when it reads the job's own committed status, and after a restore takes
 * every unfinished step again.
 */
public final class Control {
  /**
   * The first cut waits for this many words, since smaller ones hardly move the glosses' vectors.
   */
  static final long FEWEST_WORDS_FOR_A_CUT = 50_000;

  /** A request for offsets that never come would otherwise stay in the state for ever. */
  static final int MOST_REQUESTS = 100;

  /** How the result topics stand to the state. */
  public enum Phase {
    /**
     * A job without earlier state reads the articles that were there before it, and emits nothing.
     */
    CATCHING_UP,
    /** Output is held back until the last of it is committed, so that the topics stand still. */
    HOLDING,
    /** The topics have been read, and their difference from the state is on its way. */
    RECONCILING,
    /** The topics follow the state. */
    LIVE
  }

  /** What the control can do. */
  interface Actions {
    void watermark(long mark);

    void signal(Signal signal);

    /** Has the result topics read, ahead of the next watermark. */
    void audit();
  }

  private final Actions actions;
  private final String job;
  private final Map<Integer, Long> offsets;
  private final List<Pending> requests;
  private Phase phase;
  private long epoch;

  /** The epoch whose commit ends the phase. */
  private long phaseEpoch;

  /** The epoch of a cut that is under way, or 0. */
  private long cutEpoch;

  /** The number of words seen at which the next cut is due. */
  private long nextCutAt;

  /** The last transaction seen committed, or 0. */
  private long sequence;

  /** What a job that is catching up must read; asked for anew after a restore. */
  private @Nullable List<Long> backlog;

  Control(ControlState state, Actions actions) {
    this.actions = actions;
    job = state.job();
    phase = state.phase();
    epoch = state.epoch();
    phaseEpoch = state.phaseEpoch();
    cutEpoch = state.cutEpoch();
    nextCutAt = state.nextCutAt();
    sequence = state.sequence();
    offsets = new TreeMap<>(state.offsets());
    requests = new ArrayList<>(state.requests());
  }

  static ControlState initial(String job) {
    return new ControlState(
        job, Phase.CATCHING_UP, 0, 0, 0, Long.MAX_VALUE, 0, Map.of(), List.of());
  }

  ControlState state() {
    return new ControlState(
        job,
        phase,
        epoch,
        phaseEpoch,
        cutEpoch,
        nextCutAt,
        sequence,
        Map.copyOf(offsets),
        List.copyOf(requests));
  }

  /** Watermarks are not in checkpoints, so whatever waited for one gets a new one. */
  void start() {
    actions.signal(new Signal(Signal.START, job, sequence));
    if (phase == Phase.HOLDING || phase == Phase.RECONCILING) {
      hold(false);
    } else if (phase == Phase.LIVE) {
      reopenRequests();
      mark(false);
      serve();
    }
  }

  boolean needsBacklog() {
    return phase == Phase.CATCHING_UP && backlog == null;
  }

  void backlog(List<Long> endOffsets) {
    backlog = endOffsets;
    serve();
  }

  /** The articles topic has been read up to, but not including, this offset. */
  void readTo(int partition, long offset) {
    offsets.merge(partition, offset, Math::max);
    serve();
  }

  long position(int partition) {
    return offsets.getOrDefault(partition, 0L);
  }

  /** For each partition that something waits on, the nearest offset that it waits for. */
  Map<Integer, Long> awaited() {
    Map<Integer, Long> awaited = new TreeMap<>();
    Stream.concat(
            Stream.ofNullable(phase == Phase.CATCHING_UP ? backlog : null),
            requests.stream().map(pending -> pending.request().endOffsets()))
        .forEach(
            ends ->
                IntStream.range(0, ends.size())
                    .filter(at -> position(at) < ends.get(at))
                    .forEach(at -> awaited.merge(at, ends.get(at), Math::min)));
    return awaited;
  }

  void request(Request request) {
    requests.add(new Pending(request, 0, false));
    if (requests.size() > MOST_REQUESTS) {
      requests.remove(0);
    }
    serve();
  }

  /** Takes a committed record of the status topic, from this job or another. */
  void status(Status status) {
    boolean own = status.job().equals(job);
    if (status.kind().equals(Status.ANSWER)) {
      requests.removeIf(pending -> pending.request().id().equals(status.request()));
    }
    if (!status.kind().equals(Status.PROGRESS) || (!own && sequence == 0)) {
      return;
    }
    boolean broken = !own || status.sequence() != sequence + 1;
    if (own) {
      sequence = status.sequence();
      actions.signal(new Signal(Signal.SEEN, "", sequence));
    }
    if (broken && phase != Phase.CATCHING_UP && (own || phase != Phase.HOLDING)) {
      actions.signal(new Signal(Status.REPAIRING, "", sequence));
      hold(false);
    } else if (own) {
      committed(status);
    }
  }

  /** Everything up to the status's epoch is in the topics, with no transaction missing. */
  private void committed(Status status) {
    long seen = status.count(Count.WORDS_SEEN.key());
    if (cutEpoch > 0 && status.epoch() >= cutEpoch) {
      cutEpoch = 0;
      // For a growing corpus this is doubling; where articles expire, it is one turnover.
      nextCutAt = seen + Math.max(FEWEST_WORDS_FOR_A_CUT, status.count(Count.WORDS.key()));
    }
    if (phase == Phase.HOLDING && status.epoch() >= phaseEpoch) {
      actions.audit();
      phase = Phase.RECONCILING;
      phaseEpoch = mark(false);
    } else if (phase == Phase.RECONCILING && status.epoch() >= phaseEpoch) {
      phase = Phase.LIVE;
      actions.signal(new Signal(Status.RECONCILED, "", sequence));
    } else if (phase == Phase.LIVE && cutEpoch == 0 && seen >= nextCutAt) {
      // An answer now would let a snapshot read the topics in the middle of the new typing.
      reopenRequests();
      mark(true);
    } else if (phase == Phase.LIVE) {
      requests.replaceAll(pending -> answer(pending, status.epoch()));
    }
    serve();
  }

  private Pending answer(Pending pending, long committedEpoch) {
    if (pending.answered() || pending.epoch() == 0 || pending.epoch() > committedEpoch) {
      return pending;
    }
    actions.signal(new Signal(Status.ANSWER, pending.request().id(), sequence));
    return new Pending(pending.request(), pending.epoch(), true);
  }

  /** Starts an epoch for whatever has been waiting for articles that have now been read. */
  private void serve() {
    if (phase == Phase.CATCHING_UP && backlog != null && hasRead(backlog)) {
      hold(true);
    } else if (phase == Phase.LIVE && requests.stream().anyMatch(this::isDue)) {
      long serving =
          mark(
              requests.stream()
                  .filter(this::isDue)
                  .anyMatch(pending -> pending.request().refresh()));
      requests.replaceAll(
          pending -> isDue(pending) ? new Pending(pending.request(), serving, false) : pending);
    }
  }

  private boolean isDue(Pending pending) {
    return pending.epoch() == 0 && hasRead(pending.request().endOffsets());
  }

  private boolean hasRead(List<Long> ends) {
    return IntStream.range(0, ends.size())
        .allMatch(partition -> position(partition) >= ends.get(partition));
  }

  private void hold(boolean cut) {
    reopenRequests();
    phase = Phase.HOLDING;
    phaseEpoch = mark(cut);
  }

  private void reopenRequests() {
    requests.replaceAll(pending -> new Pending(pending.request(), 0, false));
  }

  private long mark(boolean cut) {
    epoch++;
    cutEpoch = cut ? epoch : cutEpoch;
    actions.watermark(Epochs.mark(epoch, phase == Phase.HOLDING, cut));
    return epoch;
  }
}
