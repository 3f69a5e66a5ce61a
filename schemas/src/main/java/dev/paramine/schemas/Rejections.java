package dev.paramine.schemas;

/** Makes rejections that stay small, however large the refused input was. */
public final class Rejections {
  /** How much of the refused input a rejection shows, in code points. */
  public static final int MAX_CONTENT = 200;

  private Rejections() {}

  /** A rejection that shows the start of {@code content}. */
  public static Rejection of(String where, String reason, String content) {
    return new Rejection(
        where, Unicode.wellFormed(reason), Unicode.wellFormed(Unicode.start(content, MAX_CONTENT)));
  }
}
