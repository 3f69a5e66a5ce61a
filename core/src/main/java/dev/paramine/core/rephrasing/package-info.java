/**
 * Puts a result to work, without Flink.
 *
 * <pre>{@code
 * Paraphrases paraphrases = Paraphrases.open(Path.of("out"));
 * Answer answer = Rephraser.of(paraphrases).sentence("Google acquired YouTube in 2006.");
 * answer.rephrasings().forEach(rephrasing -> System.out.println(rephrasing.text()));
 * }</pre>
 *
 * <p>A cluster is a chain of pairs, and its two ends may disagree. So nothing here trusts a cluster
 * as a whole: each rephrasing is verified against the very sentence that was given, and each
 * variant of a {@link dev.paramine.core.rephrasing.ParaphraseCluster} against its centre.
 */
package dev.paramine.core.rephrasing;
