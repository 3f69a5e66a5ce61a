package dev.paramine.core.events.headlines;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.paramine.core.analysis.entities.Mention;
import dev.paramine.core.analysis.entities.NameFinder;
import dev.paramine.core.analysis.entities.Names;
import dev.paramine.core.analysis.entities.TaggedSentence;
import dev.paramine.core.analysis.text.Tagger;
import dev.paramine.core.analysis.values.ValueScanner;
import dev.paramine.core.analysis.values.ValueType;
import dev.paramine.core.equivalence.wordings.Phrasebook;
import dev.paramine.core.equivalence.wordings.Reading;
import dev.paramine.core.statements.templates.TemplateText;
import dev.paramine.core.statements.templates.Templatizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads two headlines as templates in which one name has one slot. For one thread. */
public final class HeadlineReader {
  private static final int CACHED = 2_000;
  private static final int SLOT_NUMBERS = 89;
  private static final Cache<Text, TaggedSentence> TAGGED =
      Caffeine.newBuilder().executor(Runnable::run).maximumSize(CACHED).build();

  private final Tagger tagger = new Tagger();
  private final NameFinder finder;
  private final Templatizer.Guesser guesser;
  private final Phrasebook phrasebook;

  /**
   * One of the two.
   *
   * @param title with the capitals of a sentence
   * @param fillers the text of each slot, by its name
   */
  public record Read(String title, Reading reading, Map<String, String> fillers) {}

  /** With mining's ways to find and type names. */
  public HeadlineReader(NameFinder finder, Templatizer.Guesser guesser, Phrasebook phrasebook) {
    this.finder = finder;
    this.guesser = guesser;
    this.phrasebook = phrasebook;
  }

  /** Both, in order. Each helps to tell which words of the other are names. */
  public List<Read> read(Headline a, Headline b) {
    Casing casing = new Casing(List.of(a.title(), b.title(), a.lead(), b.lead()));
    return read(List.of(casing.of(a.title()), casing.of(b.title())), text -> true);
  }

  /** The same for two titles or leads that have the capitals of a sentence. */
  public List<Read> read(List<String> texts, Predicate<String> isTitle) {
    List<TaggedSentence> tagged =
        texts.stream()
            .map(text -> TAGGED.get(new Text(text, isTitle.test(text)), this::tag))
            .toList();
    Names names = finder.find("", tagged);
    UnaryOperator<String> types = guesser.guess(names.cues());
    List<Filler> seen = new ArrayList<>();
    List<Read> both = new ArrayList<>();
    for (int side = 0; side < 2; side++) {
      String text = tagged.get(side).text();
      List<String> literals = new ArrayList<>();
      List<String> slots = new ArrayList<>();
      Map<String, String> fillers = new LinkedHashMap<>();
      int end = 0;
      for (Mention mention :
          Templatizer.withValues(names.mentions().get(side), tagged.get(side).values())) {
        String filler = text.substring(mention.start(), mention.end());
        ValueType value = mention.value();
        String slot = slot(filler, value == null ? types.apply(filler) : value.label(), side, seen);
        literals.add(text.substring(end, mention.start()));
        slots.add(slot);
        fillers.putIfAbsent(slot, filler);
        end = mention.end();
      }
      literals.add(text.substring(end));
      Reading reading = phrasebook.read(new TemplateText(literals, slots).write());
      both.add(new Read(texts.get(side), reading, fillers));
    }
    return both;
  }

  private TaggedSentence tag(Text given) {
    String text = given.isTitle ? HeadlineGrammar.sentence(given.text) : given.text;
    return new TaggedSentence(text, tagger.tag(text), ValueScanner.scan(text));
  }

  private record Text(String text, boolean isTitle) {}

  private record Filler(List<String> stems, String slot, int side) {}

  /** "Ann Lee" in one headline is "Lee" or "Mayor Lee" in the other, but not in the same. */
  private static String slot(String text, String type, int side, List<Filler> seen) {
    List<String> stems =
        Keywords.of(text).all().stream().map(Keywords.Keyword::stem).collect(Collectors.toList());
    String slot =
        Stream.concat(
                seen.stream().filter(filler -> !stems.isEmpty() && filler.stems.equals(stems)),
                seen.stream()
                    .filter(filler -> filler.side != side)
                    .filter(filler -> !Collections.disjoint(filler.stems, stems))
                    .filter(
                        filler ->
                            filler.stems.containsAll(stems) || stems.containsAll(filler.stems)))
            .map(Filler::slot)
            .findFirst()
            .orElseGet(() -> newSlot(text, type, seen));
    seen.add(new Filler(stems, slot, side));
    return slot;
  }

  /**
   * Its number comes from its last word and not from its place. So a headline gives the same
   * template in most of its pairs, and the phrasebook parses that once.
   */
  private static String newSlot(String text, String type, List<Filler> seen) {
    int first =
        1 + Math.floorMod(text.substring(text.lastIndexOf(' ') + 1).hashCode(), SLOT_NUMBERS);
    return IntStream.iterate(first, number -> number + 1)
        .mapToObj(number -> type + " " + number)
        .filter(slot -> seen.stream().noneMatch(filler -> filler.slot.equals(slot)))
        .findFirst()
        .orElseThrow();
  }
}
