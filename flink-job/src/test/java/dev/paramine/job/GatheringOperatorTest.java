package dev.paramine.job;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.flink.api.common.typeinfo.TypeHint;
import org.apache.flink.api.common.typeinfo.Types;
import org.junit.jupiter.api.Test;

class GatheringOperatorTest {
  /** Emits all of a key's input as one record, having read it twice. */
  private static final class Joining extends GatheringOperator<String, String> {
    Joining() {
      super(3, Types.STRING);
    }

    @Override
    protected void processAll(String key, Supplier<Stream<String>> input) {
      emit(input.get().count() + ": " + input.get().collect(Collectors.joining(" ")));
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
    assertThat(gathering.restart())
        .containsExactlyInAnyOrder("5: a1 a2 a3 a4 a5", "1: b1", "1: c1");

    for (String text : "b2 b3 b4".split(" ")) {
      gathering.get().processElement(text, 0);
    }
    gathering.get().processWatermark(0);
    assertThat(gathering.take()).containsExactly("3: b2 b3 b4");
    gathering.close();
  }
}
