package dev.paramine.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.github.luben.zstd.Zstd;
import dev.paramine.cli.common.Failures;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletionException;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Commands on a disk that is really full or {@code noexec}, and commands that are killed. */
class DiskFaultTest {
  private static final String OHIO = "Ohio has 88 counties.";

  @TempDir private Path folder;
  private Path disk;
  private Path input;

  @BeforeEach
  void prepare() throws IOException {
    disk = Files.createDirectory(folder.resolve("disk"));
    input = Files.writeString(folder.resolve("in.txt"), OHIO);
  }

  private static ProcessBuilder paramine(Path temporary, Object... arguments) {
    Stream<Object> java = Stream.of("-Djava.io.tmpdir=" + temporary, Paramine.class.getName());
    ProcessBuilder command = JobProcess.java(Stream.concat(java, Stream.of(arguments)).toArray());
    command.environment().put("LC_ALL", "C.UTF-8");
    return command;
  }

  /** With a file system of these options at {@link #disk}, with one page used, for this command. */
  private Run onDisk(String options, ProcessBuilder command) throws Exception {
    List<String> mounting =
        List.of(
            "unshare",
            "--map-root-user",
            "--mount",
            "sh",
            "-c",
            "mount -t tmpfs -o " + options + " tmpfs \"$0\" && echo >\"$0/page\" && exec \"$@\"",
            disk.toString());
    assumeTrue(works(mounting), "a user cannot mount a file system here");
    List<String> whole = new ArrayList<>(mounting);
    whole.addAll(command.command());
    return run(command.command(whole));
  }

  private static boolean works(List<String> command) throws InterruptedException {
    try {
      return new ProcessBuilder(command).start().waitFor() == 0;
    } catch (IOException missing) {
      return false;
    }
  }

  private static Run run(ProcessBuilder command) throws Exception {
    Process process = command.start();
    String err = new String(process.getErrorStream().readAllBytes(), UTF_8);
    return new Run(process.waitFor(), "", err);
  }

  @Test
  void flinkNamesATemporaryFolderThatAllowsNoExecutables() throws Exception {
    onDisk("noexec", paramine(disk, "vectors", "build", input, "--out", folder.resolve("v.pack")))
        .failedWith(1, disk + ": native libraries cannot run", "noexec", "set TMPDIR");
  }

  @Test
  void soDoesACodec() throws Exception {
    Path packed = Files.write(folder.resolve("in.txt.zst"), Zstd.compress(OHIO.getBytes(UTF_8)));
    onDisk("noexec", paramine(disk, "align", "select", "event", packed))
        .failedWith(1, disk + ": native libraries cannot run", "noexec", "set TMPDIR");
  }

  @Test
  void aFullDiskUnderTheOutputIsNamed() throws Exception {
    Path result = SmallResult.usual().writeTo(Files.createDirectory(folder.resolve("result")));
    Path out = disk.resolve("out.ttl");
    onDisk(
            "size=4k",
            paramine(folder, "export", "--from", result, "--format", "turtle", "--out", out))
        .failedWith(1, out + ": no space left on device; free some, or choose another place");
  }

  @Test
  void aFullStandardOutputFailsAnyCommand() throws Exception {
    File full = new File("/dev/full");
    assumeTrue(full.exists());
    run(paramine(folder, "completion").redirectOutput(full))
        .failedWith(1, "standard output: no space left on device");
  }

  @Test
  void aFullDiskIsFoundUnderALibrarysOwnWords() {
    Throwable failure =
        new IOException(
            "Caught unexpected exception.",
            new CompletionException(new Exception("/data/1.sst: No space left on device")));
    assertThat(Failures.describe(failure)).endsWith("/data/1.sst: No space left on device");
  }

  @Test
  void aCommandThatReadsAResultFirstPutsItBack() throws IOException {
    // As a kill between the two renames leaves it.
    Path left = disk.resolve(".paramine-00000000-000000000000.partial");
    SmallResult.usual().writeTo(Files.createDirectories(left.resolve("kept/out")));
    Files.writeString(Files.createDirectory(left.resolve("result")).resolve("notes"), "mine");
    Files.createFile(left.resolve(".lock"));
    Path link = Files.createSymbolicLink(folder.resolve("link"), disk.resolve("out"));

    assertThat(Run.succeeding("export", "--from", link, "--format", "csv").out())
        .contains("counties");

    assertThat(disk.toFile().list()).containsExactly("out");
    assertThat(disk.resolve("out/notes")).hasContent("mine");
  }

  @Test
  void aLaterCommandClearsAllThatAKilledReplayLeft() throws Exception {
    Process replay = paramine(disk, "replay", "-", "--out", folder.resolve("out")).start();
    try {
      // More than a pipe holds, so the job is reading when this returns.
      replay.getOutputStream().write("\n".repeat(1 << 20).getBytes(UTF_8));
      replay.getOutputStream().flush();
    } finally {
      replay.toHandle().destroyForcibly();
      replay.waitFor();
    }
    assertThat(disk).isNotEmptyDirectory();

    Run later = run(paramine(disk, "explain", OHIO, "Utah has 29 counties."));

    assertThat(later.status()).as(later.err()).isZero();
    assertThat(disk).isEmptyDirectory();
  }
}
