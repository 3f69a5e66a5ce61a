package dev.paramine.core.statements.typing;

import dev.paramine.core.analysis.entities.Cue;
import dev.paramine.core.analysis.entities.Cues;
import dev.paramine.core.analysis.entities.Mention;
import dev.paramine.core.analysis.entities.Vocabulary;
import dev.paramine.core.knowledge.taxonomy.Sense;
import dev.paramine.core.knowledge.taxonomy.Taxonomy;
import dev.paramine.core.knowledge.taxonomy.Type;
import dev.paramine.core.knowledge.words.Kinds;
import dev.paramine.core.statements.templates.Draft;
import dev.paramine.core.statements.templates.MarkedSentence;
import dev.paramine.core.statements.templates.Template;
import dev.paramine.core.statements.vectors.ContextVectors;
import dev.paramine.core.statements.vectors.SparseVector;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The default profile's typing. A name has one basic type throughout an article: the one with the
 * most evidence from the taxonomy's priors, the context vectors of its mentions, and its cues.
 */
public final class BasicTyper implements Typer {
  private static final double UNKNOWN = 0.3;
  private static final double PRIOR = 2;

  /** Works borrow their titles from everything else, so that one has this title says less. */
  private static final double PRIOR_OF_WORK = 1;

  private static final double CONTEXT = 1;
  private static final int POOLED_MENTIONS = 4;

  private static final Set<String> NAMED_INDIVIDUALLY =
      Set.of("person", "species", "substance", "building");
  private static final Set<String> IN_A_REGION = Set.of("city", "county", "place");

  private final Taxonomy taxonomy;
  private final @Nullable TypeVectors typeVectors;
  private final Vocabulary vocabulary;

  private record Use(MarkedSentence sentence, Mention mention) {}

  /** Under one generation of vectors, or with null by priors and cues alone. */
  public BasicTyper(Taxonomy taxonomy, @Nullable ContextVectors vectors) {
    this.taxonomy = taxonomy;
    typeVectors = vectors == null ? null : new TypeVectors(vectors);
    vocabulary = new Vocabulary(taxonomy);
  }

  @Override
  public ArticleTyper forArticle(Draft draft) {
    return new NamesOfArticle(draft);
  }

  /** Each name's type by its cues. What speaks or acts is too easily guessed to be a person. */
  public UnaryOperator<String> guess(Map<String, Cues> cues) {
    NamesOfArticle names = new NamesOfArticle(new Draft("", List.of(), cues, Map.of()));
    return name -> {
      SlotType type = names.typeOf(name);
      return type.isGuess() && type.type().equals("person") ? Kinds.UNKNOWN : type.type();
    };
  }

  @Override
  public boolean givesVectors() {
    return false;
  }

  @Override
  public Template withVector(Template template) {
    return template;
  }

  private final class NamesOfArticle implements ArticleTyper {
    private final Map<String, Cues> cues;
    private final Map<String, List<Use>> uses = new HashMap<>();
    private final Map<String, SlotType> types = new HashMap<>();

    NamesOfArticle(Draft draft) {
      cues = draft.cues();
      for (MarkedSentence sentence : draft.sentences()) {
        for (Mention mention : sentence.mentions()) {
          uses.computeIfAbsent(sentence.textOf(mention), name -> new ArrayList<>())
              .add(new Use(sentence, mention));
        }
      }
    }

    @Override
    public SlotType typeName(MarkedSentence sentence, Mention name) {
      String text = sentence.textOf(name);
      SlotType own = typeOf(text);
      if (!own.type().equals(Kinds.UNKNOWN)) {
        return own;
      }
      Readings readings = readingsOf(text);
      for (String peer : cuesTo(text).words(Cue.Kind.PEER)) {
        String type = typeOf(peer).type();
        if (!type.equals(Kinds.UNKNOWN)) {
          readings.add(Evidence.ofPeer(type, peer));
        }
      }
      for (String subject : cuesTo(text).words(Cue.Kind.ACTS_BESIDE)) {
        if (typeOf(subject).type().equals("person")) {
          readings.add(Evidence.ofActor(subject));
        }
      }
      return readings.best();
    }

    private Cues cuesTo(String name) {
      return cues.getOrDefault(name, Cues.NONE);
    }

    /** Without regard to its peers. Recursion ends, because a name only points to longer ones. */
    private SlotType typeOf(String name) {
      SlotType type = types.get(name);
      if (type == null) {
        type = readingsOf(name).best();
        types.put(name, type);
      }
      return type;
    }

    private Readings readingsOf(String name) {
      Readings readings = new Readings();
      if (cuesTo(name).words(Cue.Kind.GIVEN).isEmpty()) {
        readings.add(Kinds.UNKNOWN, UNKNOWN, "if nothing better is known", null, null);
        weighSenses(name, readings);
      }
      cuesTo(name).all().stream()
          .flatMap(cue -> Evidence.of(cue, vocabulary, this::typeOf).stream())
          .sorted(Comparator.comparing(evidence -> Readings.isBroad(evidence.type())))
          .forEach(readings::add);
      return readings;
    }

    /** The senses of the name, or else of the name with "The", or of its part before a comma. */
    private List<Sense> sensesOf(String name) {
      List<Sense> senses = namedSenses(name);
      if (senses.isEmpty()) {
        senses = namedSenses("The " + name);
      }
      return !senses.isEmpty()
          ? senses
          : cuesTo(name).words(Cue.Kind.ADDRESS).stream()
              .flatMap(place -> namedSenses(place).stream())
              .filter(sense -> IN_A_REGION.contains(sense.basic().label()))
              .toList();
    }

    private void weighSenses(String name, Readings readings) {
      List<Sense> senses = sensesOf(name);
      double[] fits = fits(name, senses);
      double meanFit = Arrays.stream(fits).average().orElse(0);
      Set<Type> met = new HashSet<>();
      for (int i = 0; i < senses.size(); i++) {
        Sense sense = senses.get(i);
        double context = met.add(sense.basic()) ? CONTEXT * (fits[i] - meanFit) : 0;
        String reason =
            sense.levels().get(0)
                + " (prior "
                + hundredths(sense.prior())
                + ", context "
                + hundredths(fits[i])
                + ")";
        readings.add(
            sense.basic().label(),
            (Readings.isWork(sense.basic().label()) ? PRIOR_OF_WORK : PRIOR) * sense.prior()
                + context,
            reason,
            sense.levels().get(0).label(),
            sense.iri());
      }
    }

    /** Each sense's mean cosine with the name's first contexts, if there is anything to decide. */
    private double[] fits(String name, List<Sense> senses) {
      double[] fits = new double[senses.size()];
      if (typeVectors != null && senses.stream().map(Sense::basic).distinct().count() > 1) {
        List<Use> pooled =
            uses.getOrDefault(name, List.of()).stream().limit(POOLED_MENTIONS).toList();
        for (Use use : pooled) {
          SparseVector context = typeVectors.ofContext(use.sentence, use.mention);
          for (int i = 0; i < fits.length; i++) {
            fits[i] += typeVectors.ofSense(senses.get(i)).cosine(context) / pooled.size();
          }
        }
      }
      return fits;
    }
  }

  /**
   * "Turkey" is not a bird, "Who" is not the "WHO", and "Miami" is hardly ever a kind of person.
   */
  private List<Sense> namedSenses(String name) {
    return taxonomy.senses(name).stream()
        .filter(sense -> sense.instance() || isNamedAsAClass(sense.basic().label()))
        .filter(sense -> sense.proper() && (isAcronym(name) || !isAcronym(sense.name())))
        .toList();
  }

  /** A format string would be parsed for every sense of every name. */
  private static BigDecimal hundredths(double value) {
    return BigDecimal.valueOf(Math.round(value * 100), 2);
  }

  private boolean isNamedAsAClass(String basic) {
    return taxonomy.isBasicType(basic) && !NAMED_INDIVIDUALLY.contains(basic);
  }

  private static boolean isAcronym(String name) {
    return name.codePoints().noneMatch(Character::isLowerCase);
  }
}
