package dev.paramine.job.kafka;

import static org.apache.kafka.common.config.TopicConfig.CLEANUP_POLICY_CONFIG;
import static org.apache.kafka.common.config.TopicConfig.COMPRESSION_TYPE_CONFIG;
import static org.apache.kafka.common.config.TopicConfig.DELETE_RETENTION_MS_CONFIG;
import static org.apache.kafka.common.config.TopicConfig.MAX_MESSAGE_BYTES_CONFIG;
import static org.apache.kafka.common.config.TopicConfig.MIN_COMPACTION_LAG_MS_CONFIG;
import static org.apache.kafka.common.config.TopicConfig.RETENTION_BYTES_CONFIG;
import static org.apache.kafka.common.config.TopicConfig.RETENTION_MS_CONFIG;

import dev.paramine.schemas.Topics;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.common.acl.AclOperation;

/**
 * A topic that the job needs.
 *
 * @param settings what it is created with
 * @param operations what the job must be allowed to do to it
 */
public record TopicNeed(
    String name, SortedMap<String, String> settings, List<AclOperation> operations) {
  private static final String WEEK = String.valueOf(Duration.ofDays(7).toMillis());
  private static final String KAFKAS_LARGEST_MESSAGE = "1048588";
  private static final int LEAST_MESSAGE_LIMIT = 1_000_000;

  /**
   * The broker's size limit counts stored bytes. A compressed record within it could unpack to more
   * than the job's heap, inside the consumer, before anything could reject it.
   */
  private static final String UNCOMPRESSED = "uncompressed";

  /** All the topics of a deployment, the articles topic first. */
  public static List<TopicNeed> of(Topics topics) {
    List<AclOperation> read = List.of(AclOperation.READ);
    // The job reads its own output too, to find out whether any was lost.
    List<AclOperation> both = List.of(AclOperation.READ, AclOperation.WRITE);
    SortedMap<String, String> forAWeek =
        new TreeMap<>(Map.of(CLEANUP_POLICY_CONFIG, "delete", RETENTION_MS_CONFIG, WEEK));
    SortedMap<String, String> forEver =
        new TreeMap<>(
            Map.of(
                CLEANUP_POLICY_CONFIG,
                "delete",
                RETENTION_MS_CONFIG,
                "-1",
                RETENTION_BYTES_CONFIG,
                "-1",
                COMPRESSION_TYPE_CONFIG,
                UNCOMPRESSED,
                MAX_MESSAGE_BYTES_CONFIG,
                String.valueOf(10 << 20)));
    SortedMap<String, String> compacted =
        new TreeMap<>(
            Map.of(
                CLEANUP_POLICY_CONFIG,
                "compact",
                DELETE_RETENTION_MS_CONFIG,
                WEEK,
                MAX_MESSAGE_BYTES_CONFIG,
                KAFKAS_LARGEST_MESSAGE));
    // The last status is how a job from an older savepoint sees that the topics have moved on.
    SortedMap<String, String> aWeekAndTheLast =
        new TreeMap<>(
            Map.of(
                CLEANUP_POLICY_CONFIG,
                "compact",
                MIN_COMPACTION_LAG_MS_CONFIG,
                WEEK,
                DELETE_RETENTION_MS_CONFIG,
                WEEK));
    List<TopicNeed> needs = new ArrayList<>();
    needs.add(new TopicNeed(topics.articles(), forEver, read));
    needs.add(new TopicNeed(topics.control(), forAWeek, read));
    topics.results().forEach(name -> needs.add(new TopicNeed(name, compacted, both)));
    needs.add(new TopicNeed(topics.status(), aWeekAndTheLast, both));
    return needs;
  }

  /**
   * One partition, which keeps even records without a key in order, and the default replication.
   */
  NewTopic toNewTopic() {
    return new NewTopic(name, Optional.of(1), Optional.empty()).configs(settings);
  }

  /** What could go wrong with a topic that has these settings instead. */
  List<String> risks(Map<String, String> actual) {
    List<String> risks = new ArrayList<>();
    String policy = actual.getOrDefault(CLEANUP_POLICY_CONFIG, "");
    if ("-1".equals(settings.get(RETENTION_MS_CONFIG)) && policy.contains("delete")) {
      Stream.of(RETENTION_MS_CONFIG, RETENTION_BYTES_CONFIG)
          .filter(limit -> number(actual, limit) >= 0)
          .forEach(
              limit ->
                  risks.add(
                      limit
                          + " is "
                          + actual.get(limit)
                          + ", so a rebuild would miss old articles"));
    }
    if (settings.containsKey(COMPRESSION_TYPE_CONFIG)
        && !UNCOMPRESSED.equals(actual.get(COMPRESSION_TYPE_CONFIG))) {
      risks.add(
          "compression.type is not uncompressed, so a record could unpack to more than the job's heap");
    }
    if (policy.contains("compact")
        && number(actual, DELETE_RETENTION_MS_CONFIG) < Long.parseLong(WEEK)) {
      risks.add("delete.retention.ms is under a week, so a slow reader can miss tombstones");
    }
    if (settings.containsKey(DELETE_RETENTION_MS_CONFIG)) {
      if (!policy.equals("compact")) {
        risks.add("cleanup.policy is " + policy + ", not compact, so current results can expire");
      }

      if (number(actual, MAX_MESSAGE_BYTES_CONFIG) < LEAST_MESSAGE_LIMIT) {
        risks.add(
            "max.message.bytes is under "
                + LEAST_MESSAGE_LIMIT
                + ", so a large record could stall the job");
      }
    }
    return risks;
  }

  private static long number(Map<String, String> settings, String name) {
    return Long.parseLong(settings.getOrDefault(name, "-1"));
  }
}
