/** The files of a result, folded from streams of changes. */
package dev.paramine.job.results;
