package dev.paramine.core.taxonomy;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import dev.paramine.core.taxonomy.TypeNode.Origin;

/**
 * Makes one referent of a DBpedia entity and the WordNet instance for the same thing. So Ohio keeps
 * its DBpedia IRI and redirects, and is an American state rather than just an administrative
 * region.
 */
final class Twins {
  /** Kinds with so few members that a shared name is proof enough. */
  private static final Set<String> FEW = Set.of("country", "state");

  private final WordNet wordNet;
  private final BasicTypes basics;

  /** The synsets that have no twin yet. */
  private final Map<TypeNode, Referent> single;

  private Twins(WordNet wordNet, BasicTypes basics) {
    this.wordNet = wordNet;
    this.basics = basics;
    single = WordNetReferents.of(wordNet, basics);
  }

  /** The RDF's referents in their order, then WordNet's other ones in theirs. */
  static List<Referent> join(List<Referent> rdf, WordNet wordNet, BasicTypes basics) {
    Twins twins = new Twins(wordNet, basics);
    Map<String, List<TypeNode>> instances = twins.instancesByKey();
    List<Referent> all = new ArrayList<>(rdf);
    for (int i = 0; i < all.size(); i++) {
      Referent entity = all.get(i);
      if (entity.instance() && entity.iri().startsWith(Iris.RESOURCE)) {
        all.set(i, twins.joined(entity, instances));
      }
    }
    all.addAll(twins.single.values());
    return all;
  }

  private Map<String, List<TypeNode>> instancesByKey() {
    Map<String, List<TypeNode>> instances = new HashMap<>();
    wordNet.lemmas().forEach((lemma, meanings) -> {
      for (WordNet.Meaning meaning : meanings) {
        if (meaning.synset().origin() == Origin.WORDNET_INSTANCE) {
          instances.computeIfAbsent(NameKeys.of(lemma), unused -> new ArrayList<>(1)).add(meaning.synset());
        }
      }
    });
    return instances;
  }

  private Referent joined(Referent entity, Map<String, List<TypeNode>> instances) {
    if (entity.names().isEmpty()) {
      return entity;
    }
    Title whole = Title.of(entity.names().get(0).spelling());
    for (Title title : List.of(whole, whole.splitAtComma())) {
      for (TypeNode synset : instances.getOrDefault(NameKeys.of(title.name()), List.of())) {
        Referent twin = single.get(synset);
        if (twin != null && isSameKind(entity, twin, synset) && fits(title, twin, synset)) {
          single.remove(synset);
          return merge(entity, twin);
        }
      }
      if (!title.name().contains(", ")) {
        break;
      }
    }
    return entity;
  }

  /** "Place" is too wide a kind to go by: there the entity's own type must be above the synset. */
  private boolean isSameKind(Referent entity, Referent twin, TypeNode synset) {
    TypeNode basic = entity.placement().basic();
    return basics.isOneOf(basic, Set.of("place"))
        ? entity.placement().parents().stream().anyMatch(synset::isA)
        : basic.equals(twin.placement().basic());
  }

  private boolean fits(Title title, Referent twin, TypeNode synset) {
    return !title.isQualified()
        || wordNet.gloss(synset).contains(title.qualifier())
        || (FEW.contains(title.kind()) && title.kind().equals(twin.placement().basic().word()));
  }

  /** WordNet's types come first, and a name that both give has both its weights. */
  private static Referent merge(Referent entity, Referent twin) {
    List<TypeNode> parents =
        Stream.concat(twin.placement().parents().stream(), entity.placement().parents().stream())
            .distinct()
            .toList();
    Map<String, Name> names = heaviestByKey(entity.names());
    heaviestByKey(twin.names())
        .forEach(
            (key, name) ->
                names.merge(key, name, (a, b) -> new Name(a.spelling(), a.weight() + b.weight())));
    Placement placement = new Placement(parents, twin.placement().basic());
    return new Referent(entity.iri(), true, placement, List.copyOf(names.values()));
  }

  private static Map<String, Name> heaviestByKey(List<Name> names) {
    Map<String, Name> heaviest = new LinkedHashMap<>();
    for (Name name : names) {
      heaviest.merge(NameKeys.of(name.spelling()), name, (a, b) -> b.weight() > a.weight() ? b : a);
    }
    return heaviest;
  }
}
