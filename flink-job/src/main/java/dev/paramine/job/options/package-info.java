/** The options that the commands and the job jar share, each declared once. */
package dev.paramine.job.options;
