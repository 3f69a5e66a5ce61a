package dev.paramine.core.analysis.parse;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Parses what stands in brackets apart from the rest, which it would only lead astray, and hangs it
 * on the leaf before it.
 */
final class Brackets {
  private Brackets() {}

  static List<Arc> parse(List<Leaf> leaves) {
    Arc[] arcs = new Arc[leaves.size()];
    List<Integer> outside = new ArrayList<>();
    int at = 0;
    while (at < leaves.size()) {
      int close = outside.isEmpty() ? Tree.NONE : closing(leaves, at);
      if (close == Tree.NONE) {
        outside.add(at++);
      } else {
        parse(
            leaves,
            IntStream.rangeClosed(at, close).boxed().toList(),
            outside.get(outside.size() - 1),
            arcs);
        at = close + 1;
      }
    }
    parse(leaves, outside, Tree.NONE, arcs);
    return List.of(arcs);
  }

  /** The bracket that closes one at this leaf, if no other opens before it. */
  private static int closing(List<Leaf> leaves, int open) {
    String mark = leaves.get(open).text();
    int kind = leaves.get(open).isSlot() || mark.length() > 1 ? -1 : "([<".indexOf(mark);
    for (int at = open + 1;
        kind >= 0 && at < leaves.size() && !leaves.get(at).form().equals(leaves.get(open).form());
        at++) {
      if (leaves.get(at).form().equals(List.of(")", "]", ">").get(kind))) {
        return at;
      }
    }
    return Tree.NONE;
  }

  private static void parse(List<Leaf> leaves, List<Integer> part, int head, Arc[] arcs) {
    List<Arc> found = Parser.builtIn().parse(part.stream().map(leaves::get).toList());
    for (int i = 0; i < part.size(); i++) {
      Arc arc = found.get(i);
      arcs[part.get(i)] =
          arc.head() != Tree.NONE
              ? new Arc(arc.pos(), part.get(arc.head()), arc.dep())
              : new Arc(arc.pos(), head, head == Tree.NONE ? Dep.ROOT : Dep.APPOS);
    }
  }
}
