/** Progress and text for a person at a terminal. */
package dev.paramine.cli.terminal;
