/** The ends of the job that mines from files to files, through the file systems of a cluster. */
package dev.paramine.job.batch;
