package dev.paramine.core.analysis.parse;

import dev.paramine.core.knowledge.lexicon.Lexicon;
import dev.paramine.core.knowledge.lexicon.PartOfSpeech;

/**
 * What the parser knows of a leaf without its context, as hashes.
 *
 * @param readings the parts of speech that the lexicon allows, and whether each is inflected
 * @param group the class of words that occur in the same contexts. A slot is a class of its own,
 *     and a rare word goes by its readings
 * @param pair 1 for a quotation mark, 2 for a bracket, and otherwise 0
 */
record Word(
    int form, int stem, int readings, int group, int shape, int ending, int start, int pair) {
  /** What lies beyond either end of a sentence. */
  static final Word NONE = new Word(0, 0, -1, -1, 0, 0, 0, 0);

  /** For a leaf's {@link Leaf#form}, its text if it is no slot, and its group. */
  static Word of(String form, String text, int group) {
    int readings = Lexicon.builtIn().isPastForm(form) ? 1 : 0;
    var bases = Lexicon.builtIn().lookUp(form).bases();
    for (PartOfSpeech partOfSpeech : PartOfSpeech.values()) {
      String base = bases.get(partOfSpeech);
      readings = readings * 3 + (base == null ? 0 : base.equals(form) ? 1 : 2);
    }
    int stem = Lexicon.builtIn().base(form, PartOfSpeech.VERB, true).hashCode();
    int ending = 0;
    for (int at = Math.max(0, form.length() - 4); at < form.length(); at++) {
      ending = ending << Byte.SIZE | (form.charAt(at) & 0xFF);
    }
    int start = form.substring(0, Math.min(3, form.length())).hashCode();
    int kind = group > 0 ? group : form.startsWith("[") ? form.hashCode() : -2 - readings;
    return new Word(
        form.hashCode(), stem, readings, kind, shape(text), ending, start, pair(form.hashCode()));
  }

  /** The last letters, up to three. */
  int ending(int letters) {
    return ending & ((1 << (Byte.SIZE * letters)) - 1);
  }

  /** One character is its own hash. */
  private static int pair(int form) {
    return "\"“”".indexOf(form) >= 0 ? 1 : "()[]".indexOf(form) >= 0 ? 2 : 0;
  }

  /** The runs of capitals, small letters, digits and kinds of mark. */
  private static int shape(String text) {
    int shape = 1;
    for (int at = 0; at < text.length(); at++) {
      char c = text.charAt(at);
      int kind = c >= 128 ? 5 : c >= 'a' ? 1 : c >= 'A' ? 2 : Character.isDigit(c) ? 3 : 4;
      shape = (shape & 7) == kind && at > 1 ? shape : (shape << 3 | kind) & 0xFFFFF;
    }
    return shape;
  }
}
