package dev.paramine.job;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.paramine.core.statements.templates.SplitArticle;
import dev.paramine.core.statements.vectors.ContextCounts;
import dev.paramine.core.store.state.Change;
import dev.paramine.job.Messages.ContextText;
import dev.paramine.schemas.Article;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.flink.api.common.state.ListStateDescriptor;
import org.apache.flink.api.common.typeinfo.TypeHint;
import org.apache.flink.streaming.util.OneInputStreamOperatorTestHarness;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The operators from an article to a generation of vectors. */
class ContextOperatorsTest {
  private static ContextCounts counts(String word, int... counts) {
    return new ContextCounts(word, IntStream.range(0, counts.length).toArray(), counts);
  }

  @Test
  void reviseDropsRepeatsAndTakesBackWhatItStored() throws Exception {
    var revise =
        Harness.keyed(
            new TypeHint<Change<SplitArticle>>() {},
            () -> new ReviseOperator(true, false),
            Article::id);
    revise.get().processElement(Article.of("a", "Rain fell. It stopped."), 0);
    revise.get().processElement(Article.deletion("never there"), 0);
    assertThat(revise.restart())
        .containsExactly(
            new Change<>("a", new SplitArticle("a", "", List.of("Rain fell.", "It stopped."))));

    revise.get().processElement(Article.of("a", "Rain fell. It stopped."), 0);
    assertThat(revise.take()).isEmpty();
    revise.get().processElement(Article.of("a", "Snow fell."), 0);
    revise.get().processElement(Article.deletion("a"), 0);
    assertThat(revise.take())
        .containsExactly(
            new Change<>("a", new SplitArticle("a", "", List.of("Snow fell."))),
            new Change<>("a", null));
    assertThat(revise.take(ReviseOperator.CONTEXTS))
        .containsExactly(
            new ContextText(List.of("rain fell", "it stopped"), -1),
            new ContextText(List.of("snow fell"), 1),
            new ContextText(List.of("snow fell"), -1));
    assertThat(revise.get().getOperator())
        .isInstanceOfSatisfying(
            ReviseOperator.class, operator -> assertThat(operator.keysOf("revision")).isEmpty());
    revise.close();
  }

  @Test
  void combineHoldsNothingAcrossACheckpoint() throws Exception {
    var combine =
        new Harness<>(
            new TypeHint<ContextCounts>() {},
            () -> new OneInputStreamOperatorTestHarness<>(new CombineContextsOperator()));
    combine.get().processElement(new ContextText(List.of("rain fell", "rain fell"), 1), 0);
    assertThat(combine.take()).isEmpty();
    assertThat(combine.restart())
        .extracting(ContextCounts::word, counts -> counts.counts()[0])
        .containsExactlyInAnyOrder(tuple("rain", 2), tuple("fell", 2));
    combine.close();
  }

  @Test
  void countAddsUpAcrossARestoreAndPrunesOnlyWhatItEmits() throws Exception {
    var count =
        Harness.keyed(
            new TypeHint<ContextCounts>() {}, CountContextsOperator::new, ContextCounts::word);
    count.get().processElement(counts("qzx", 60, 1), 0);
    count.get().processElement(counts("qzy", 5), 0);
    count.restart();
    count.get().processElement(counts("qzx", 39), 0);
    count.get().processElement(counts("qzy", -5), 0);
    count.get().processWatermark(0);
    assertThat(count.take()).isEmpty();
    count.get().processWatermark(1);
    assertThat(count.restart())
        .singleElement()
        .satisfies(pruned -> assertThat(pruned.counts()).containsExactly(99));

    count.get().processElement(counts("qzx", -1, 1), 0);
    count.get().processWatermark(3);
    assertThat(count.take())
        .singleElement()
        .satisfies(pruned -> assertThat(pruned.counts()).containsExactly(98, 2));
    count.close();
  }

  @Test
  void countAddsUpACommonWordsChangesBeforeACut() throws Exception {
    var count =
        Harness.keyed(
            new TypeHint<ContextCounts>() {}, CountContextsOperator::new, ContextCounts::word);
    int[] ones = IntStream.generate(() -> 1).limit(100_000).toArray();
    for (int i = 0; i < 23; i++) {
      count.get().processElement(counts("qzx", ones), 0);
    }
    var stored =
        ((CountContextsOperator) count.get().getOperator())
            .getRuntimeContext()
            .getListState(new ListStateDescriptor<>("context-counts", ContextCounts.class));
    assertThat(stored.get()).extracting(one -> one.counts()[0]).containsExactly(21, 1, 1);

    count.get().processWatermark(1);
    assertThat(count.take())
        .singleElement()
        .satisfies(total -> assertThat(total.counts()).hasSize(100_000).containsOnly(23));
    count.close();
  }

  @Test
  void cutKeepsTwoCutsApartAndRemovesPacksThatNoCheckpointNeeds(@TempDir Path folder)
      throws Exception {
    var cut =
        new Harness<>(
            new TypeHint<Generation>() {},
            () ->
                new OneInputStreamOperatorTestHarness<>(
                    new CutGenerationOperator(GenerationFolder.at(folder))));
    // One subtask has reached the second cut before another has finished the first.
    cut.get().processElement(counts("qzx", 4), 5);
    cut.get().processWatermark(1);
    cut.get().prepareSnapshotPreBarrier(1);
    cut.get().processWatermark(5);
    assertThat(cut.take())
        .extracting(
            generation ->
                GenerationFolder.at(folder)
                    .pack(generation)
                    .vectors()
                    .combine(List.of("qzx"))
                    .size())
        .containsExactly(0, 1);

    cut.get().notifyOfCompletedCheckpoint(1);
    assertThat(folder.toFile().list()).hasSize(2);
    Files.createFile(folder.resolve("generation-0-abc.pack.cut-short"));
    cut.get().prepareSnapshotPreBarrier(2);
    cut.get().notifyOfCompletedCheckpoint(2);
    assertThat(folder.toFile().list()).singleElement().asString().startsWith("generation-1-");
    cut.close();
  }

  @Test
  void cutNumbersGenerationsAcrossARestoreAndSkipsAnUnchangedOne(@TempDir Path folder)
      throws Exception {
    var cut =
        new Harness<>(
            new TypeHint<Generation>() {},
            () ->
                new OneInputStreamOperatorTestHarness<>(
                    new CutGenerationOperator(GenerationFolder.at(folder))));
    cut.get().processWatermark(1);
    Generation glosses = cut.restart().get(0);
    assertThat(glosses.number()).isZero();
    assertThat(
            GenerationFolder.at(folder).pack(glosses).vectors().combine(List.of("airport")).size())
        .isPositive();

    cut.get().processWatermark(3);
    assertThat(cut.take()).isEmpty();
    cut.get().processElement(counts("qzx", 4), 5);
    cut.get().processWatermark(5);
    Generation learnt = cut.take().get(0);
    assertThat(learnt.number()).isOne();
    assertThat(GenerationFolder.at(folder).pack(learnt).vectors().size())
        .isEqualTo(GenerationFolder.at(folder).pack(glosses).vectors().size() + 1);
    cut.close();
  }

  @Test
  void cutWritesThroughFlinksFileSystemsAndKeepsOnlyThePackInUse(@TempDir Path root)
      throws Exception {
    Path folder = root.resolve("not there yet");
    GenerationFolder kept = new GenerationFolder("file:" + folder + "/");
    var cut =
        new Harness<>(
            new TypeHint<Generation>() {},
            () -> new OneInputStreamOperatorTestHarness<>(new CutGenerationOperator(kept)));
    cut.get().processWatermark(1);
    cut.get().processElement(counts("qzw", 4), 5);
    cut.get().processWatermark(5);
    cut.get().prepareSnapshotPreBarrier(1);
    cut.get().notifyOfCompletedCheckpoint(1);

    assertThat(folder.toFile().list()).hasSize(1);
    Generation learnt = cut.restart().get(1);
    assertThat(kept.pack(learnt).vectors().combine(List.of("qzw")).size()).isOne();

    Files.delete(folder.resolve(folder.toFile().list()[0]));
    cut.get().processElement(counts("qzw", 4), 9);
    cut.get().processWatermark(9);
    assertThat(cut.take())
        .as("a lost pack is cut again")
        .containsExactly(new Generation(2, learnt.fingerprint()));
    assertThat(folder.toFile().list()).hasSize(1);
    cut.close();
  }
}
