package dev.paramine.core.analysis.text;

import dev.paramine.core.store.packs.IntLists;
import dev.paramine.core.store.packs.Pack;
import dev.paramine.core.store.packs.PackFormat;
import dev.paramine.core.store.packs.PackWriter;
import dev.paramine.core.store.packs.StringTable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import opennlp.tools.ml.model.AbstractModel;
import opennlp.tools.ml.model.Context;

/**
 * The weights of OpenNLP's part-of-speech model. The build puts them in a pack, which is read in
 * place: loading the model itself would take a third of a short command's time. Thread-safe.
 */
public final class TagWeights {
  /** The format of the built-in pack. */
  public static final PackFormat FORMAT = new PackFormat("tagger", 1);

  private static final Context NONE = new Context(new int[0], new double[0]);

  /** An outcome, and the two halves of its weight. */
  private static final int INTS = 3;

  private final Pack pack = Pack.builtIn(TagWeights.class, FORMAT);
  private final StringTable features = new StringTable(pack.section("features"));
  private final IntLists weights = new IntLists(pack.section("weights"));

  TagWeights() {}

  /** Writes the pack. */
  public static void write(Path file) throws IOException {
    AbstractModel model = Models.tags().getArtifact("pos.model");
    SortedMap<String, int[]> all = new TreeMap<>();
    ((Map<?, ?>) model.getDataStructures()[1])
        .forEach((feature, context) -> all.put((String) feature, encode((Context) context)));
    try (PackWriter pack = new PackWriter(file, FORMAT)) {
      StringTable.write(
          pack.section("outcomes"),
          IntStream.range(0, model.getNumOutcomes()).mapToObj(model::getOutcome).toList());
      StringTable.write(pack.section("features"), all.keySet());
      IntLists.write(pack.section("weights"), all.values());
      pack.commit();
    }
  }

  private static int[] encode(Context context) {
    int[] ints = new int[INTS * context.getOutcomes().length];
    for (int i = 0; i < context.getOutcomes().length; i++) {
      long bits = Double.doubleToLongBits(context.getParameters()[i]);
      ints[INTS * i] = context.getOutcomes()[i];
      ints[INTS * i + 1] = (int) (bits >>> Integer.SIZE);
      ints[INTS * i + 2] = (int) bits;
    }
    return ints;
  }

  List<String> outcomes() {
    StringTable outcomes = new StringTable(pack.section("outcomes"));
    return IntStream.range(0, outcomes.size()).mapToObj(outcomes::get).toList();
  }

  /** What a feature adds to which outcomes. */
  Context of(String feature) {
    OptionalInt index = features.indexOf(feature);
    if (index.isEmpty()) {
      return NONE;
    }
    int[] ints = weights.get(index.getAsInt());
    int[] outcomes = new int[ints.length / INTS];
    double[] parameters = new double[outcomes.length];
    for (int i = 0; i < outcomes.length; i++) {
      outcomes[i] = ints[INTS * i];
      parameters[i] =
          Double.longBitsToDouble(
              (long) ints[INTS * i + 1] << Integer.SIZE
                  | Integer.toUnsignedLong(ints[INTS * i + 2]));
    }
    return new Context(outcomes, parameters);
  }
}
