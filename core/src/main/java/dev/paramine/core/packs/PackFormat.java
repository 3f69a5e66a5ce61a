package dev.paramine.core.packs;

/**
 * What a pack holds, and the version of its sections that this build reads and writes.
 *
 * @param kind a word for messages and the header, such as {@code taxonomy}
 */
public record PackFormat(String kind, int version) {}
