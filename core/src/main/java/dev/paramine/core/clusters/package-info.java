/**
 * Single linkage with the stop rule of section 6, kept up to date as templates and links come and
 * go.
 *
 * <p>Links are tried in order of distance, then of ids. A link joins two clusters if the logarithm
 * of the joined cluster's sum of squared errors (SSE) stays below the threshold τ. {@link
 * dev.paramine.core.clusters.TypeSetClusters} works only on what a change can affect: the connected
 * components that it touches under the paper's rule, and otherwise a region of a few clusters.
 */
package dev.paramine.core.clusters;
