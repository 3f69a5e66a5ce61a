package dev.paramine.core.results;

import static org.assertj.core.api.Assertions.assertThat;

import dev.paramine.core.mining.MiningOptions;
import dev.paramine.core.mining.PackFile;
import dev.paramine.core.statements.overrides.Overrides;
import dev.paramine.core.statements.vectors.GenerationWriter;
import dev.paramine.schemas.MinedWith;
import dev.paramine.schemas.Summary;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ResultPacksTest {
  private final List<String> notices = new ArrayList<>();
  @TempDir private Path folder;
  private Path result;
  private Path pack;
  private String fingerprint;

  @BeforeEach
  void write() throws IOException {
    result = Files.createDirectories(folder.resolve("work/result"));
    pack = folder.resolve("vectors.pack");
    GenerationWriter.writeEmpty(pack);
    fingerprint = PackFile.ofVectors(pack).fingerprint();
  }

  private MiningOptions open(String location, String mined) throws IOException {
    return new ResultPacks(
            new Summary.Options("default", 4, 0.85, "wordnet", "pack", "shipped", 0),
            Map.of("vectors", mined),
            location == null ? null : new MinedWith(null, location, null, List.of(), false),
            result,
            notices::add)
        .open();
  }

  @Test
  void aPackIsFoundWhereItWasOrBesideTheResult() throws IOException {
    assertThat(open(pack.toString(), fingerprint).vectors().path()).isEqualTo(pack.toString());
    Path moved = Files.move(pack, result.resolveSibling("vectors.pack"));
    assertThat(open(pack.toString(), fingerprint).vectors().path()).isEqualTo(moved.toString());
    assertThat(notices).isEmpty();
  }

  @Test
  void aPackThatHasChangedIsUsedWithANotice() throws IOException {
    assertThat(open(pack.toString(), "earlier").vectors()).isNotNull();
    assertThat(notices).singleElement().asString().startsWith(pack + " has changed since");
  }

  @Test
  void aPackThatIsGoneDamagedRemoteOrUnnamedIsDoneWithout() throws IOException {
    Files.writeString(pack, "no pack");

    assertThat(open(folder.resolve("gone.pack").toString(), fingerprint).vectors()).isNull();
    assertThat(open(pack.toString(), fingerprint).vectors()).isNull();
    assertThat(open("made-up://packs/other.pack", fingerprint).vectors()).isNull();
    assertThat(open(null, fingerprint).vectors()).isNull();
    assertThat(String.join("\n", notices))
        .containsSubsequence(
            "gone.pack, which cannot be read there any more; say where it is with --vectors",
            "vectors.pack, which cannot be read",
            "other.pack, which is not a local file",
            "was mined with --vectors");
  }

  @Test
  void whatReviewRejectedInTheFolderHolds() throws IOException {
    Path review =
        Files.writeString(
            result.resolve("overrides.jsonl"),
            "{\"never\": [\"[name 1] left [name 2].\", \"[name 1] quit [name 2].\"]}");

    assertThat(open(pack.toString(), fingerprint).overrides()).isEqualTo(Overrides.read(review));
  }
}
