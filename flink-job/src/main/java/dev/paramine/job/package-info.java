/**
 * The job graph, and thin operators that keep the core's state in Flink.
 *
 * <p>Operators work in batches, which they finish before they pass on a checkpoint barrier or a
 * watermark. So nothing half-done is ever in a checkpoint, and a watermark that leaves the graph
 * shows that everything before it has been mined. See {@link dev.paramine.job.Epochs}.
 */
package dev.paramine.job;
