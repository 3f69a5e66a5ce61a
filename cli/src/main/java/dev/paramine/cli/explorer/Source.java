package dev.paramine.cli.explorer;
import org.jspecify.annotations.Nullable;
import dev.paramine.cli.embedded.Interruption;
import java.io.IOException;
import dev.paramine.cli.explorer.catalog.Catalog;

/** Where a {@link Catalog}'s records come from. */
public interface Source extends AutoCloseable {
  /** The catalog, in which all but the sentences have been read. */
  Catalog catalog();

  /** Reads the sentences and keeps the catalog up to date, until the user asks to stop. */
  void follow(Interruption interruption) throws IOException;

  /** The folder or the topic prefix, for people to read. */
  String name();

  /** The same whenever this result is served again. */
  String id();

  /** Whether the result can change. */
  boolean isLive();

  /** What is wrong at present, if anything. */
  @Nullable String problem();

  @Override
  void close() throws IOException;
}
