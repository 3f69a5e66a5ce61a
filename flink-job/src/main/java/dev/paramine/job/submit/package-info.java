/** What a Flink cluster runs: the main class of the job jar. */
package dev.paramine.job.submit;
