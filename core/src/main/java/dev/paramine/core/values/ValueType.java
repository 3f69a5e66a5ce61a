package dev.paramine.core.values;

import java.util.Locale;

/** The types of value. */
public enum ValueType {
  DATE,
  PERCENTAGE,
  MONEY,
  /** An ordinal, such as "9th". */
  COUNTER,
  NUMBER;

  /** The name that a slot of this type has. */
  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }
}
