/** The commands. Results go to standard output, and progress and diagnostics to standard error. */
package dev.paramine.cli;
