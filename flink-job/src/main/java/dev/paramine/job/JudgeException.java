package dev.paramine.job;

import dev.paramine.core.statements.overrides.Overrides;
import dev.paramine.core.statements.templates.Template;
import java.io.IOException;

/** A fault in the judge. Every restart meets the same pair again, so it gives the way past it. */
public final class JudgeException extends IOException {
  private static final long serialVersionUID = 1L;

  /** Takes the pair that was being judged. */
  public JudgeException(Template a, Template b, RuntimeException cause) {
    super(
        "the judge failed on two templates (%s); please report that, and pass them over with this line in --overrides: %s"
            .formatted(cause, Overrides.neverLine(a.text(), b.text())),
        cause);
  }
}
