package dev.paramine.schemas;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;

/** Ids are hashes of content, so that equal content has the same id in every run. */
public final class Ids {
  /** 96 bits: a collision among ten billion ids has a chance below one in a billion. */
  private static final int BYTES = 12;

  private Ids() {}

  /** The first 24 hexadecimal digits of the SHA-256 of the parts, each led by its byte length. */
  public static String of(String... parts) {
    MessageDigest digest = sha256();
    for (String part : parts) {
      byte[] bytes = part.getBytes(UTF_8);
      digest.update(ByteBuffer.allocate(Integer.BYTES).putInt(bytes.length).array());
      digest.update(bytes);
    }
    return ofDigest(digest.digest());
  }

  /** The id of content whose SHA-256 is already known. */
  public static String ofDigest(byte[] sha256) {
    return HexFormat.of().formatHex(sha256, 0, BYTES);
  }

  /** A new SHA-256 digest. */
  public static MessageDigest sha256() {
    try {
      return MessageDigest.getInstance("SHA-256");
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("every Java runtime has SHA-256", e);
    }
  }
}
