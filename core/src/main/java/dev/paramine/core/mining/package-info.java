/** The options of a run, and the parts of the pipeline that they select. */
package dev.paramine.core.mining;
