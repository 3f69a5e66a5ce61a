package dev.paramine.core.facts.telling;

import dev.paramine.core.facts.words.Names;

/**
 * A term as a slot has it.
 *
 * @param plural whether it is the name of several
 * @param people whether it is the name of a people
 * @param list whether it is a literal that lists several things
 */
record Value(String text, boolean plural, boolean people, boolean list) {
  static Value ofName(String text) {
    return new Value(text, Names.isPlural(text), Names.isPeople(text), false);
  }

  /** A date, an amount or other words that nothing agrees with. */
  static Value of(String text) {
    return new Value(text, false, false, false);
  }

  static Value ofList(String text) {
    return new Value(text, false, false, true);
  }

  /** "American" for "Americans". */
  Value asAdjective() {
    return people && text.endsWith("s") && !text.contains(" in ")
        ? of(text.substring(0, text.length() - 1))
        : this;
  }
}
