package dev.paramine.producers;

import java.io.IOException;
import java.io.InputStream;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * One stream of bytes to read.
 *
 * @param place the path as the user would write it
 * @param size the stored size; empty for a pipe
 * @param textId the article's id if the content is plain text; null to use a hash of the text
 */
record Input(String place, Opener opener, OptionalLong size, @Nullable String textId) {

  /** Opens the stream when its turn comes, since opening a named pipe waits for a writer. */
  interface Opener {
    InputStream open() throws IOException;
  }
}
