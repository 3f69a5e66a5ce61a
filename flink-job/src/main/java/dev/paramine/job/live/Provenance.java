package dev.paramine.job.live;

import dev.paramine.core.mining.MiningOptions;
import dev.paramine.job.kafka.TopicSurvey;
import dev.paramine.schemas.Ids;
import dev.paramine.schemas.Json;
import java.io.Serializable;
import java.util.Map;

/**
 * The one list of what a job's state depends on. Every operator but the source and {@link
 * KeepOperator} has its {@link #identity} in its uid, and so finds no state that was written under
 * another.
 *
 * @param options as in a result's summary
 * @param fingerprints of the packs, the overrides, the meanings and the encoder
 * @param topics a hash of the topics' ids
 * @param code the {@link CodeFingerprint}
 */
public record Provenance(
    String options, Map<String, String> fingerprints, String topics, String code)
    implements Serializable {
  /** That of this code. */
  public static Provenance of(MiningOptions options, TopicSurvey topics) {
    return new Provenance(
        Json.write(options.summary()),
        options.fingerprints(),
        TopicSurvey.fingerprint(topics.ids()),
        CodeFingerprint.get());
  }

  /** A hash of all of it. */
  public String identity() {
    return Ids.of(Json.write(this));
  }
}
