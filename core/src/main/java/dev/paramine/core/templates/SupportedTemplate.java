package dev.paramine.core.templates;

import java.util.List;

/**
 * A distinct template.
 *
 * @param support how many sentences have it
 * @param examples the three of them with the smallest ids
 */
public record SupportedTemplate(Template template, int support, List<String> examples) {}
