package dev.paramine.job.live;

import dev.paramine.job.Generation;
import dev.paramine.job.Tally;
import dev.paramine.schemas.Article;
import dev.paramine.schemas.InvalidArticleException;
import dev.paramine.schemas.Rejection;
import dev.paramine.schemas.Request;
import dev.paramine.schemas.Status;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The records that only travel between the live operators. Flink needs them public. */
public final class LiveMessages {
  private LiveMessages() {}

  /**
   * A record that was read, with whichever of the last four fields it turned out to be.
   *
   * @param partition in the articles topic; null for the other topics
   */
  public record Inbound(
      @Nullable Integer partition,
      long offset,
      @Nullable Article article,
      @Nullable Refusal refusal,
      @Nullable Request request,
      @Nullable Status status) {}

  /** A rejection, and the kind of its reason. */
  public record Refusal(Rejection rejection, String reason) {
    /** The reason for a bad record on the control topic. */
    static final String REQUEST = "request";

    static String reasonFor(InvalidArticleException.Fault fault) {
      return fault.name().toLowerCase(Locale.ROOT);
    }

    static List<String> reasons() {
      return Stream.concat(
              Stream.of(InvalidArticleException.Fault.values()).map(Refusal::reasonFor),
              Stream.of(REQUEST))
          .toList();
    }
  }

  /**
   * A record of a topic.
   *
   * @param json null for a tombstone
   */
  public record Outbound(String topic, String key, @Nullable String json) {
    String slot() {
      return topic + " " + key;
    }
  }

  /** A record that a result topic should hold, or with {@code observed} one that it was seen to. */
  public record Entry(Outbound record, boolean observed) {}

  /**
   * From the control to the ledger.
   *
   * @param kind the kind of {@link Status} to write, or {@link #START} or {@link #SEEN}
   * @param text the job's id at a start, or the request's id in an answer
   * @param sequence of the newest transaction that was seen committed
   */
  public record Signal(String kind, String text, long sequence) {
    static final String START = "start";
    static final String SEEN = "seen";
  }

  /** Whichever one of these has reached the ledger. */
  public record LedgerInput(
      @Nullable Outbound record,
      @Nullable Tally tally,
      @Nullable Generation generation,
      @Nullable Signal signal) {}

  /**
   * A request that has not been answered.
   *
   * @param epoch the one that serves it, or 0 while its articles have yet to be read
   */
  public record Pending(Request request, long epoch, boolean answered) {}

  /** What the control keeps in a checkpoint; see its fields. */
  public record ControlState(
      String job,
      Control.Phase phase,
      long epoch,
      long phaseEpoch,
      long cutEpoch,
      long nextCutAt,
      long sequence,
      Map<Integer, Long> offsets,
      List<Pending> requests) {}
}
