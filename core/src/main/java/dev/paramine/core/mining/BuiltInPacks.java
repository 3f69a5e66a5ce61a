package dev.paramine.core.mining;

import dev.paramine.core.analysis.text.TagWeights;
import dev.paramine.core.equivalence.wordings.WordingIndex;
import dev.paramine.core.knowledge.encoder.ModelFile;
import dev.paramine.core.knowledge.encoder.SentenceEncoder;
import dev.paramine.core.knowledge.encoder.WordVectors;
import dev.paramine.core.knowledge.lexicon.Lexicon;
import dev.paramine.core.knowledge.lexicon.LexiconWriter;
import dev.paramine.core.knowledge.taxonomy.Taxonomy;
import dev.paramine.core.knowledge.taxonomy.TaxonomyWriter;
import dev.paramine.core.knowledge.thesaurus.Thesaurus;
import dev.paramine.core.knowledge.thesaurus.ThesaurusWriter;
import dev.paramine.core.statements.vectors.Glosses;
import dev.paramine.core.store.packs.Pack;
import dev.paramine.core.store.packs.PackFormat;
import dev.paramine.schemas.Ids;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.stream.Stream;
import net.sf.extjwnl.JWNLException;
import net.sf.extjwnl.dictionary.Dictionary;

/**
 * The build step that derives the built-in packs. A pack is made again only when the classes or
 * resources that it depends on have changed.
 */
final class BuiltInPacks {
  private final Path core;
  private final Path stamps;

  /** Writes a pack to a file. */
  private interface Recipe {
    void write(Path file) throws IOException, JWNLException;
  }

  private BuiltInPacks(Path classes, Path stamps) {
    this.core = classes.resolve("dev/paramine/core");
    this.stamps = stamps;
  }

  /** Takes the folder of compiled classes, and a folder for the stamps. */
  public static void main(String[] args) throws IOException, JWNLException {
    BuiltInPacks packs =
        new BuiltInPacks(Path.of(args[0]), Files.createDirectories(Path.of(args[1])));
    packs.makeAll();
  }

  private void makeAll() throws IOException, JWNLException {
    make(
        Taxonomy.FORMAT,
        TaxonomyWriter::writeWordNet,
        "knowledge/taxonomy",
        "knowledge/hierarchy",
        "knowledge/lists");
    make(
        Lexicon.FORMAT,
        file -> LexiconWriter.write(Dictionary.getDefaultResourceInstance(), file),
        "knowledge/lexicon");
    make(TagWeights.FORMAT, TagWeights::write, "analysis/text");
    make(
        Glosses.FORMAT,
        file -> Glosses.write(Dictionary.getDefaultResourceInstance(), file),
        "statements/vectors",
        "analysis/text");
    make(
        Thesaurus.FORMAT,
        file -> ThesaurusWriter.writeWordNet(Dictionary.getDefaultResourceInstance(), file),
        "knowledge/thesaurus");
    make(SentenceEncoder.FORMAT, ModelFile::writeWeights, "knowledge/encoder");
    make(WordVectors.FORMAT, WordVectors::write, "knowledge/encoder");
    make(
        WordingIndex.FORMAT,
        WordingIndex::write,
        "equivalence/wordings",
        "knowledge/meanings",
        "knowledge/lexicon",
        "analysis/parse",
        "analysis/text");
  }

  /** Makes a pack in the first of the packages that it depends on. */
  private void make(PackFormat format, Recipe recipe, String... packages)
      throws IOException, JWNLException {
    Path pack = core.resolve(packages[0]).resolve(Pack.builtInName(format));
    Path stamp = stamps.resolve(format.kind());
    String inputs = hash("store/packs") + hash(packages);
    if (!Files.exists(pack) || !Files.exists(stamp) || !Files.readString(stamp).equals(inputs)) {
      recipe.write(pack);
      Files.writeString(stamp, inputs);
    }
  }

  private String hash(String... packages) throws IOException {
    MessageDigest digest = Ids.sha256();
    for (String name : packages) {
      try (Stream<Path> files = Files.walk(core.resolve(name))) {
        for (Path file : files.filter(BuiltInPacks::isInput).sorted().toList()) {
          digest.update(Files.readAllBytes(file));
        }
      }
    }
    return Ids.ofDigest(digest.digest());
  }

  private static boolean isInput(Path file) {
    return Files.isRegularFile(file) && !file.toString().endsWith(".pack");
  }
}
