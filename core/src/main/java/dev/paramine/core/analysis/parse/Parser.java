package dev.paramine.core.analysis.parse;

import dev.paramine.core.store.packs.Pack;
import dev.paramine.core.store.packs.PackFormat;
import dev.paramine.core.store.packs.StringTable;
import java.nio.ByteBuffer;
import java.util.List;

/** Tags and parses leaves. Thread-safe. */
public final class Parser {
  /** The format of the weights. They fit only the features that they were trained with. */
  public static final PackFormat FORMAT = new PackFormat("parser", 1, "parser train");

  /** A state that is so far behind the best hardly ever catches up, and is given up. */
  private static final int MARGIN = 750;

  private final Words words;
  private final byte[] tags;
  private final byte[] moves;
  private final byte[] labels;

  private static final class BuiltIn {
    static final Parser PARSER = new Parser(Pack.builtIn(Parser.class, FORMAT));
  }

  /** With the weights of a pack in {@link #FORMAT}. */
  public Parser(Pack pack) {
    StringTable forms = new StringTable(pack.section("forms"));
    byte[] groups = bytes(pack.section("groups"));
    words = new Words(form -> forms.indexOf(form).stream().map(at -> groups[at] & 0xFF).sum());
    tags = bytes(pack.section("tags"));
    moves = bytes(pack.section("moves"));
    labels = bytes(pack.section("labels"));
  }

  private static byte[] bytes(ByteBuffer section) {
    byte[] bytes = new byte[section.remaining()];
    section.get(bytes);
    return bytes;
  }

  /** The one whose weights come with the code. */
  public static Parser builtIn() {
    return BuiltIn.PARSER;
  }

  /** An arc for each leaf. They form a projective tree with one root. */
  public List<Arc> parse(List<Leaf> leaves) {
    if (leaves.isEmpty()) {
      return List.of();
    }
    Tagging tagging = new Tagging(leaves, words);
    tagging.tag(tags);
    List<State> beam = List.of(State.START);
    for (int step = 1; step < 2 * leaves.size(); step++) {
      beam = State.advance(beam, tagging, moves);
      while (beam.get(beam.size() - 1).score() < beam.get(0).score() - MARGIN) {
        beam.remove(beam.size() - 1);
      }
    }
    return new Labelling(tagging, beam.get(0)).arcs(labels);
  }
}
