package dev.paramine.training.aligner.pivot;

import dev.paramine.core.knowledge.thesaurus.ThesaurusWriter;
import dev.paramine.core.phrases.Aligner;
import dev.paramine.core.phrases.Resources;
import dev.paramine.core.phrases.language.Language;
import dev.paramine.core.store.packs.Pack;
import dev.paramine.core.store.packs.PackFormat;
import dev.paramine.core.store.packs.PackWriter;
import dev.paramine.training.aligner.statistical.ParallelCorpus;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** An English-French corpus, collected to make each language's tables with the other as pivot. */
public final class Bitext {
  /** The most sentence pairs that are used, so that training fits in 2 GB. */
  public static final int MOST_PAIRS = 400_000;

  /** Longer sentences cost much time and are often misaligned. */
  public static final int MOST_TOKENS = 50;

  private static final int MOST_CHARACTERS = 1000;

  private final ParallelCorpus corpus = new ParallelCorpus();

  /** Adds a sentence and its translation, unless one is too long or the corpus is full. */
  public boolean add(String english, String french) {
    if (corpus.size() == MOST_PAIRS
        || Math.max(english.length(), french.length()) > MOST_CHARACTERS) {
      return false;
    }
    List<String> a = words(Language.ENGLISH, english);
    List<String> b = words(Language.FRENCH, french);
    if (a.isEmpty() || b.isEmpty() || Math.max(a.size(), b.size()) > MOST_TOKENS) {
      return false;
    }
    corpus.add(a, b);
    return true;
  }

  private static List<String> words(Language language, String sentence) {
    return language.tokenize(sentence).stream().map(language::word).toList();
  }

  /** The number of sentence pairs. */
  public int size() {
    return corpus.size();
  }

  /** Aligns the corpus and writes both languages' tables, which are empty if it is. */
  private void writeTo(PackWriter pack) throws IOException {
    PhraseTable english = PhraseTable.of(corpus);
    PhraseTable french = english.inverse();
    english.writeParaphrases(pack, Language.ENGLISH, french);
    french.writeParaphrases(pack, Language.FRENCH, english);
    Contexts.write(pack, Language.ENGLISH, corpus.first());
    Contexts.write(pack, Language.FRENCH, corpus.second());
  }

  /** Builds the tables in a file, which has to stay while they are in use. */
  public Resources toResources(ThesaurusWriter frenchWordnet, Path scratch) throws IOException {
    PackFormat format = new PackFormat("aligner-resources", Aligner.FORMAT.version());
    try (PackWriter pack = new PackWriter(scratch, format)) {
      writeTo(pack);
      frenchWordnet.writeTo(pack);
      pack.commit();
    }
    return new Resources(Pack.open(scratch, format));
  }
}
