package dev.paramine.schemas;

import java.util.List;

/**
 * A template that is in a cluster: a line of {@code templates.jsonl}.
 *
 * @param types the type of each distinct slot, sorted
 * @param cluster the smallest template id in the cluster
 * @param clusterText {@code text} with the slot names that the whole cluster shares
 * @param support how many sentences have this template
 * @param examples the three of them with the smallest ids
 */
public record ClusteredTemplate(
    String id,
    String text,
    List<String> types,
    String cluster,
    String clusterText,
    int support,
    List<String> examples) {}
