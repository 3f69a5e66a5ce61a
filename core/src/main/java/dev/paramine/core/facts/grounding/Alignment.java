package dev.paramine.core.facts.grounding;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import dev.paramine.core.facts.graph.Fact;
import dev.paramine.core.facts.graph.Graph;
import dev.paramine.core.facts.graph.Hashes;
import dev.paramine.core.facts.graph.Term;
import dev.paramine.core.facts.lexicon.Entry;
import dev.paramine.core.facts.words.Literal;
import dev.paramine.core.statements.templates.TemplateText;
import dev.paramine.schemas.Slot;
import it.unimi.dsi.fastutil.ints.IntSet;
import it.unimi.dsi.fastutil.longs.LongList;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.io.IOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Where the facts meet the corpus. It keeps nothing of a fact whose subject no passage names. */
final class Alignment {
  private static final int CACHED_PASSAGES = 20_000;

  private final Corpus corpus;
  private final Graph graph;
  private final Map<Integer, Set<Link>> links = new TreeMap<>();
  private final Map<String, String> labels = new HashMap<>();

  /** For each key of a subject, and each of its predicates. */
  private final LongSet described = new LongOpenHashSet();

  private final LoadingCache<Integer, List<Passage.Mention>> mentions;
  private long facts;
  private long found;

  /** A term's keys. */
  private record Called(LongList full, LongList all) {}

  Alignment(Corpus corpus, Graph graph) throws IOException {
    this.corpus = corpus;
    this.graph = graph;
    mentions =
        Caffeine.newBuilder()
            .executor(Runnable::run)
            .maximumSize(CACHED_PASSAGES)
            .build(number -> corpus.passages().get(number).mentions());
    graph.forEachSubject(this::add);
  }

  /** By the number of their passage. */
  Map<Integer, Set<Link>> links() {
    return links;
  }

  /** The name of every predicate, by its IRI. */
  Map<String, String> labels() {
    return labels;
  }

  long facts() {
    return facts;
  }

  /** How many facts have a link. */
  long found() {
    return found;
  }

  /** Whether the facts give this predicate for what a slot names. */
  boolean describes(Slot slot, String predicate) {
    LongList keys = Keys.ofFullMention(slot);
    keys.add(Keys.whole(slot.text()));
    return keys.longStream().anyMatch(key -> described.contains(Hashes.of(key, predicate)));
  }

  private boolean add(List<Fact> ofSubject) throws IOException {
    facts += ofSubject.size();
    ofSubject.forEach(fact -> labels.putIfAbsent(fact.predicate().id(), fact.predicate().text()));
    Called subject = called(ofSubject.get(0).subject());
    IntSet inFull = corpus.having(subject.full);
    IntSet naming = corpus.having(subject.all);
    for (Fact fact : naming.isEmpty() ? List.<Fact>of() : ofSubject) {
      if (!inFull.isEmpty()) {
        subject.full.forEach(key -> described.add(Hashes.of(key, fact.predicate().id())));
      }
      Literal value = Literal.of(fact.object());
      boolean linked = false;
      if (value.amount() == null) {
        linked = addNamed(fact, subject, value.day() != null, naming);
      }
      if (value.amount() != null || value.day() != null) {
        linked |= addValue(fact, subject, value, inFull);
      }
      found += linked ? 1 : 0;
    }
    return true;
  }

  private Called called(Term term) throws IOException {
    LongList full = Keys.full(term, graph.allNames(term));
    LongList all = Keys.brief(term);
    all.addAll(full);
    return new Called(full, all);
  }

  private boolean addNamed(Fact fact, Called subject, boolean dated, IntSet naming)
      throws IOException {
    Called object = called(fact.object());
    boolean linked = false;
    for (int number : corpus.having(object.all, naming).toIntArray()) {
      Passage passage = corpus.passages().get(number);

      for (Passage.Mention to : mentionsOf(number, object.all)) {
        Filler filler =
            dated ? new Filler(to.span(), Entry.DATE) : Filler.ofName(passage, to.span());
        linked |=
            link(number, fact, object.full.contains(to.key()) ? subject.all : subject.full, filler);
      }
    }
    return linked;
  }

  private boolean addValue(Fact fact, Called subject, Literal value, IntSet naming) {
    boolean linked = false;
    for (int number : naming.toIntArray()) {
      Passage passage = corpus.passages().get(number);
      for (int i = 0; i < passage.slots().size(); i++) {
        Slot slot = passage.slots().get(i);
        Filler filler =
            TemplateText.valueOf(slot.name()) == null && !slot.type().equals(Entry.CODE)
                ? null
                : Filler.ofValue(passage, passage.places().get(i), value);
        linked |= filler != null && link(number, fact, subject.full, filler);
      }
    }
    return linked;
  }

  private boolean link(int number, Fact fact, LongList subject, Filler object) {
    long ends =
        Hashes.of(Hashes.of(fact.subject().id()), " " + fact.object().id() + fact.object().text());
    boolean linked = false;
    for (Passage.Mention from : mentionsOf(number, subject)) {
      if (!from.span().overlaps(object.span())) {
        Filler filler = Filler.ofName(corpus.passages().get(number), from.span());
        links
            .computeIfAbsent(number, absent -> new HashSet<>())
            .add(
                new Link(
                    filler,
                    fact.subject().text(),
                    fact.predicate().id(),
                    object,
                    fact.object().text(),
                    ends));
        linked = true;
      }
    }
    return linked;
  }

  private List<Passage.Mention> mentionsOf(int number, LongList keys) {
    return mentions.get(number).stream().filter(mention -> keys.contains(mention.key())).toList();
  }
}
