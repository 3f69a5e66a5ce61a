package dev.paramine.core.typing;

import dev.paramine.core.entities.Cue;
import dev.paramine.core.taxonomy.Taxonomy;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** What the nouns in cues say about a name's basic type. */
final class CueTypes {
  /** A name is rarely described by a noun in one of its rarer senses. */
  private static final int SENSES = 3;

  /** Nouns whose sense beside a name is not among WordNet's first. */
  private static final Map<String, String> USUAL =
      Map.ofEntries(
          Map.entry("single", "song"),
          Map.entry("track", "song"),
          Map.entry("ballad", "song"),
          Map.entry("character", "person"),
          Map.entry("superhero", "person"),
          Map.entry("franchise", "team"),
          Map.entry("label", "company"),
          Map.entry("brand", "company"),
          Map.entry("capital", "city"),
          Map.entry("group", "organization"),
          Map.entry("series", "work"),
          Map.entry("game", "work"));

  /** Too many surnames and titles end in a word for these, as "Iron Maiden" and "Tim Rice" do. */
  private static final Set<String> NOT_BY_HEAD =
      Set.of(
          "person", "people", "food", "species", "vehicle", "work", "state", "country", "language");

  private final Taxonomy taxonomy;

  CueTypes(Taxonomy taxonomy) {
    this.taxonomy = taxonomy;
  }

  /** The basic type of what a definition, an apposition or a head noun describes. */
  Optional<String> of(Cue cue) {
    boolean head = cue.kind() == Cue.Kind.HEAD;
    if (!head && USUAL.containsKey(cue.word())) {
      return Optional.of(USUAL.get(cue.word()));
    }
    return Stream.concat(
            Stream.of(cue.word()),
            taxonomy.commonNoun(cue.word()).stream()
                .limit(head ? 1 : SENSES)
                .map(type -> type.basic().label()))
        .filter(taxonomy::isBasicType)
        .findFirst()
        .filter(type -> !head || !NOT_BY_HEAD.contains(type));
  }
}
