package dev.paramine.core.equivalence.wordings;

import static dev.paramine.core.analysis.parse.Forms.isAny;

import dev.paramine.core.analysis.parse.Dep;
import dev.paramine.core.analysis.parse.Grammar;
import dev.paramine.core.analysis.parse.Tree;
import dev.paramine.core.equivalence.claims.Claim;
import dev.paramine.core.equivalence.claims.Claim.Mood;
import dev.paramine.core.equivalence.claims.Edge;
import dev.paramine.core.equivalence.claims.Node;
import dev.paramine.core.knowledge.lexicon.PartOfSpeech;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds the places where one wording's graph is part of a template's. */
final class WordingSearch {
  /** A template that repeats a word has many, of which none is needed but the first few. */
  private static final int MOST_MATCHES = 6;

  private static final int MOST_STEPS = 2_000;

  private final Wording wording;
  private final Claim pattern;
  private final List<Wording.Step> plan;
  private final List<Optional<Set<String>>> types;
  private final Claim claim;

  /** The template's leaf for each of the wording's, or {@link Tree#NONE}. */
  private final int[] nodes;

  /** The template's edge for each step so far; null for one that it lacks. */
  private final @Nullable Edge[] edges;

  private final List<Match> found = new ArrayList<>();
  private int steps;

  private WordingSearch(Wording wording, Claim claim) {
    this.wording = wording;
    this.claim = claim;
    pattern = wording.parsed().claim();
    plan = wording.parsed().steps();
    types = wording.parsed().types();
    nodes = new int[types.size()];
    Arrays.fill(nodes, Tree.NONE);
    edges = new Edge[plan.size()];
  }

  /** Adds the matches to a list. Takes the words of the template's nodes. */
  static void find(Wording wording, Claim claim, List<String> words, List<Match> matches) {
    if (wording.meaning().part() != null) {
      matches.addAll(inSequence(wording, claim));
    } else if (!wording.parsed().steps().isEmpty() && words.containsAll(wording.parsed().own())) {
      WordingSearch search = new WordingSearch(wording, claim);
      search.extend(0);
      matches.addAll(search.found);
    }
  }

  /** Words without roles match where they stand in a row. */
  private static List<Match> inSequence(Wording wording, Claim claim) {
    List<Match> found = new ArrayList<>();
    Tree tree = claim.tree();
    int length = wording.words().size();
    List<String> written = wording.forms();
    for (int start = 0; start + length <= tree.size(); start++) {
      int from = start;
      if (!written.get(0).equals(tree.form(from)) && !written.get(0).equals(tree.lemma(from))) {
        continue;
      }
      Set<Integer> nodes = claim.nodes().subMap(from, from + length).keySet();
      boolean noun = wording.meaning().part() == PartOfSpeech.NOUN;
      if (IntStream.range(0, length)
              .allMatch(
                  i ->
                      written.get(i).equals(tree.form(from + i))
                          || (noun && written.get(i).equals(tree.lemma(from + i))))
          && nodes.stream()
              .anyMatch(at -> claim.node(at).is(noun ? Node.Sort.NOUN : Node.Sort.QUALITY))) {
        Set<Edge> inner =
            claim.edges().stream()
                .filter(edge -> nodes.contains(edge.head()) && nodes.contains(edge.dependent()))
                .collect(Collectors.toSet());
        found.add(new Match(wording, nodes, inner, Map.of(), Set.of(), false));
      }
    }
    return found;
  }

  private void extend(int step) {
    if (found.size() == MOST_MATCHES || steps++ > MOST_STEPS) {
      return;
    } else if (step == plan.size()) {
      finish();
      return;
    }
    Edge next = plan.get(step).edge();
    boolean exact = isRole(next.head());
    int head = nodes[next.head()];
    int dependent = nodes[next.dependent()];
    // The parser makes one thing or another of the "bust" in "went bust", or the "dead" in "left 5
    // people dead".
    boolean fixed = !exact && !isRole(next.dependent()) && isBare(next);
    boolean present = false;
    for (Edge edge : claim.edges()) {
      boolean follows =
          fixed && isBare(edge) && edge.dependent() > edge.head() && next.dependent() > next.head();
      if (!(follows || (exact ? edge.is(next.marker()) : claim.admits(edge, next.marker())))
          || isUsed(edge)) {
        continue;
      }
      boolean hung =
          bind(next.head(), edge.head())
              || ((next.isLoose() || (follows && !edge.is(Edge.PATIENT)))
                  && head != Tree.NONE
                  && isBound(edge.head())
                  && !claim.describesSubject(edge));
      present |= hung && !isBound(edge.dependent()) && !next.isLoose();
      if (hung && bind(next.dependent(), edge.dependent())) {
        present = true;
        edges[step] = edge;
        extend(step + 1);
        edges[step] = null;
      }
      nodes[next.head()] = head;
      nodes[next.dependent()] = dependent;
    }
    if (!present
        && plan.get(step).optional()
        && head != Tree.NONE
        && (next.isLoose() || Grammar.isPassive(claim.tree(), head))) {
      extend(step + 1);
    }
  }

  private boolean isRole(int own) {
    return types.get(own).isPresent();
  }

  private boolean isBound(int leaf) {
    for (int node : nodes) {
      if (node == leaf) {
        return true;
      }
    }
    return false;
  }

  private boolean isUsed(Edge edge) {
    for (Edge used : edges) {
      if (used != null && used.equals(edge)) {
        return true;
      }
    }
    return false;
  }

  static boolean isBare(Edge edge) {
    return edge.is(Edge.PATIENT) || edge.is(Edge.AS) || edge.is(Edge.MODIFIER);
  }

  private boolean bind(int own, int leaf) {
    if (nodes[own] != Tree.NONE || isBound(leaf)) {
      return nodes[own] == leaf;
    }
    boolean fits = isRole(own) ? fit(own, leaf) != Fit.NO : isSameWord(own, leaf);
    if (fits) {
      nodes[own] = leaf;
    }
    return fits;
  }

  private boolean isSameWord(int own, int leaf) {
    Node node = claim.node(leaf);
    if (node.is(Node.Sort.SLOT) || !pattern.node(own).word().equals(node.word())) {
      return false;
    }
    // "An owner" is not "the owner", and "filed lawsuits" is not "filed a lawsuit".
    String article = Grammar.determiner(pattern.tree(), own);
    return pattern.tree().has(own, Dep.COP)
        ? !(article.equals("the") && isAny(Grammar.determiner(claim.tree(), leaf), "a", "an"))
        : !(isAny(article, "a", "an") && node.plural() && !pattern.node(own).plural());
  }

  private Fit fit(int role, int leaf) {
    return Fit.of(claim, claim.node(leaf), types.get(role).orElseThrow());
  }

  private void finish() {
    Set<Mood> moods = new HashSet<>();
    pattern.moods().forEach(mood -> moods.add(new Mood(nodes[mood.node()], mood.word())));
    Set<Integer> own = new TreeSet<>();
    for (int at = 0; at < nodes.length; at++) {
      if (nodes[at] != Tree.NONE && !isRole(at)) {
        own.add(nodes[at]);
      }
    }
    List<Edge> used = new ArrayList<>();
    for (Edge edge : edges) {
      if (edge != null) {
        used.add(edge);
      }
    }
    if (isOverfull(own, used) || !claim.moods().containsAll(moods)) {
      return;
    }
    Map<String, Match.Filling> fillers = new TreeMap<>();
    Set<Edge> inner = new HashSet<>(used);
    boolean guessed = false;
    for (Map.Entry<Integer, String> role : wording.parsed().roles().entrySet()) {
      int leaf = nodes[role.getKey()];
      if (leaf != Tree.NONE) {
        List<Edge> its = new ArrayList<>(used);
        its.removeIf(edge -> edge.head() != leaf && edge.dependent() != leaf);
        fillers.put(role.getValue(), filling(leaf, its));
        its.forEach(inner::remove);
        guessed |= fit(role.getKey(), leaf) == Fit.PERHAPS;
      }
    }
    Match match = new Match(wording, own, inner, fillers, moods, guessed);
    if (!fillers.isEmpty() && !found.contains(match)) {
      found.add(match);
    }
  }

  /** "Played the drums" is not "played", and "made it available" is not "made it". */
  private boolean isOverfull(Set<Integer> own, List<Edge> used) {
    for (Edge edge : claim.edges()) {
      if ((edge.is(Edge.PATIENT) || isBareComplement(edge))
          && own.contains(edge.head())
          && !used.contains(edge)
          && used.stream().noneMatch(one -> one.head() == edge.head() && one.is(edge.marker()))) {
        return true;
      }
    }
    return false;
  }

  private boolean isBareComplement(Edge edge) {
    return edge.is(Edge.AS)
        && !claim.tree().has(edge.dependent(), Dep.CASE, Dep.MARK)
        && !claim.node(edge.dependent()).is(Node.Sort.SLOT);
  }

  /** In "A and B founded C", both are the founder. */
  private Match.Filling filling(int leaf, List<Edge> used) {
    Set<Integer> all = new TreeSet<>(Set.of(leaf));
    Tree tree = claim.tree();
    for (Edge edge : claim.edges()) {
      for (Edge one : used) {
        int other = one.dependent() == leaf ? edge.dependent() : edge.head();
        if (!isBound(other)
            && edge.equals(swap(one, leaf, other))
            && (isListed(tree, other) || isListed(tree, leaf))) {
          all.add(other);
        }
      }
    }
    if (all.size() == 1) {
      return new Match.Filling(List.of(leaf), used);
    }
    return new Match.Filling(
        List.copyOf(all),
        all.stream()
            .flatMap(node -> used.stream().map(edge -> swap(edge, leaf, node)))
            .filter(claim.edges()::contains)
            .toList());
  }

  private static boolean isListed(Tree tree, int leaf) {
    return tree.dep(leaf) == Dep.CONJ
        || (tree.head(leaf) != Tree.NONE
            && tree.dep(tree.head(leaf)) == Dep.CONJ
            && !tree.pos(tree.head(leaf)).isVerb());
  }

  private static Edge swap(Edge edge, int old, int other) {
    return new Edge(
        edge.head() == old ? other : edge.head(),
        edge.marker(),
        edge.dependent() == old ? other : edge.dependent());
  }
}
