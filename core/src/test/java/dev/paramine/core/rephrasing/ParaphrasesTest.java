package dev.paramine.core.rephrasing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import dev.paramine.core.results.ResultFiles;
import dev.paramine.schemas.ClusteredTemplate;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ParaphrasesTest {
  private static final String BOUGHT = "[company 1] bought [company 2].";
  private static final String ACQUIRED = "[company 1] acquired [company 2].";
  private static final String PASSIVE = "The [company 2] was purchased by [company 1].";
  private static final String PART = "[company 1] bought a part of [company 2].";
  private static final String SOLD_PART = "[company 1] sold a part of [company 2].";

  private final MadeResult made = new MadeResult().chain(ACQUIRED, BOUGHT, PART, SOLD_PART);

  private static ParaphraseCluster only(Paraphrases paraphrases) {
    assertThat(paraphrases.clusterIds()).hasSize(1);
    return paraphrases.cluster(paraphrases.clusterIds().get(0)).orElseThrow();
  }

  @Test
  void onlyTheCentresOwnPairsAreVerified() {
    ParaphraseCluster cluster = only(made.inMemory());

    assertThat(cluster.members()).hasSize(4);
    assertThat(cluster.verified())
        .extracting(Variant::text)
        .containsExactly(BOUGHT, ACQUIRED, PART);
    assertThat(cluster.interchangeable())
        .extracting(Variant::text)
        .containsExactly(BOUGHT, ACQUIRED);
  }

  @Test
  void aClusterIsFilledWithEachValueInItsRole() {
    ParaphraseCluster cluster =
        only(new MadeResult().star(BOUGHT, PASSIVE, "[company 1] buys [company 2].").inMemory());

    assertThat(cluster.fill(Map.of("company 1", "the Acme Group", "company 2", "Quill")))
        .containsExactly("The Acme Group bought Quill.", "Quill was purchased by the Acme Group.");
  }

  @Test
  void aMemberWhoseSlotNamesAreOutOfDateIsNotVerified() {
    Paraphrases paraphrases = new MadeResult().star(BOUGHT, ACQUIRED, PASSIVE).inMemory();
    ClusteredTemplate t = paraphrases.template(MadeResult.id(PASSIVE)).orElseThrow();

    paraphrases.put(
        new ClusteredTemplate(t.id(), t.text(), t.types(), t.cluster(), t.text(), 1, List.of()));

    assertThat(only(paraphrases).verified())
        .extracting(Variant::text)
        .containsExactly(BOUGHT, ACQUIRED);
  }

  @Test
  void theOrderOfChangesLeavesNoTrace() {
    Paraphrases expected = made.inMemory();
    Answer answer = Rephraser.of(expected).template(ACQUIRED);
    assertThat(answer.rephrasings()).isNotEmpty();
    MadeResult gone = new MadeResult().star(PASSIVE, "[company 1] purchased [company 2].");
    for (int seed = 0; seed < 10; seed++) {
      Paraphrases live = new Paraphrases();
      Rephraser rephraser = Rephraser.of(live);
      List<Runnable> changes = new ArrayList<>(List.of(() -> rephraser.template(ACQUIRED)));
      for (MadeResult source : List.of(made, made, gone)) {
        source.templates.forEach(template -> changes.add(() -> live.put(template)));
        source.pairs.forEach(pair -> changes.add(() -> live.put(pair)));
      }
      changes.add(() -> live.removePair("absent"));
      Collections.shuffle(changes, new Random(seed));
      changes.forEach(Runnable::run);
      gone.templates.forEach(template -> live.removeTemplate(template.id()));
      gone.pairs.forEach(pair -> live.removePair(pair.id()));

      assertThat(only(live)).isEqualTo(only(expected));
      assertThat(live.pairs()).containsExactlyInAnyOrderElementsOf(made.pairs);
      assertThat(rephraser.template(ACQUIRED)).isEqualTo(answer);
    }
  }

  @Test
  void readersGetAnswersWhileAWriterChangesOtherRecords() {
    Paraphrases live = made.inMemory();
    Rephraser rephraser = Rephraser.of(live);
    Answer expected = rephraser.sentence("Google bought YouTube.");
    MadeResult other =
        new MadeResult()
            .star("[person 1] bought land in [date 1].", "In [date 1], [person 1] bought land.");
    AtomicBoolean reading = new AtomicBoolean(true);
    CompletableFuture<Void> writer =
        CompletableFuture.runAsync(
            () -> {
              while (reading.get()) {
                other.templates.forEach(live::put);
                other.templates.forEach(template -> live.removeTemplate(template.id()));
              }
            },
            task -> new Thread(task).start());
    try {
      assertThat(
              IntStream.range(0, 40)
                  .parallel()
                  .mapToObj(i -> rephraser.sentence("Google bought YouTube."))
                  .toList())
          .containsOnly(expected);
    } finally {
      reading.set(false);
      writer.join();
    }
  }

  @Test
  void aFolderReadsTheSameAfterAnEditorHasSavedIt(@TempDir Path folder) throws IOException {
    made.write(folder, "wordnet");
    for (String name : List.of(ResultFiles.SUMMARY, ResultFiles.TEMPLATES, ResultFiles.PAIRS)) {
      Path file = folder.resolve(name);
      Files.writeString(file, "\uFEFF" + Files.readString(file).replace("\n", "\r\n") + "\r\n");
    }

    assertThat(only(Paraphrases.open(folder))).isEqualTo(only(made.inMemory()));
  }

  @ParameterizedTest
  @ValueSource(strings = {"{\"id\": \"cut off", "{\"id\": \"x\"}", "null"})
  void aDamagedLineIsNamed(String line, @TempDir Path folder) throws IOException {
    Files.writeString(
        made.write(folder, "wordnet").resolve(ResultFiles.PAIRS), line, StandardOpenOption.APPEND);

    assertThatIOException()
        .isThrownBy(() -> Paraphrases.open(folder))
        .withMessageContainingAll("pairs.jsonl", "line 4");
  }
}
