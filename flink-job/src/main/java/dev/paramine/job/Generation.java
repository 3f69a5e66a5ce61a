package dev.paramine.job;

import dev.paramine.core.mining.PackFile;

/**
 * An immutable cut of the context vectors.
 *
 * @param number from 0, in the order of the cuts
 */
public record Generation(int number, PackFile pack) {}
