package dev.paramine.core.facts.telling;

import static java.util.Objects.requireNonNull;

import dev.paramine.core.facts.graph.Fact;
import dev.paramine.core.facts.graph.Term;
import dev.paramine.core.facts.words.English;
import dev.paramine.core.knowledge.words.Kinds;
import dev.paramine.core.rephrasing.filling.Trait;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Joins clauses into sentences. A clause follows another with "and" if both have one subject, and
 * as a relative clause if it is about the name that the other ends in.
 */
final class Paragraph {
  private static final int MOST_CLAUSES = 3;

  /** A sentence that is as long as this takes no further clause. */
  private static final int LONG = 160;

  /** A clause that could follow is looked for among so many. */
  private static final int LOOK_AHEAD = 12;

  private final Referents referents;
  private final long seed;
  private final Deque<Part> left = new ArrayDeque<>();
  private final List<String> templates = new ArrayList<>();
  private final List<Fact> plain = new ArrayList<>();
  private final IdentityHashMap<Part, List<Clause>> drawn = new IdentityHashMap<>();
  private final StringBuilder sentence = new StringBuilder();

  /** What the last clause is about, if that is its subject or the owner of its subject. */
  private @Nullable Term topic;

  /** Whether a further verb would be the topic's. */
  private boolean takesVerb;

  /** Whether the topic is that of the sentence's main clause, so that a pronoun would mean it. */
  private boolean plainTopic;

  /** The name that the sentence ends in. */
  private @Nullable Term tail;

  /** Where the last "and" stands. A third clause of the same kind makes it a comma. */
  private int lastAnd;

  private int clauses;

  /** Whether the topic has taken a verb in the plural. */
  private boolean plural;

  Paragraph(Referents referents, long seed) {
    this.referents = referents;
    this.seed = seed;
  }

  Told of(List<Part> parts) {
    left.addAll(inOrder(parts));
    List<String> sentences = new ArrayList<>();
    while (!left.isEmpty()) {
      open(left.removeFirst());
      boolean grew = true;
      while (grew && clauses < MOST_CLAUSES && sentence.length() < LONG) {
        grew = goOn();
      }
      sentences.add(Trait.STOP.isIn(sentence.toString()) ? sentence.toString() : sentence + ".");
    }
    return new Told(String.join(" ", sentences), templates, plain);
  }

  /**
   * Subject by subject, from those that are no fact's object. A part that leads on to another
   * subject comes last of its own, so that the other can follow it.
   */
  private static List<Part> inOrder(List<Part> parts) {
    Map<Term, Integer> subjects = new HashMap<>();
    Map<Term, Integer> mentions = new HashMap<>();
    Set<Term> objects = new HashSet<>();
    for (Part part : parts) {
      subjects.putIfAbsent(part.subject(), subjects.size());
      for (Fact fact : part.facts()) {
        objects.add(fact.object());
        mentions.merge(fact.object(), 1, Integer::sum);
      }
    }
    Predicate<Fact> leadsOn =
        fact -> subjects.containsKey(fact.object()) || mentions.getOrDefault(fact.object(), 0) > 1;
    record Rank(Part part, boolean led, int subject, boolean other, boolean leads, boolean late) {}
    return parts.stream()
        .map(
            part ->
                new Rank(
                    part,
                    objects.contains(part.subject()),
                    subjects.getOrDefault(part.subject(), 0),
                    !part.facts().get(0).predicate().id().equals(PlainWording.TYPE),
                    part.facts().stream().anyMatch(leadsOn),
                    !part.canOpenWithSubject()))
        .sorted(
            Comparator.comparing(Rank::led)
                .thenComparingInt(Rank::subject)
                .thenComparing(Rank::other)
                .thenComparing(Rank::leads)
                .thenComparing(Rank::late))
        .map(Rank::part)
        .toList();
  }

  private void open(Part part) {
    Clause clause = requireNonNull(best(part, way -> true));
    Outline outline = clause.outline();
    Term subject = clause.resourceAt(outline.predicate().slot());
    Term owner = clause.resourceAt(outline.owned().slot());
    boolean ownerFirst = outline.predicate().slot() == Outline.NONE;
    Term known = plainTopic ? topic : null;
    String text;
    if (known != null
        && known.equals(subject)
        && !outline.hasPluralVerb()
        && !referents.pronoun(known).isEmpty()) {
      text = referents.pronoun(known) + " " + clause.written(outline.predicate().rest());
    } else if (known != null && known.equals(owner) && !referents.possessive(known).isEmpty()) {
      text = referents.possessive(known) + " " + clause.written(outline.owned().rest());
      subject = null;
      ownerFirst = true;

    } else {
      text = clause.written(outline.whole());
    }
    Term first = clause.resourceAt(outline.predicate().slot());
    boolean ownSpelling =
        first != null && text.startsWith(first.text()) && !text.startsWith("the ");
    sentence.setLength(0);
    boolean small = English.startsSmall(text) && Trait.SMALL_WORD.isIn(text.replace(',', ' '));
    sentence.append(small && !ownSpelling ? English.capitalised(text) : text);
    clauses = 0;
    lastAnd = -1;
    add(part, clause);
    topic = ownerFirst ? owner : subject;
    takesVerb = subject != null && clause.isSimple();
    plural = takesVerb && outline.hasPluralVerb();
    plainTopic = clause.isSimple();
  }

  /** Adds a clause if one can follow. */
  private boolean goOn() {
    List<Part> next = next();
    for (Part part : next) {
      if (topic != null && part.mentions(topic) && coordinate(part, topic)) {
        return left.remove(part);
      }
    }
    for (Part part : next) {
      if (tail != null && !tail.equals(topic) && part.mentions(tail) && subordinate(part, tail)) {
        plainTopic = false;
        lastAnd = -1;
        return left.remove(part);
      }
    }
    return false;
  }

  private List<Part> next() {
    List<Part> next = new ArrayList<>();
    for (Iterator<Part> parts = left.iterator(); parts.hasNext() && next.size() < LOOK_AHEAD; ) {
      next.add(parts.next());
    }
    return next;
  }

  private boolean coordinate(Part part, Term subject) {
    Clause clause = takesVerb ? withForm(part, subject, Outline::predicate) : null;
    if (clause != null && clause.isSimple() && (plural || !clause.outline().hasPluralVerb())) {
      Outline outline = plural ? clause.outline().withPluralVerb() : clause.outline();
      if (lastAnd >= 0) {
        sentence.replace(lastAnd, lastAnd + " and".length(), ",");
      }
      lastAnd = sentence.length();
      sentence.append(" and ").append(clause.written(outline.predicate().rest()));
      add(part, clause);
      return true;
    }
    String possessive = plainTopic ? referents.possessive(subject) : "";
    clause = possessive.isEmpty() ? null : withForm(part, subject, Outline::owned);
    if (clause != null && clause.isSimple()) {
      String and = clauses > 1 && takesVerb ? ", and " : " and ";
      if (lastAnd >= 0 && !takesVerb) {
        sentence.replace(lastAnd, lastAnd + " and".length(), ",");
      }
      lastAnd = sentence.length();
      sentence.append(and);
      sentence
          .append(possessive)
          .append(' ')
          .append(clause.written(clause.outline().owned().rest()));
      add(part, clause);
      takesVerb = false;
      return true;
    }
    return false;
  }

  private boolean subordinate(Part part, Term name) {
    String family = referents.familyOf(name);
    Clause clause = best(part, way -> relative(way, name, family) != null);
    String text = clause == null ? null : relative(clause, name, family);
    if (clause == null || text == null) {
      return false;
    }
    sentence.append(", ").append(clause.written(text));
    add(part, clause);
    takesVerb = (text.startsWith("which ") || text.startsWith("who ")) && clause.isSimple();
    plural = takesVerb && clause.outline().hasPluralVerb();
    topic = name;
    return true;
  }

  private static @Nullable String relative(Clause clause, Term name, String family) {
    Outline outline = clause.outline();
    if (!family.equals(Kinds.UNKNOWN)
        && name.equals(clause.resourceAt(outline.predicate().slot()))) {
      return (family.equals(Referents.PERSON) ? "who " : "which ") + outline.predicate().rest();
    } else if (family.equals("place") && name.equals(clause.resourceAt(outline.located().slot()))) {
      return "where " + outline.located().rest();
    }
    return name.equals(clause.resourceAt(outline.owned().slot()))
        ? "whose " + outline.owned().rest()
        : null;
  }

  private @Nullable Clause withForm(Part part, Term term, Function<Outline, Outline.Form> form) {
    return best(part, way -> term.equals(way.resourceAt(form.apply(way.outline()).slot())));
  }

  /** The first that chance draws of the fitting clauses that most others could follow. */
  private @Nullable Clause best(Part part, Predicate<Clause> fits) {
    List<Part> others = next();
    others.remove(part);
    Clause best = null;
    int most = -1;
    for (Clause way : drawn.computeIfAbsent(part, absent -> part.drawn(seed))) {
      int followers = fits.test(way) ? followers(way, others) : -1;
      if (followers > most) {
        best = way;
        most = followers;
      }
      if (most == 2 * others.size()) {
        break;
      }
    }
    return best;
  }

  private static int followers(Clause clause, List<Part> others) {
    Outline outline = clause.outline();
    Term subject = clause.resourceAt(outline.predicate().slot());
    Term owner = clause.resourceAt(outline.owned().slot());
    Term last = clause.resourceAt(outline.last());
    int count = 0;
    for (Part other : others) {
      if ((subject != null && other.mentions(subject)) || (last != null && other.mentions(last))) {
        count += 2;
      } else if (owner != null && other.mentions(owner)) {
        count++;
      }
    }
    return count;
  }

  private void add(Part part, Clause clause) {
    templates.add(clause.frame().entry.text());
    if (clause.frame().plain) {
      plain.addAll(part.facts());
    }
    clauses += clause.frame().entry.predicates().size();
    tail = clause.resourceAt(clause.outline().last());
  }
}
