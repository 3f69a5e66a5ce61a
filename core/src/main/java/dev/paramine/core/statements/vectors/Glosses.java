package dev.paramine.core.statements.vectors;

import dev.paramine.core.analysis.text.Words;
import dev.paramine.core.store.packs.IntLists;
import dev.paramine.core.store.packs.Pack;
import dev.paramine.core.store.packs.PackFormat;
import dev.paramine.core.store.packs.PackWriter;
import dev.paramine.core.store.packs.StringTable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.OptionalInt;
import java.util.SortedMap;
import java.util.StringJoiner;
import java.util.TreeMap;
import net.sf.extjwnl.JWNLException;
import net.sf.extjwnl.data.POS;
import net.sf.extjwnl.data.Synset;
import net.sf.extjwnl.dictionary.Dictionary;

/** The context counts of WordNet's glosses, which every generation starts from. Thread-safe. */
public final class Glosses {
  /** The format of the built-in pack. */
  public static final PackFormat FORMAT = new PackFormat("glosses", 1);

  private final StringTable words;
  private final IntLists features;
  private final IntLists counts;

  private static final class BuiltIn {
    static final Glosses GLOSSES = new Glosses(Pack.builtIn(Glosses.class, FORMAT));
  }

  private Glosses(Pack pack) {
    words = new StringTable(pack.section("words"));
    features = new IntLists(pack.section("features"));
    counts = new IntLists(pack.section("counts"));
  }

  /** The counts that the build made. */
  public static Glosses builtIn() {
    return BuiltIn.GLOSSES;
  }

  /** Counts each synset's words followed by its gloss, so that rare type names get a vector. */
  public static void write(Dictionary wordNet, Path file) throws IOException, JWNLException {
    ContextCounter counter = new ContextCounter();
    for (POS pos : POS.getAllPOS()) {
      for (Iterator<Synset> synsets = wordNet.getSynsetIterator(pos); synsets.hasNext(); ) {
        Synset synset = synsets.next();
        StringJoiner text = new StringJoiner(" ");
        synset.getWords().forEach(word -> text.add(word.getLemma()));
        counter.add(Words.of(text.add(synset.getGloss()).toString()), 1);
      }
    }
    SortedMap<String, ContextCounts> all = new TreeMap<>();
    counter.drain(word -> all.put(word.word(), word));
    try (PackWriter pack = new PackWriter(file, FORMAT)) {
      StringTable.write(pack.section("words"), all.keySet());
      IntLists.write(
          pack.section("features"), all.values().stream().map(ContextCounts::features).toList());
      IntLists.write(
          pack.section("counts"), all.values().stream().map(ContextCounts::counts).toList());
      pack.commit();
    }
  }

  /** A word's counts in the articles and the glosses together, pruned for a generation. */
  public ContextCounts addAndPrune(ContextCounts learnt) {
    OptionalInt index = words.indexOf(learnt.word());
    if (index.isEmpty()) {
      return learnt.pruned();
    }
    return ContextCounts.sum(learnt.word(), List.of(learnt, get(index.getAsInt()))).pruned();
  }

  /** Gives a generation the words that only the glosses have. */
  public void complete(GenerationWriter generation) throws IOException {
    for (int i = 0; i < words.size(); i++) {
      if (!generation.has(words.get(i))) {
        generation.add(get(i).pruned());
      }
    }
  }

  private ContextCounts get(int index) {
    return new ContextCounts(words.get(index), features.get(index), counts.get(index));
  }
}
