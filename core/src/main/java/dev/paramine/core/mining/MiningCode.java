package dev.paramine.core.mining;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

/** The version of the mining code, so that state that other code wrote is never carried on. */
public final class MiningCode {
  /** The file beside this class in which the build leaves the fingerprint. */
  public static final String RESOURCE = "code.fingerprint";

  private MiningCode() {}

  /** A hash of this module's classes and tables. Nobody has to remember to raise it. */
  public static String fingerprint() {
    try (InputStream in =
        requireNonNull(MiningCode.class.getResourceAsStream(RESOURCE), RESOURCE)) {
      return new String(in.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
