package dev.paramine.job;

import org.apache.flink.streaming.api.watermark.Watermark;

/**
 * Watermarks carry no time in this job. They number points in the input at which every stage has
 * drained, and an odd one also cuts a generation of vectors. Flink ends bounded input with {@link
 * Long#MAX_VALUE}, which is odd.
 */
final class Epochs {
  private Epochs() {}

  static boolean isCut(Watermark mark) {
    return mark.getTimestamp() % 2 == 1;
  }

  static boolean isEnd(Watermark mark) {
    return mark.getTimestamp() == Long.MAX_VALUE;
  }
}
