/**
 * Single linkage with the stop rule of section 6, kept up to date as templates and links come and
 * go.
 *
 * <p>Links are tried in order of distance, then of ids. A link joins two clusters if the logarithm
 * of the joined cluster's sum of squared errors (SSE) stays below the threshold τ. Links in
 * different connected components cannot affect each other's SSE, so {@link
 * dev.paramine.core.clusters.TypeSetClusters} works only on the components that a change touches.
 */
package dev.paramine.core.clusters;
