package dev.paramine.schemas;

import java.util.List;

/**
 * A sentence that became a template: a line of {@code sentences.jsonl}.
 *
 * @param article the id of its article
 * @param template the id of its template
 * @param slots every occurrence of a slot, left to right
 */
public record Sentence(String id, String article, String text, String template, List<Slot> slots) {}
