/** The build step that fits the package's libraries to one platform. */
package dev.paramine.cli.packaging;
