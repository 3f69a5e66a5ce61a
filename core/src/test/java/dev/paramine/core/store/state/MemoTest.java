package dev.paramine.core.store.state;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class MemoTest {
  @Test
  void keepsTwoKeysWithOneHashApartAndComputesEachOnce() {
    List<String> asked = new ArrayList<>();
    Memo<String, Integer> memo = new Memo<>(key -> asked.add(key) ? asked.size() : 0);

    assertThat(List.of("Aa", "BB", "Aa", "BB").stream().map(memo::get)).containsExactly(1, 2, 1, 2);
    assertThat(asked).containsExactly("Aa", "BB");
  }

  @Test
  void givesTheFunctionsValueHoweverManyKeysCompeteForItsPlaces() {
    Memo<Integer, Integer> memo = new Memo<>(4, key -> 3 * key);

    new Random(1).ints(1_000, 0, 20).forEach(key -> assertThat(memo.get(key)).isEqualTo(3 * key));
  }
}
