/** Result folders, put in place whole or not at all. */
package dev.paramine.local.results;
