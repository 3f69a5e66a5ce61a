package dev.paramine.job.results;

import dev.paramine.core.store.state.Change;
import dev.paramine.schemas.Json;

/**
 * A change to one of a result's files.
 *
 * @param file its name
 * @param json empty to retract the id
 */
public record Line(String file, String id, String json) {
  /** A change as it is written. */
  public static Line of(String file, Change<? extends Record> change) {
    return new Line(file, change.id(), change.value() == null ? "" : Json.write(change.value()));
  }
}
