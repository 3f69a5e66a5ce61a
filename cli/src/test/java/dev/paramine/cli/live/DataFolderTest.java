package dev.paramine.cli.live;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DataFolderTest {
  private static final String KEPT = "11111111-1111-1111-1111-111111111111";
  private static final String ORPHAN = "22222222-2222-2222-2222-222222222222";

  @TempDir Path folder;

  private static void write(Path file, String content) throws IOException {
    Files.createDirectories(file.getParent());
    Files.writeString(file, content);
  }

  @Test
  void carriesOnFromTheNewestCompleteCheckpointAndRemovesWhatAKillLeft() throws IOException {
    try (DataFolder data = new DataFolder(folder)) {
      Path checkpoints = data.state(List.of("options")).checkpoints();
      write(checkpoints.resolve("chk-9/_metadata"), ORPHAN);
      write(checkpoints.resolve("chk-10/_metadata"), "shared/" + KEPT);
      write(checkpoints.resolve("chk-11/unfinished"), "");
      write(checkpoints.resolve("shared/" + KEPT), "");
      write(checkpoints.resolve("shared/" + ORPHAN), "");

      assertThat(data.state(List.of("options")).newest()).contains(checkpoints.resolve("chk-10"));
      assertThat(checkpoints.toFile().list()).containsExactlyInAnyOrder("chk-10", "shared");
      assertThat(checkpoints.resolve("shared").toFile().list()).containsExactly(KEPT);

      DataFolder.State other = data.state(List.of("other options"));
      assertThat(other.replacedOther()).isTrue();
      assertThat(other.newest()).isEmpty();
      assertThat(checkpoints).doesNotExist();
    }
  }

  @Test
  void refusesTheFolderOfANewerVersion() throws IOException {
    write(folder.resolve("paramine-data.version"), "2\n");
    assertThatThrownBy(() -> new DataFolder(folder)).hasMessageContaining("newer Paramine");
  }
}
