package dev.paramine.job;

import dev.paramine.core.statements.templates.Template;
import dev.paramine.schemas.Json;
import java.io.IOException;
import java.util.List;

/** A fault in the judge. Every restart meets the same pair again, so it gives the way past it. */
public final class JudgeException extends IOException {
  private static final long serialVersionUID = 1L;

  /** A line of an overrides file. */
  private record Never(List<String> never) {}

  /** Takes the pair that was being judged. */
  public JudgeException(Template a, Template b, RuntimeException cause) {
    super(
        "the judge failed on two templates (%s); please report that, and pass them over with this line in --overrides: %s"
            .formatted(cause, Json.write(new Never(List.of(a.text(), b.text())))),
        cause);
  }
}
