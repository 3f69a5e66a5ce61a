package dev.paramine.schemas;

/** Input that is not an article. The message is a short reason, fit to show to a user. */
public final class InvalidArticleException extends Exception {
  private static final long serialVersionUID = 1L;

  private final Fault fault;

  /** The kinds of reason, for counting. */
  public enum Fault {
    /** Not UTF-8. */
    ENCODING,
    /** Not one JSON object. */
    SYNTAX,
    /** A field is missing, blank or of the wrong kind. */
    FIELD,
    /** Too long or too deep. */
    LIMIT,
    /** Of a schema version that this build cannot read. */
    VERSION
  }

  /** For a fault in a field. */
  public InvalidArticleException(String reason) {
    this(Fault.FIELD, reason);
  }

  /** For a fault of any kind. */
  public InvalidArticleException(Fault fault, String reason) {
    super(reason);
    this.fault = fault;
  }

  /** The kind of the reason. */
  public Fault fault() {
    return fault;
  }
}
