package dev.paramine.core.analysis.parse;

import dev.paramine.core.store.state.Memo;
import java.util.function.ToIntFunction;

/** Reads leaves as {@link Word}s. It is the one place that keeps a slot's text from the parser. */
public final class Words {
  private final Memo<String, Word> words;
  private final Memo<String, Word> slots;

  /** With the group of each {@link Leaf#form}, which is 0 for one that has none. */
  public Words(ToIntFunction<String> groups) {
    words =
        new Memo<>(text -> Word.of(Leaf.formOf(text), text, groups.applyAsInt(Leaf.formOf(text))));
    slots = new Memo<>(form -> Word.of(form, form, groups.applyAsInt(form)));
  }

  Word of(Leaf leaf) {
    return leaf.isSlot() ? slots.get(leaf.form()) : words.get(leaf.text());
  }
}
