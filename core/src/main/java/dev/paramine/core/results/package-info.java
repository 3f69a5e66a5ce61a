/** Reads a result folder. */
package dev.paramine.core.results;
