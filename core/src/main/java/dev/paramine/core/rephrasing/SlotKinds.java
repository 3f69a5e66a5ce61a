package dev.paramine.core.rephrasing;

import dev.paramine.core.templates.TemplateText;
import dev.paramine.core.values.ValueType;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Which slot types can stand for each other. */
final class SlotKinds {
  /** The type of a name about which nothing is known. */
  static final String UNKNOWN = "name";

  /** The type of a user's slot that takes anything. */
  static final String ANY = "";

  private static final Set<String> VALUES =
      Stream.of(ValueType.values()).map(ValueType::label).collect(Collectors.toUnmodifiableSet());

  private static final List<Set<String>> FAMILIES =
      List.of(
          Set.of(
              "company",
              "organization",
              "band",
              "team",
              "school",
              "party",
              "broadcaster",
              "military unit"),
          Set.of(
              "city",
              "state",
              "country",
              "county",
              "place",
              "building",
              "airport",
              "body of water"),
          Set.of("work", "album", "song", "film", "show", "game", "publication"),
          Set.of("event", "battle"));

  private SlotKinds() {}

  /** How well a slot takes a filler, from best to worst. */
  enum Fit {
    SAME,
    /** The two types are of one family, or one is unknown. */
    AKIN,
    /** Both are names. Out of context, a name's type is often wrong. */
    OTHER,
    NONE
  }

  static boolean isValue(String type) {
    return VALUES.contains(type);
  }

  static boolean isName(String slot) {
    return !isValue(TemplateText.typeOf(slot));
  }

  static Fit fit(String filler, String slot) {
    if (filler.equals(slot)) {
      return Fit.SAME;
    } else if (filler.equals(ANY)) {
      return Fit.AKIN;
    } else if (isValue(filler) || isValue(slot)) {
      return Fit.NONE;
    }
    return filler.equals(UNKNOWN)
            || slot.equals(UNKNOWN)
            || FAMILIES.stream()
                .anyMatch(family -> family.contains(filler) && family.contains(slot))
        ? Fit.AKIN
        : Fit.OTHER;
  }
}
