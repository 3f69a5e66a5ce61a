package dev.paramine.core.entities;

/**
 * Something that an article shows about the type of a name.
 *
 * @param word a common noun in its base form, a basic type's label or a name, as {@link Kind} says
 */
public record Cue(Kind kind, String word) {
  /** Where a cue comes from. */
  public enum Kind {
    /** The noun in "Motörhead were a rock band". */
    DEFINITION,
    /** The noun in "the drummer Ian Paice" or "Akron, a city". */
    APPOSITION,
    /** The noun in "Ohio River" or "Battle of Shiloh". */
    HEAD,
    /** The basic type that a title or a legal form proves, as in "Dr. Watt" or "Acme Inc.". */
    FORM,
    /** The basic type that the name's shape or surroundings suggest. */
    SHAPE,
    /** A longer name in the article that ends with this one: "Joe Walsh" for "Walsh". */
    END_OF,
    /** A longer name that starts with this one: "Ford Motor Company" for "Ford". */
    START_OF
  }
}
