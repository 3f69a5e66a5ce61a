package dev.paramine.core.taxonomy;

import java.io.IOException;
import dev.paramine.core.packs.PackWriter;
import java.nio.file.Path;
/** Makes taxonomy packs. */
public final class TaxonomyBuilder {
  private TaxonomyBuilder() {}

  /** Writes the pack of WordNet alone. */
  public static void buildWordNet(Path out) throws IOException {
    WordNet wordNet = new WordNet();
    BasicTypes basics = new BasicTypes(wordNet);
    try (PackWriter pack = new PackWriter(out, Taxonomy.FORMAT)) {
      new TaxonomyWriter(wordNet, basics)
          .write(pack, wordNet.types(), WordNetReferents.of(wordNet, basics).values());
      pack.commit();
    }
  }
}
