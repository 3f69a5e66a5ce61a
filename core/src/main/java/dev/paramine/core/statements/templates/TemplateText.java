package dev.paramine.core.statements.templates;

import dev.paramine.core.analysis.entities.Mention;
import dev.paramine.core.analysis.parse.Leaf;
import dev.paramine.core.analysis.text.Words;
import dev.paramine.core.analysis.values.ValueType;
import dev.paramine.core.knowledge.words.Kinds;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The text of a template, such as {@code [state 1] has [number 1] counties.}, taken apart.
 *
 * @param literals the text before, between and after the slots, without escapes
 * @param slots the name at each occurrence of a slot, left to right
 */
public record TemplateText(List<String> literals, List<String> slots) {
  private static final Map<String, ValueType> VALUES =
      Stream.of(ValueType.values())
          .filter(type -> type != ValueType.CODE)
          .collect(Collectors.toUnmodifiableMap(ValueType::label, type -> type));

  /** Checks that literals and slots alternate. */
  public TemplateText {
    if (literals.size() != slots.size() + 1) {
      throw new IllegalArgumentException("a template has one more literal than slots");
    }
  }

  /** Reads the written form, in which a backslash makes the next character literal. */
  public static TemplateText parse(String text) {
    List<String> literals = new ArrayList<>();
    List<String> slots = new ArrayList<>();
    StringBuilder literal = new StringBuilder();
    int at = 0;
    while (at < text.length()) {
      char next = text.charAt(at++);
      if (next == '[') {
        int end = text.indexOf(']', at);
        if (end < 0) {
          throw new IllegalArgumentException(
              "the slot at column " + at + " is not closed: " + text);
        }
        literals.add(literal.toString());
        literal.setLength(0);
        slots.add(text.substring(at, end));
        at = end + 1;
      } else {
        literal.append(next == '\\' && at < text.length() ? text.charAt(at++) : next);
      }
    }
    literals.add(literal.toString());
    return new TemplateText(literals, slots);
  }

  /** The type in a slot's name: all but its number. */
  public static String typeOf(String slot) {
    return slot.substring(0, slot.lastIndexOf(' '));
  }

  /** The type of a value's slot; null for that of a name. A code is read as a name. */
  public static @Nullable ValueType valueOf(String slot) {
    return VALUES.get(typeOf(slot));
  }

  /**
   * What the parser reads: the leaves of any sentence with this template, a slot's with its name.
   */
  public List<Leaf> leaves() {
    StringBuilder text = new StringBuilder(literals.get(0));
    List<Mention> mentions = new ArrayList<>();
    for (int i = 0; i < slots.size(); i++) {
      String slot = slots.get(i);
      mentions.add(new Mention(text.length(), text.length() + slot.length(), valueOf(slot)));
      text.append(slot).append(literals.get(i + 1));
    }
    return Leaf.of(text.toString(), mentions);
  }

  /** Each slot's name once, in order of first appearance. */
  public List<String> distinctSlots() {
    return List.copyOf(new LinkedHashSet<>(slots));
  }

  /** The type of each distinct slot, sorted: the multiset that templates are grouped by. */
  public List<String> types() {
    return distinctSlots().stream().map(TemplateText::typeOf).sorted().toList();
  }

  /** The words outside the slots, in lower case. */
  public List<String> words() {
    return Words.of(String.join(" ", literals));
  }

  /** Whether the other has all of these {@link #words}, in the same order. */
  public boolean isPartOf(TemplateText other) {
    List<String> own = words();
    int matched = 0;
    for (String word : other.words()) {
      if (matched < own.size() && own.get(matched).equals(word)) {
        matched++;
      }
    }
    return matched == own.size();
  }

  /** The same template with the {@link #distinctSlots} called by these names instead. */
  public TemplateText renamed(List<String> names) {
    List<String> own = distinctSlots();
    return new TemplateText(
        literals, slots.stream().map(slot -> names.get(own.indexOf(slot))).toList());
  }

  /** The same with these types for its {@link #distinctSlots}, numbered in order of appearance. */
  public TemplateText typed(List<String> types) {
    Map<String, Integer> counts = new HashMap<>();
    return renamed(
        types.stream().map(type -> type + " " + counts.merge(type, 1, Integer::sum)).toList());
  }

  /** The same with every name as a slot of unknown type. */
  public TemplateText untyped() {
    return typed(
        distinctSlots().stream()
            .map(slot -> valueOf(slot) == null ? Kinds.UNKNOWN : typeOf(slot))
            .toList());
  }

  /** The sentence with each slot replaced by its filler. */
  public String fill(UnaryOperator<String> fillerOfSlot) {
    return join(literal -> literal, fillerOfSlot);
  }

  /** The written form. */
  public String write() {
    return join(
        literal -> literal.replace("\\", "\\\\").replace("[", "\\[").replace("]", "\\]"),
        slot -> "[" + slot + "]");
  }

  private String join(UnaryOperator<String> literal, UnaryOperator<String> slot) {
    StringBuilder text = new StringBuilder(literal.apply(literals.get(0)));
    for (int i = 0; i < slots.size(); i++) {
      text.append(slot.apply(slots.get(i))).append(literal.apply(literals.get(i + 1)));
    }
    return text.toString();
  }
}
