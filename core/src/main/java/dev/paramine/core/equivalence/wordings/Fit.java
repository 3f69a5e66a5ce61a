package dev.paramine.core.equivalence.wordings;

import static dev.paramine.core.analysis.parse.Forms.isAny;

import dev.paramine.core.analysis.entities.Vocabulary;
import dev.paramine.core.analysis.parse.Grammar;
import dev.paramine.core.analysis.parse.Leaf;
import dev.paramine.core.analysis.values.ValueType;
import dev.paramine.core.equivalence.claims.Claim;
import dev.paramine.core.equivalence.claims.Edge;
import dev.paramine.core.equivalence.claims.Node;
import dev.paramine.core.knowledge.meanings.Meaning;
import dev.paramine.core.knowledge.taxonomy.Taxonomy;
import dev.paramine.core.knowledge.words.Kinds;
import dev.paramine.core.store.state.Memo;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** How well a node fits the types of a role. */
enum Fit {
  NO,
  /** Too little is known of it to tell. */
  PERHAPS,
  YES;

  private static final Vocabulary NOUNS = new Vocabulary(Taxonomy.wordNet());
  private static final Memo<String, Set<String>> TYPES_OF_NOUNS = new Memo<>(Fit::typesOf);

  private static final int LEVELS = 3;
  private static final Memo<String, Set<String>> BROADER_NOUNS = new Memo<>(Fit::broaderThan);

  static Fit of(Claim claim, Node node, Set<String> types) {
    if (types.contains(Meaning.ACTION) || node.is(Node.Sort.VERB)) {
      return types.contains(Meaning.ACTION) && Grammar.isPredicate(claim.tree(), node.leaf())
          ? YES
          : NO;
    }
    Leaf leaf = claim.tree().leaf(node.leaf());
    if (types.isEmpty()) {
      // Who "raised $5 million" has not increased it.
      return leaf.is(ValueType.DATE) || node.is(Node.Sort.QUALITY)
          ? NO
          : Grammar.isAmount(claim.tree(), node.leaf()) ? PERHAPS : YES;
    } else if (leaf.isSlot() && !leaf.isName()) {
      return types.contains(node.type())
              || (types.contains(Meaning.AMOUNT) && Grammar.isAmount(claim.tree(), node.leaf()))
          ? YES
          : NO;
    } else if (leaf.isName()) {
      for (Edge edge : claim.edges()) {
        if (edge.head() == node.leaf()
            && edge.is(Edge.IS)
            && types.contains(claim.node(edge.dependent()).word())) {
          return YES;
        }
      }
      return ofName(node.type(), types);
    } else if (node.is(Node.Sort.PRONOUN)) {
      boolean personal = isAny(node.word(), "he", "she", "him", "her", "i", "me", "you");
      return personal
          ? (types.contains("person") ? YES : NO)
          : types.equals(Set.of("person")) && node.word().equals("it")
              ? NO
              : ofName(Kinds.UNKNOWN, types);
    }
    if (types.contains(leaf.form())
        || !Collections.disjoint(types, TYPES_OF_NOUNS.get(node.word()))) {
      return YES;
    }
    return Collections.disjoint(types, BROADER_NOUNS.get(node.word())) ? NO : PERHAPS;
  }

  /** What a noun is a kind of, in its commonest sense: "diabetes" is a disease. */
  private static Set<String> broaderThan(String noun) {
    return Taxonomy.wordNet().commonNoun(noun).stream()
        .limit(1)
        .flatMap(type -> Stream.concat(Stream.of(type), type.ancestors().stream().limit(LEVELS)))
        .map(type -> type.lexicalizations().get(0))
        .collect(Collectors.toSet());
  }

  /** The noun itself, its basic type, and the broad types that take that in. */
  private static Set<String> typesOf(String noun) {
    Set<String> types = new HashSet<>(Kinds.typesOf(noun));
    NOUNS.typeDescribedBy(noun).ifPresent(types::add);
    List.copyOf(types).forEach(type -> types.addAll(Kinds.broaderThan(type)));
    types.add(noun);
    return types;
  }

  private static Fit ofName(String type, Set<String> types) {
    if (types.contains(type) || !Collections.disjoint(types, Kinds.broaderThan(type))) {
      return YES;
    }
    boolean unknown = type.equals(Kinds.UNKNOWN) || type.equals("code");
    return (unknown
            ? types.stream().anyMatch(Taxonomy.wordNet()::isBasicType)
            : !Collections.disjoint(types, Kinds.narrowerThan(type)))
        ? PERHAPS
        : NO;
  }
}
