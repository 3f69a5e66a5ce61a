package dev.paramine.schemas;

/** Input that is not an article. The message is a short reason, fit to show to a user. */
public final class InvalidArticleException extends Exception {
  private static final long serialVersionUID = 1L;

  public InvalidArticleException(String reason) {
    super(reason);
  }
}
