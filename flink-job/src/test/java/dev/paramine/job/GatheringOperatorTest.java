package dev.paramine.job;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.flink.api.common.typeinfo.TypeHint;
import org.apache.flink.api.common.typeinfo.Types;
import org.junit.jupiter.api.Test;

class GatheringOperatorTest {
  /** Emits all of a key's input as one record. */
  private static final class Joining extends GatheringOperator<String, String> {
    Joining() {
      super(3, Types.STRING);
    }

    @Override
    protected void processAll(String key, Stream<String> input) {
      emit(input.collect(Collectors.joining(" ")));
    }
  }

  @Test
  void takesAllOfAKeyInOrderHoweverManyBatchesItFills() throws Exception {
    var gathering =
        Harness.keyed(
            new TypeHint<String>() {}, Joining::new, (String text) -> text.substring(0, 1));

    for (String text : "a1 b1 a2 a3 c1 a4 a5".split(" ")) {
      gathering.get().processElement(text, 0);
    }
    assertThat(gathering.take()).isEmpty();
    assertThat(gathering.restart()).containsExactlyInAnyOrder("a1 a2 a3 a4 a5", "b1", "c1");

    for (String text : "b2 b3 b4".split(" ")) {
      gathering.get().processElement(text, 0);
    }
    gathering.get().processWatermark(0);
    assertThat(gathering.take()).containsExactly("b2 b3 b4");
    gathering.close();
  }
}
