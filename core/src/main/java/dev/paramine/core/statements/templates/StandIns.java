package dev.paramine.core.statements.templates;

import java.util.Map;

/** What models read in the place of a slot. */
public final class StandIns {
  /** The name of a value's type would not sound like one. */
  private static final Map<String, String> VALUES =
      Map.ofEntries(
          Map.entry("date", "1990"),
          Map.entry("number", "12"),
          Map.entry("money", "$5"),
          Map.entry("percentage", "5%"),
          Map.entry("counter", "third"),
          Map.entry("length", "12 miles"),
          Map.entry("area", "12 acres"),
          Map.entry("volume", "12 litres"),
          Map.entry("weight", "12 tons"),
          Map.entry("speed", "12 mph"),
          Map.entry("temperature", "12 degrees"),
          Map.entry("power", "12 watts"),
          Map.entry("duration", "12 years"),
          Map.entry("time", "noon"),
          Map.entry("score", "3-1"));

  private StandIns() {}

  /** A value of the slot's type, or else the type's name. */
  public static String of(String slot) {
    String type = TemplateText.typeOf(slot);
    return VALUES.getOrDefault(type, type);
  }
}
