package dev.paramine.core.knowledge.lexicon;

import dev.paramine.core.store.packs.IntLists;
import dev.paramine.core.store.packs.PackWriter;
import dev.paramine.core.store.packs.StringTable;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.IntStream;
import net.sf.extjwnl.JWNLException;
import net.sf.extjwnl.data.Exc;
import net.sf.extjwnl.data.IndexWord;
import net.sf.extjwnl.data.POS;
import net.sf.extjwnl.data.Pointer;
import net.sf.extjwnl.data.PointerType;
import net.sf.extjwnl.data.Synset;
import net.sf.extjwnl.data.Word;
import net.sf.extjwnl.dictionary.Dictionary;
import org.jspecify.annotations.Nullable;

/** Makes the lexicon's pack from WordNet. */
public final class LexiconWriter {
  /** Rarer senses would make nearly any two common verbs synonyms. */
  private static final int COMMON_SENSES = 4;

  private final SortedMap<String, Entry> entries = new TreeMap<>();

  /** Other entries are named by their keys. */
  private record Entry(
      Set<String> bases, List<Integer> synsets, Set<String> relatives, Set<String> opposites) {}

  private LexiconWriter() {}

  /** Writes every word that WordNet spells in lower case, irregular forms and proper adjectives. */
  public static void write(Dictionary wordNet, Path file) throws IOException, JWNLException {
    LexiconWriter writer = new LexiconWriter();
    for (POS pos : POS.getAllPOS()) {
      for (Iterator<IndexWord> words = wordNet.getIndexWordIterator(pos); words.hasNext(); ) {
        writer.add(words.next());
      }
      for (Iterator<Exc> forms = wordNet.getExceptionIterator(pos); forms.hasNext(); ) {
        writer.add(forms.next());
      }
    }
    writer.writeTo(file);
  }

  private void add(IndexWord lemma) throws JWNLException {
    if (lemma.getLemma().contains(" ")) {
      return;
    }
    for (Synset synset : lemma.getSenses()) {
      for (Word word : synset.getWords()) {
        if (word.getLemma().equals(lemma.getLemma())) {
          addSense(word);
        } else if (word.getPOS() == POS.ADJECTIVE
            && word.getLemma().equalsIgnoreCase(lemma.getLemma())) {
          entry(key(word));
        }
      }
    }
  }

  private void addSense(Word word) throws JWNLException {
    Entry entry = entry(key(word));
    entry.bases().add(key(word));
    if (entry.synsets().size() == COMMON_SENSES) {
      return;
    }
    Synset synset = word.getSynset();
    entry.synsets().add(Math.toIntExact(synset.getOffset() * 8 + synset.getPOS().getId()));
    for (Pointer pointer : synset.getPointers()) {
      PointerType type = pointer.getType();
      if (type == PointerType.ANTONYM) {
        pointer.getTargetSynset().getWords().forEach(other -> entry.opposites().add(key(other)));
      } else if ((type == PointerType.DERIVATION || type == PointerType.PERTAINYM)
          && word.equals(pointer.getSource())
          && pointer.getTarget() instanceof Word other) {
        entry.relatives().add(key(other));
      }
    }
  }

  private void add(Exc irregular) {
    PartOfSpeech partOfSpeech = partOfSpeech(irregular.getPOS());
    for (String base : irregular.getExceptions()) {
      if (entries.containsKey(partOfSpeech.key(base))) {
        entry(partOfSpeech.key(irregular.getLemma())).bases().add(partOfSpeech.key(base));
      }
    }
  }

  private void writeTo(Path file) throws IOException {
    Map<String, Integer> indexes = new HashMap<>();
    entries.keySet().forEach(key -> indexes.put(key, indexes.size()));
    try (PackWriter pack = new PackWriter(file, Lexicon.FORMAT)) {
      StringTable.write(pack.section("keys"), entries.keySet());
      IntLists.write(pack.section("bases"), lists(Entry::bases, indexes::get));
      List<int[]> synsets = lists(Entry::synsets, id -> id);
      IntLists.write(pack.section("synsets"), synsets);
      DataOutputStream out = pack.section("by-commonest-sense");
      for (long both : byCommonestSense(synsets)) {
        out.writeLong(both);
      }
      IntLists.write(pack.section("relatives"), lists(Entry::relatives, indexes::get));
      IntLists.write(pack.section("opposites"), lists(Entry::opposites, indexes::get));
      pack.commit();
    }
  }

  /** Each key's first synset in the upper half and its index in the lower, sorted. */
  private static long[] byCommonestSense(List<int[]> synsets) {
    return IntStream.range(0, synsets.size())
        .filter(key -> synsets.get(key).length > 0)
        .mapToLong(key -> (long) synsets.get(key)[0] << Integer.SIZE | key)
        .sorted()
        .toArray();
  }

  private <T> List<int[]> lists(
      Function<Entry, Collection<T>> field, Function<T, @Nullable Integer> number) {
    return entries.values().stream()
        .map(
            entry ->
                field.apply(entry).stream()
                    .map(number)
                    .filter(Objects::nonNull)
                    .mapToInt(Integer::intValue)
                    .toArray())
        .toList();
  }

  private Entry entry(String key) {
    return entries.computeIfAbsent(
        key,
        k -> new Entry(new LinkedHashSet<>(), new ArrayList<>(), new TreeSet<>(), new TreeSet<>()));
  }

  private static String key(Word word) {
    return partOfSpeech(word.getPOS()).key(word.getLemma());
  }

  private static PartOfSpeech partOfSpeech(POS pos) {
    return PartOfSpeech.valueOf(pos.name());
  }
}
