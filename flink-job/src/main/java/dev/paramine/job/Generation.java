package dev.paramine.job;

/**
 * An immutable cut of the context vectors. It names no folder, so saved state can be moved.
 *
 * @param number from 0, in the order of the cuts
 * @param fingerprint that of its pack
 */
public record Generation(int number, String fingerprint) {}
