package dev.paramine.schemas;

/**
 * A refused input: a line of {@code rejected.jsonl}.
 *
 * @param where the file and line
 * @param content the start of what was refused
 */
public record Rejection(String where, String reason, String content) {}
