package dev.paramine.core.equivalence.wordings;

import static org.assertj.core.api.Assertions.assertThat;

import dev.paramine.core.knowledge.meanings.MeaningFiles;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class WordingIndexTest {
  @Test
  void theTableReadsTheSameOneByOneAsWhole() {
    assertThat(MeaningFiles.builtInOneByOne().stream().map(Supplier::get).toList())
        .isEqualTo(MeaningFiles.BUILT_IN.read());
  }

  @Test
  void hasEveryBuiltInWordingUnderItsKeysInTheTablesOrder() {
    Phrasebook phrasebook = Phrasebook.of(MeaningFiles.BUILT_IN);
    Map<String, List<Wording>> expected = new HashMap<>();
    MeaningFiles.BUILT_IN.read().stream()
        .flatMap(meaning -> phrasebook.wordingsOf(meaning).stream())
        .forEach(
            wording ->
                wording
                    .keys()
                    .forEach(
                        key ->
                            expected.computeIfAbsent(key, none -> new ArrayList<>()).add(wording)));
    WordingIndex index = WordingIndex.builtIn();

    expected.forEach(
        (key, wordings) ->
            assertThat(index.under(key, phrasebook::wordingsOf)).isEqualTo(wordings));
    assertThat(index.under("zorbix", phrasebook::wordingsOf)).isEmpty();
  }
}
