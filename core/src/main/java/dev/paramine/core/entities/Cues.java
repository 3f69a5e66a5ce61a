package dev.paramine.core.entities;

import java.util.List;

/** The cues to one name's type. A record, since Flink cannot store a map of bare lists. */
public record Cues(List<Cue> all) {
  /** For a name about which the article says nothing. */
  public static final Cues NONE = new Cues(List.of());
}
