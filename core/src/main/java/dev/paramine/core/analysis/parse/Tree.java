package dev.paramine.core.analysis.parse;

import dev.paramine.core.analysis.entities.Mention;
import dev.paramine.core.knowledge.lexicon.Lexicon;
import dev.paramine.core.knowledge.lexicon.PartOfSpeech;
import dev.paramine.core.store.state.Memo;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A parsed sentence: its leaves by index, each with its head. It has one root. Immutable. */
public final class Tree {
  /** The head of the root, and the answer when no leaf is found. */
  public static final int NONE = -1;

  private static final int CHARS_OF_ARC = 3;
  private static final List<Pos> TAGS = List.of(Pos.values());
  private static final List<Dep> DEPS = List.of(Dep.values());

  private static final Memo<Inflected, String> LEMMAS = new Memo<>(Inflected::base);

  private record Inflected(String form, Pos pos) {
    String base() {
      return Lexicon.builtIn()
          .base(
              form,
              pos.isVerb() ? PartOfSpeech.VERB : PartOfSpeech.NOUN,
              pos != Pos.VB && pos != Pos.VBP);
    }
  }

  private final Leaf[] leaves;
  private final Arc[] arcs;
  private final int[] firstChild;
  private final int[] nextSibling;
  private final String[] forms;

  /** Looked up when first needed. Two threads would only find the same. */
  private final @Nullable String[] lemmas;

  private int root = NONE;

  /** With an arc for each leaf. */
  public Tree(List<Leaf> leaves, List<Arc> arcs) {
    this.leaves = leaves.toArray(new Leaf[0]);
    this.arcs = arcs.toArray(new Arc[0]);
    forms = new String[leaves.size()];
    lemmas = new String[forms.length];
    firstChild = new int[forms.length];
    nextSibling = new int[forms.length];
    Arrays.fill(firstChild, NONE);
    for (int at = forms.length - 1; at >= 0; at--) {
      forms[at] = leaves.get(at).form();
      if (head(at) == NONE) {
        root = at;
      } else {
        nextSibling[at] = firstChild[head(at)];
        firstChild[head(at)] = at;
      }
    }
  }

  /** Parses a sentence, whose mentions run from left to right. */
  public static Tree parse(String sentence, List<Mention> mentions) {
    return parse(Leaf.of(sentence, mentions));
  }

  /** Parses leaves. */
  public static Tree parse(List<Leaf> leaves) {
    return new Tree(leaves, Brackets.parse(leaves));
  }

  /** The tree that {@link #pack} was called on, for the leaves of its sentence or its template. */
  public static Tree unpack(String packed, List<Leaf> leaves) {
    List<Arc> arcs = new ArrayList<>();
    for (int at = 0; at < packed.length(); at += CHARS_OF_ARC) {
      arcs.add(
          new Arc(
              TAGS.get(packed.charAt(at)),
              packed.charAt(at + 1) - 1,
              DEPS.get(packed.charAt(at + 2))));
    }
    return new Tree(leaves, arcs);
  }

  /** The arcs in three characters each, as they travel between stages. */
  @SuppressWarnings("EnumOrdinal") // The same code packs and unpacks.
  public String pack() {
    StringBuilder packed = new StringBuilder();
    for (Arc arc : arcs) {
      packed
          .append((char) arc.pos().ordinal())
          .append((char) (arc.head() + 1))
          .append((char) arc.dep().ordinal());
    }
    return packed.toString();
  }

  /** The number of leaves. */
  public int size() {
    return leaves.length;
  }

  /** The leaf that depends on no other; {@link #NONE} in an empty sentence. */
  public int root() {
    return root;
  }

  /** A leaf. */
  public Leaf leaf(int at) {
    return leaves[at];
  }

  /** A leaf's {@link Leaf#form}; empty beyond either end. */
  public String form(int at) {
    return at < 0 || at >= size() ? "" : forms[at];
  }

  /** A leaf's part of speech. */
  public Pos pos(int at) {
    return arcs[at].pos();
  }

  /** What a leaf depends on. */
  public int head(int at) {
    return arcs[at].head();
  }

  /** How a leaf depends on its head. */
  public Dep dep(int at) {
    return arcs[at].dep();
  }

  /** The base form of a verb or a plural noun, and otherwise the leaf's {@link #form}. */
  public String lemma(int at) {
    if (leaf(at).isSlot() || !(pos(at).isVerb() || pos(at) == Pos.NNS)) {
      return form(at);
    }
    String lemma = lemmas[at];
    if (lemma == null) {
      lemma = LEMMAS.get(new Inflected(forms[at], pos(at)));
      lemmas[at] = lemma;
    }
    return lemma;
  }

  /** What depends on a leaf, left to right. */
  public List<Integer> children(int at) {
    if (firstChild[at] == NONE) {
      return List.of();
    }
    List<Integer> found = new ArrayList<>();
    for (int child = firstChild[at]; child != NONE; child = nextSibling[child]) {
      found.add(child);
    }
    return found;
  }

  /** What depends on a leaf in one way, left to right. */
  public List<Integer> children(int at, Dep dep) {
    List<Integer> found = new ArrayList<>();
    for (int child = firstChild[at]; child != NONE; child = nextSibling[child]) {
      if (dep(child) == dep) {
        found.add(child);
      }
    }
    return found;
  }

  /** The first leaf that depends on one in any of these ways, or {@link #NONE}. */
  public int child(int at, Dep... deps) {
    for (int child = firstChild[at]; child != NONE; child = nextSibling[child]) {
      for (Dep dep : deps) {
        if (dep(child) == dep) {
          return child;
        }
      }
    }
    return NONE;
  }

  /** Whether some leaf depends on one in any of these ways. */
  public boolean has(int at, Dep... deps) {
    return child(at, deps) != NONE;
  }

  /** The first leaf of the phrase that a leaf heads. */
  public int first(int at) {
    int first = at;
    while (firstChild[first] != NONE && firstChild[first] < first) {
      first = firstChild[first];
    }
    return first;
  }

  /** The last leaf of the phrase that a leaf heads. */
  public int last(int at) {
    int child = firstChild[at];
    while (child != NONE && nextSibling[child] != NONE) {
      child = nextSibling[child];
    }
    return child > at ? last(child) : at;
  }
}
