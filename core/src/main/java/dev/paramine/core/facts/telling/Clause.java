package dev.paramine.core.facts.telling;

import dev.paramine.core.facts.graph.Fact;
import dev.paramine.core.facts.graph.Term;
import dev.paramine.core.facts.words.English;
import dev.paramine.core.rephrasing.filling.Phrasing;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A filled wording, without its full stop.
 *
 * @param outline its words, with a mark in the place of each value
 * @param terms what each slot holds; null for a list
 * @param values how each is written
 */
record Clause(Frame frame, Outline outline, List<@Nullable Term> terms, List<String> values) {
  /** Null if the facts, one for each of its predicates, do not fit the wording. */
  static @Nullable Clause of(Frame frame, List<Fact> facts, Spelling spelling) {
    return of(frame, facts, spelling, Outline.NONE);
  }

  /** The same, where one slot will hold a list, and so nothing agrees with its value yet. */
  private static @Nullable Clause of(Frame frame, List<Fact> facts, Spelling spelling, int listed) {
    Term[] bound = new Term[frame.slots.size()];
    Term[] predicates = new Term[bound.length];
    for (int i = 0; i < facts.size(); i++) {
      Fact fact = facts.get(i);
      int object = frame.slots.indexOf(frame.entry.objectOf(i));
      if (!frame.takes(frame.entry.subjectOf(i), fact.subject(), spelling.referents)
          || !bind(bound, frame.slots.indexOf(frame.entry.subjectOf(i)), fact.subject())
          || !bind(bound, object, fact.object())) {
        return null;
      }
      predicates[object] = fact.predicate();
    }
    List<Term> terms = List.of(bound);
    if (facts.size() > 1 && Set.copyOf(terms).size() < terms.size()) {
      return null;
    }
    List<Value> values = new ArrayList<>();
    for (int slot = 0; slot < bound.length; slot++) {
      Value value = spelling.of(bound[slot], predicates[slot], frame, slot);
      if (value == null || !frame.suits(slot, value, slot == listed)) {
        return null;
      }
      values.add(slot == listed ? Value.of(value.text()) : value);
    }
    return filled(frame, frame.phrasing(terms, spelling), terms, values);
  }

  private static boolean bind(Term[] bound, int slot, Term term) {
    if (bound[slot] == null) {
      bound[slot] = term;
    }
    return bound[slot].equals(term);
  }

  private static @Nullable Clause filled(
      Frame frame, Phrasing phrasing, List<Term> terms, List<Value> values) {
    Map<String, String> spelt = new HashMap<>();
    for (int slot = 0; slot < values.size(); slot++) {
      spelt.put(frame.slots.get(slot), values.get(slot).text());
    }
    if (!frame.isWritten() && !phrasing.suits(spelt)) {
      return null;
    }
    String[] texts = new String[terms.size()];
    String marked =
        phrasing.fill(
            spelt,
            (slot, shown) -> {
              int at = frame.slots.indexOf(slot);
              String given = values.get(at).text();
              texts[at] = shown.equalsIgnoreCase(given) ? given : shown;
              return Outline.mark(at);
            });
    Outline outline = Outline.of(marked);
    for (int slot = 0; slot < texts.length; slot++) {
      // "The [object] league" needs no "league" after "Premier League". "Don Was" keeps his verb.
      String last = English.lower(English.lastWord(texts[slot]));
      if (frame.words.contains(last)
          && slot != outline.predicate().slot()
          && !English.isGrammatical(last)) {
        String doubled = Outline.mark(slot) + " " + Pattern.quote(last) + "(?= |\\.|$)";
        outline = Outline.of(outline.whole().replaceAll(doubled, Outline.mark(slot)));
      }
    }
    Outline agreeing = agreeing(frame, outline, values);
    return agreeing == null
        ? null
        : new Clause(frame, agreeing, new ArrayList<>(terms), List.of(texts));
  }

  /** With its words in the number of its values; null if a mined wording cannot take their list. */
  private static @Nullable Outline agreeing(Frame frame, Outline singular, List<Value> values) {
    Outline outline = singular;
    for (int slot = 0; slot < values.size(); slot++) {
      Value value = values.get(slot);
      if (value.list() && slot != frame.several) {
        Outline several = outline.withSeveral(slot);
        if (several == null && !frame.isWritten()) {
          return null;
        }
        outline = Objects.requireNonNullElse(several, outline);
      } else if (slot == outline.predicate().slot()
          && value.plural()
          && (value.people() || frame.canBePlural(slot, value))) {
        outline = outline.withPluralVerb();
      }
    }
    return outline;
  }

  /** For facts that differ only in their objects. Null if the wording cannot take a list. */
  static @Nullable Clause listing(Frame frame, List<Fact> facts, Spelling spelling) {
    int object = frame.slots.indexOf(frame.entry.objectOf(0));
    List<Clause> each = new ArrayList<>();
    for (Fact fact : facts) {
      Clause one = of(frame, List.of(fact), spelling, object);
      if (one == null) {
        return null;
      }
      each.add(one);
    }
    Clause first = each.get(0);
    Outline plural = object == frame.several ? first.outline : first.outline.withSeveral(object);
    if (plural == null) {
      return null;
    }
    List<String> items = each.stream().map(one -> one.values.get(object)).toList();
    List<@Nullable Term> terms = new ArrayList<>(first.terms);
    List<String> values = new ArrayList<>(first.values);
    terms.set(object, null);
    values.set(object, joined(items));
    return new Clause(frame, plural, terms, values);
  }

  private static String joined(List<String> items) {
    int last = items.size() - 1;
    boolean commas = last > 1 && items.stream().anyMatch(item -> item.contains(", "));
    return String.join(commas ? "; " : ", ", items.subList(0, last))
        + (commas ? "; and " : " and ")
        + items.get(last);
  }

  /** What a slot holds; null for a list, a literal and {@link Outline#NONE}. */
  @Nullable Term resourceAt(int slot) {
    Term term = slot == Outline.NONE ? null : terms.get(slot);
    return term == null || term.isLiteral() ? null : term;
  }

  /** Whether it is one clause of one wording, which another can follow with "and". */
  boolean isSimple() {
    return frame.entry.predicates().size() == 1 && !outline.whole().contains(". ");
  }

  /** One of its outline's forms, with the values in it. */
  String written(String form) {
    return Outline.fill(form, values);
  }
}
