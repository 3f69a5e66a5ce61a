package dev.paramine.core.analysis.parse;

import dev.paramine.core.analysis.values.ValueType;

/**
 * The Penn Treebank's parts of speech, which tell a verb's form and a noun's number. A change to
 * the list needs new weights.
 */
public enum Pos {
  CC,
  CD,
  DT,
  EX,
  FW,
  IN,
  JJ,
  JJR,
  JJS,
  MD,
  NN,
  NNP,
  NNPS,
  NNS,
  PDT,
  POS,
  PRP,
  /** A possessive pronoun, PRP$. */
  PRPS,
  RB,
  RBR,
  RBS,
  RP,
  SYM,
  TO,
  UH,
  VB,
  VBD,
  VBG,
  VBN,
  VBP,
  VBZ,
  WDT,
  WP,
  /** "Whose", WP$. */
  WPS,
  WRB,
  /** Any punctuation mark. */
  MARK;

  private final boolean verb = name().equals("MD") || name().startsWith("VB");
  private final boolean noun = name().startsWith("NN");

  /** The tag of a name or a value, whatever its context. */
  public static Pos ofSlot(Leaf slot) {
    return slot.isName() ? NNP : slot.is(ValueType.COUNTER) ? JJ : CD;
  }

  /** Whether it is a form of a verb, or a modal. */
  public boolean isVerb() {
    return verb;
  }

  /** Whether it is a verb with a tense. */
  public boolean isFinite() {
    return this == MD || this == VBD || this == VBP || this == VBZ;
  }

  /** Whether it is a common or a proper noun. */
  public boolean isNoun() {
    return noun;
  }

  /** Whether it is an adjective of any degree. */
  public boolean isAdjective() {
    return name().startsWith("JJ");
  }

  /** Whether it is a word such as "which", "who" or "where". */
  public boolean isWh() {
    return name().startsWith("W");
  }
}
