package dev.paramine.core.equivalence.wordings;

import dev.paramine.core.knowledge.meanings.Meaning;
import dev.paramine.core.knowledge.meanings.MeaningFiles;
import dev.paramine.core.store.packs.IntLists;
import dev.paramine.core.store.packs.Pack;
import dev.paramine.core.store.packs.PackFormat;
import dev.paramine.core.store.packs.PackWriter;
import dev.paramine.core.store.packs.StringTable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Which of the built-in wordings are filed under each word. The build makes it, so that a command
 * reads only the meanings of the words that it meets. Thread-safe.
 */
public final class WordingIndex {
  /** The format of the built-in pack. */
  public static final PackFormat FORMAT = new PackFormat("wordings", 1);

  private final StringTable words;

  /** For each word, the numbers of a meaning and of a wording within it, pair after pair. */
  private final IntLists filed;

  private final List<Supplier<Meaning>> meanings = MeaningFiles.builtInOneByOne();

  private static final class BuiltIn {
    static final WordingIndex INDEX = new WordingIndex();
  }

  static WordingIndex builtIn() {
    return BuiltIn.INDEX;
  }

  private WordingIndex() {
    Pack pack = Pack.builtIn(WordingIndex.class, FORMAT);
    words = new StringTable(pack.section("words"));
    filed = new IntLists(pack.section("filed"));
  }

  /** Files the whole built-in table. */
  public static void write(Path file) throws IOException {
    SortedMap<String, List<Integer>> all = new TreeMap<>();
    List<Meaning> table = MeaningFiles.BUILT_IN.read();
    for (int number = 0; number < table.size(); number++) {
      Meaning meaning = table.get(number);
      for (int place = 0; place < meaning.wordings().size(); place++) {
        for (String word : new Wording(meaning, meaning.wordings().get(place)).keys()) {
          all.computeIfAbsent(word, key -> new ArrayList<>()).addAll(List.of(number, place));
        }
      }
    }
    try (PackWriter pack = new PackWriter(file, FORMAT)) {
      StringTable.write(pack.section("words"), all.keySet());
      IntLists.write(
          pack.section("filed"),
          all.values().stream().map(list -> list.stream().mapToInt(n -> n).toArray()).toList());
      pack.commit();
    }
  }

  /** The wordings under a word, in the table's order, as a phrasebook has those of a meaning. */
  List<Wording> under(String word, Function<Meaning, List<Wording>> wordingsOf) {
    int[] pairs = words.indexOf(word).stream().mapToObj(filed::get).findAny().orElse(new int[0]);
    List<Wording> found = new ArrayList<>();
    for (int at = 0; at < pairs.length; at += 2) {
      found.add(wordingsOf.apply(meanings.get(pairs[at]).get()).get(pairs[at + 1]));
    }
    return found;
  }
}
