package dev.paramine.core.statements.templates;

import java.util.Collections;
import java.util.List;

/**
 * A distinct template.
 *
 * @param support how many sentences have it
 * @param examples the three of them with the smallest ids
 * @param siblings the {@link Occurrence#siblings} of all its sentences, sorted
 * @param standsAlone whether it is in the result even if it has no link
 */
public record SupportedTemplate(
    Template template,
    int support,
    List<String> examples,
    List<String> siblings,
    boolean standsAlone) {
  /** Whether the two were cut from one sentence, and so must not pair. */
  public boolean isSiblingOf(SupportedTemplate other) {
    return Collections.binarySearch(siblings, other.template.id()) >= 0
        || Collections.binarySearch(other.siblings, template.id()) >= 0;
  }
}
