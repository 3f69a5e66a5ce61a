package dev.paramine.cli.explorer.review;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import org.apache.commons.io.FileUtils;

/** A small file of lines that the user may edit too. It is replaced whole or not at all. */
record TextFile(Path path) {
  private static final int LARGEST_MEGABYTES = 64;

  /** Looks at the new content before it takes the file's place, and may refuse it. */
  interface Check {
    void accept(Path draft) throws IOException;
  }

  /** Its lines; none if there is no file yet. */
  List<String> lines() throws IOException {
    return text().lines().toList();
  }

  private String text() throws IOException {
    if (!Files.exists(path)) {
      return "";
    }
    if (!Files.isRegularFile(path) || Files.size(path) > LARGEST_MEGABYTES << 20) {
      throw new IOException(path + ": is not a file of at most " + LARGEST_MEGABYTES + " MB");
    }
    byte[] bytes = Files.readAllBytes(path);
    // Only a UTF-16 byte order mark starts with FE or FF.
    Charset charset = bytes.length > 0 && (bytes[0] & 0xFE) == 0xFE ? UTF_16 : UTF_8;
    try {
      return charset.newDecoder().decode(ByteBuffer.wrap(bytes)).toString().replace("\uFEFF", "");
    } catch (CharacterCodingException e) {
      throw new IOException(path + ": is not UTF-8 text", e);
    }
  }

  /** Writes UTF-8, and keeps the file's line ends and permissions, and any link to it. */
  void replace(List<String> lines, Check check) throws IOException {
    String end = text().contains("\r\n") ? "\r\n" : "\n";
    Path target = Files.exists(path) ? path.toRealPath() : path.toAbsolutePath();
    Path draft =
        target.resolveSibling("." + target.getFileName() + "-" + UUID.randomUUID() + ".partial");
    try {
      if (Files.exists(target) && !Files.isWritable(target)) {
        throw new AccessDeniedException(target.toString());
      }
      Files.writeString(
          draft,
          String.join(end, lines) + end,
          StandardOpenOption.CREATE_NEW,
          StandardOpenOption.SYNC);
      if (Files.exists(target)
          && Files.getFileAttributeView(target, PosixFileAttributeView.class) != null) {
        Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(target));
      }
      check.accept(draft);
      Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
    } catch (FileSystemException e) {
      String cause =
          e instanceof NoSuchFileException
              ? "no such folder"
              : Objects.requireNonNullElse(e.getReason(), "permission denied");
      throw new IOException(
          path
              + ": cannot be written ("
              + cause
              + "); name other files with --overrides and --ratings",
          e);
    } catch (IOException e) {
      throw new IOException(
          path
              + ": is unchanged: "
              + String.valueOf(e.getMessage()).replace(draft.toString(), path.toString()),
          e);
    } finally {
      FileUtils.deleteQuietly(draft.toFile());
    }
  }
}
