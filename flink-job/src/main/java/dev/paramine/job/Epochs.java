package dev.paramine.job;

import org.apache.flink.streaming.api.watermark.Watermark;

/**
 * Watermarks carry no time in this job. Each numbers an epoch, a point in the input up to which
 * every stage drains, and carries two flags in its lowest bits. Flink ends bounded input with
 * {@link Long#MAX_VALUE}, in which the flag for a cut is set.
 */
public final class Epochs {
  private static final int CUT = 1;
  private static final int HELD = 2;
  private static final int FLAG_BITS = 2;

  private Epochs() {}

  /**
   * The watermark of an epoch.
   *
   * @param held whether output is held back from here on
   * @param cut whether a generation of vectors is cut here
   */
  public static long mark(long epoch, boolean held, boolean cut) {
    return epoch << FLAG_BITS | (held ? HELD : 0) | (cut ? CUT : 0);
  }

  /** The number of a watermark's epoch. */
  public static long epoch(Watermark mark) {
    return mark.getTimestamp() >> FLAG_BITS;
  }

  /** Whether output is held back from this watermark on. */
  public static boolean isHeld(Watermark mark) {
    return (mark.getTimestamp() & HELD) != 0;
  }

  static boolean isCut(Watermark mark) {
    return (mark.getTimestamp() & CUT) != 0;
  }

  static boolean isEnd(Watermark mark) {
    return mark.getTimestamp() == Long.MAX_VALUE;
  }
}
