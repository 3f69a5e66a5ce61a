/**
 * The mining graph between Kafka's topics.
 *
 * <p>One source reads the articles, the requests and the job's own committed status records. {@link
 * dev.paramine.job.live.Control} decides from those when to drain, cut a generation, answer or
 * repair. {@link dev.paramine.job.live.PublishOperator} knows what each key of the result topics
 * should hold, and {@link dev.paramine.job.live.LedgerOperator} numbers the transactions in which
 * the one sink writes all topics together.
 */
package dev.paramine.job.live;
