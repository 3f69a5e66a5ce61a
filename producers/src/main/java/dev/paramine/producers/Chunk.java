package dev.paramine.producers;

/**
 * A line, or a JSON object of several lines.
 *
 * @param line the number of its first line, from 1
 * @param text its content, or only the start of it if it is too long
 * @param complete false if the input ended before the line break or the closing brace
 */
record Chunk(long line, String text, boolean tooLong, boolean complete) {}
