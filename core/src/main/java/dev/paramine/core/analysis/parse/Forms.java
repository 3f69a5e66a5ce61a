package dev.paramine.core.analysis.parse;

/** Tests of a leaf's form. */
public final class Forms {
  private Forms() {}

  /** Whether a form is one of a few. */
  public static boolean isAny(String form, String... choices) {
    for (String choice : choices) {
      if (choice.equals(form)) {
        return true;
      }
    }
    return false;
  }

  /** Whether it has a letter or a digit, and so is no mere mark. */
  public static boolean isWord(String form) {
    for (int at = 0; at < form.length(); at++) {
      if (Character.isLetterOrDigit(form.codePointAt(at))) {
        return true;
      }
    }
    return false;
  }
}
