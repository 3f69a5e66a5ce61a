package dev.paramine.job.live;

import dev.paramine.core.mining.MiningCode;
import dev.paramine.core.mining.MiningOptions;
import dev.paramine.core.mining.PackFile;
import dev.paramine.schemas.Ids;
import java.io.IOException;
import java.io.Serializable;
import java.math.BigDecimal;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.flink.api.common.state.ListState;
import org.apache.flink.api.common.state.ListStateDescriptor;
import org.apache.flink.api.common.state.OperatorStateStore;
import org.apache.flink.runtime.execution.SuppressRestartsException;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/**
 * What a job's state was mined with. It is saved with the state, so that a savepoint is never
 * carried on under other options. Flink needs it public.
 *
 * @param version the layout of the state
 * @param settings the value of each option, and the topics' ids
 * @param code the fingerprint of the mining code, or "mixed" once another has carried on
 */
public record Provenance(int version, Map<String, String> settings, String code)
    implements Serializable {
  private static final String NONE = "none";
  private static final String MIXED = "mixed";

  static Provenance of(MiningOptions options, List<String> topicIds) {
    return new Provenance(
        LiveGraph.STATE_VERSION,
        Map.of(
            "--profile", options.profile().toString(),
            "--threshold", plain(options.threshold()),
            "--min-score", plain(options.minScore()),
            "--taxonomy", fingerprint(options.taxonomy()),
            "--vectors", fingerprint(options.vectors()),
            "--aligner", fingerprint(options.aligner()),
            "--overrides",
                options.overrides().size() == 0 ? NONE : options.overrides().fingerprint(),
            "the topics' ids", Ids.of(topicIds.toArray(String[]::new))),
        MiningCode.fingerprint());
  }

  private static String plain(double number) {
    return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
  }

  private static String fingerprint(@Nullable PackFile pack) {
    return pack == null ? NONE : pack.fingerprint();
  }

  /**
   * Saves this with a new state, or holds it against a restored one.
   *
   * @return whether the same mining code wrote all of the state
   * @throws SuppressRestartsException if the state must not be carried on
   */
  boolean carryOn(OperatorStateStore store) throws Exception {
    ListState<Provenance> stored =
        store.getListState(new ListStateDescriptor<>("provenance", Provenance.class));
    Iterator<Provenance> restored = stored.get().iterator();
    if (!restored.hasNext()) {
      stored.add(this);
      return true;
    }
    Provenance saved = restored.next();
    if (saved.version > version) {
      throw refusal("a newer Paramine saved this state, in format " + saved.version + "; upgrade");
    }
    List<String> differences =
        new TreeMap<>(saved.settings)
            .entrySet().stream()
                .filter(setting -> !setting.getValue().equals(settings.get(setting.getKey())))
                .map(
                    setting ->
                        setting.getKey()
                            + " ("
                            + setting.getValue()
                            + " then, "
                            + settings.get(setting.getKey())
                            + " now)")
                .toList();
    if (!differences.isEmpty()) {
      throw refusal(
          "the saved state differs from this job in "
              + String.join(" and ", differences)
              + "; go back to the same");
    }
    if (!saved.code.equals(code)) {
      stored.update(List.of(new Provenance(version, settings, MIXED)));
      LoggerFactory.getLogger(Provenance.class)
          .warn(
              "Other mining code wrote this state. What it mined stays; a start without state mines it again.");
    }
    return saved.code.equals(code);
  }

  private static SuppressRestartsException refusal(String cause) {
    return new SuppressRestartsException(
        new IOException(
            cause
                + ", or start without state, which mines the articles topic again and emits only the difference"));
  }
}
