package dev.paramine.core.phrases;

import dev.paramine.core.knowledge.thesaurus.Thesaurus;
import dev.paramine.core.knowledge.thesaurus.ThesaurusWriter;
import dev.paramine.core.phrases.language.Language;
import dev.paramine.core.phrases.neural.LinkNetwork;
import dev.paramine.core.phrases.pivot.PivotTables;
import dev.paramine.core.store.packs.Pack;
import dev.paramine.core.store.packs.PackWriter;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.util.EnumMap;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What an aligner knows beside its weights: the tables from a bitext, a French wordnet, the
 * sentence encoder if it reads with that, and if its gold was in chunks, a network that links
 * words.
 */
public final class Resources {
  /** The encoder alone. */
  public static final Resources NONE = new Resources(null, null, true);

  private static final String WORD_LINKER = "word-linker";
  private static final String ENCODER = "encoder";

  private final @Nullable Pack pack;
  private final Map<Language, PivotTables> tables = new EnumMap<>(Language.class);
  private final @Nullable Thesaurus french;

  private final boolean encoder;
  final @Nullable LinkNetwork wordLinker;

  /** The encoder, and a pack that has the sections of the tables and the wordnet. */
  public Resources(Pack pack) {
    this(pack, null, true);
  }

  private Resources(@Nullable Pack pack, @Nullable LinkNetwork wordLinker, boolean encoder) {
    this.encoder = encoder;
    this.wordLinker = wordLinker;
    this.pack = pack;
    french = pack == null ? null : new Thesaurus(pack);
    for (Language language : Language.values()) {
      if (pack != null && PivotTables.of(pack, language).paraphrases().size() > 0) {
        tables.put(language, PivotTables.of(pack, language));
      }
    }
  }

  /** The same tables and wordnet with another network that links words, or none. */
  public Resources withWordLinker(@Nullable LinkNetwork linker) {
    return new Resources(pack, linker, encoder);
  }

  /** The same with the encoder or without. Weights fit only the way that they were trained. */
  public Resources withEncoder(boolean used) {
    return new Resources(pack, wordLinker, used);
  }

  /** Whether each sentence is read by the encoder, which is most of the work. */
  public boolean usesEncoder() {
    return encoder;
  }

  static Resources read(Pack pack) {
    ByteBuffer linker = pack.section(WORD_LINKER);
    return new Resources(
        pack,
        linker.hasRemaining() ? LinkNetwork.read(linker) : null,
        pack.version() == 1 || pack.section(ENCODER).get() != 0);
  }

  /** Whether there is a paraphrase table. */
  public boolean pivots() {
    return !tables.isEmpty();
  }

  /** Whether there is a wordnet of a language. */
  public boolean hasWordnet(Language language) {
    return language == Language.ENGLISH || (french != null && !french.isEmpty());
  }

  @Nullable PivotTables tables(Language language) {
    return tables.get(language);
  }

  @Nullable Thesaurus thesaurus(Language language) {
    return language == Language.ENGLISH ? Thesaurus.english() : french;
  }

  void writeTo(PackWriter target) throws IOException {
    target.section(ENCODER).writeBoolean(encoder);
    DataOutputStream out = target.section(WORD_LINKER);
    if (wordLinker != null) {
      wordLinker.write(out);
    }
    if (pack == null) {
      PivotTables.writeEmpty(target);
      new ThesaurusWriter().writeTo(target);
      return;
    }
    for (String name :
        Stream.concat(PivotTables.sections().stream(), Thesaurus.SECTIONS.stream()).toList()) {
      Channels.newChannel(target.section(name)).write(pack.section(name));
    }
  }
}
