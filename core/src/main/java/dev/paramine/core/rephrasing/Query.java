package dev.paramine.core.rephrasing;

import static java.util.Objects.requireNonNull;

import dev.paramine.core.templates.TemplateText;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * A sentence or a user's template, ready to be matched.
 *
 * @param text with slots named as in a mined template
 * @param types for each distinct slot, in order, the types that it may have
 * @param fillers for each slot's name, its words or the user's own name for it
 * @param isSentence whether the fillers are words
 */
record Query(
    String input,
    TemplateText text,
    List<Set<String>> types,
    Map<String, String> fillers,
    boolean isSentence) {

  /**
   * One way to give its slots the types of a mined template.
   *
   * @param types for each distinct slot, in order
   * @param cost 0 if every slot keeps a type of its own
   */
  record Typing(List<String> types, int cost) {}

  private static final int COST_OF_OTHER = 4;

  /** Names slots as mining does: by type, and numbered in order of appearance. */
  static List<String> numbered(List<String> types) {
    Map<String, Integer> counts = new HashMap<>();
    return types.stream().map(type -> type + " " + counts.merge(type, 1, Integer::sum)).toList();
  }

  /** The ways in which its slots can take a template's types, the most fitting first. */
  List<Typing> typings(List<String> wanted) {
    List<Typing> found = new ArrayList<>();
    if (wanted.size() == types.size()) {
      extend(List.of(), 0, wanted, found);
    }
    found.sort(Comparator.comparingInt(Typing::cost));
    return found;
  }

  private void extend(List<String> chosen, int cost, List<String> left, List<Typing> found) {
    if (left.isEmpty()) {
      found.add(new Typing(chosen, cost));
    }
    for (String type : new TreeSet<>(left)) {
      SlotKinds.Fit fit =
          types.get(chosen.size()).stream()
              .map(own -> SlotKinds.fit(own, type))
              .min(Comparator.naturalOrder())
              .orElseThrow();
      if (fit != SlotKinds.Fit.NONE) {
        List<String> rest = new ArrayList<>(left);
        rest.remove(type);
        int more = fit == SlotKinds.Fit.SAME ? 0 : fit == SlotKinds.Fit.AKIN ? 1 : COST_OF_OTHER;
        extend(Stream.concat(chosen.stream(), Stream.of(type)).toList(), cost + more, rest, found);
      }
    }
  }

  /** Its template under other types. */
  TemplateText as(Typing typing) {
    return text.renamed(numbered(typing.types()));
  }

  /** A template with this one's slot names, as the user gets it: filled, or in their own names. */
  String show(TemplateText template) {
    return isSentence ? Filler.fill(template, fillers) : inOwnNames(template);
  }

  /** Its own template, as the user would write it. */
  String shownTemplate() {
    return isSentence ? text.write() : inOwnNames(text);
  }

  private String inOwnNames(TemplateText template) {
    return template
        .renamed(
            template.distinctSlots().stream()
                .map(slot -> requireNonNull(fillers.get(slot)))
                .toList())
        .write();
  }
}
