package dev.paramine.core.templates;

/**
 * A sentence has come to have a template, or has ceased to.
 *
 * @param sentence the sentence's id
 * @param text the sentence
 * @param generation the number of the generation that gave the template its vector
 */
public record Occurrence(
    Template template, String sentence, String text, int generation, boolean present) {}
