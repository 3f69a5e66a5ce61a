package dev.paramine.core.phrases;

import static java.util.Objects.requireNonNull;

import dev.paramine.core.phrases.contrasts.Contrasts;
import dev.paramine.core.phrases.language.SentencePair;
import dev.paramine.core.phrases.neural.LinkNetwork;
import dev.paramine.core.store.packs.Pack;
import dev.paramine.core.store.packs.PackFormat;
import dev.paramine.core.store.packs.PackWriter;
import java.io.IOException;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.Map;

/**
 * Finds the sub-sentential paraphrases of sentence pairs. It is frozen: a pair's result depends on
 * that pair alone. Thread-safe.
 */
public final class Aligner {
  /** The format of an aligner pack. */
  public static final PackFormat FORMAT = new PackFormat("aligner", 2, "align train");

  private static final String SYSTEMS = "systems";

  private final String fingerprint;
  private final Resources resources;
  private final Systems systems;
  private final Map<Combination, Validation> validations;

  private static final class BuiltIn {
    static final Aligner ALIGNER = of(Pack.builtIn(Aligner.class, FORMAT));
  }

  private static final class Light {
    static final Aligner ALIGNER = of(Pack.builtIn(Aligner.class, "light-aligner.pack", FORMAT));
  }

  /** From its trained parts. */
  public Aligner(
      String fingerprint,
      Resources resources,
      Systems systems,
      Map<Combination, Validation> validations) {
    this.fingerprint = fingerprint;
    this.resources = resources;
    this.systems = systems;
    this.validations = validations;
  }

  /** The shipped weights, which come without a bitext or a French wordnet. */
  public static Aligner builtIn() {
    return BuiltIn.ALIGNER;
  }

  /** The shipped weights that do without the sentence encoder, as mining uses them. */
  public static Aligner light() {
    return Light.ALIGNER;
  }

  /** The shipped weights that fit these resources. */
  public static Aligner shippedFor(Resources resources) {
    return resources.usesEncoder() ? builtIn() : light();
  }

  /**
   * Opens a pack.
   *
   * @throws dev.paramine.core.store.packs.PackException if it is missing, of another kind or
   *     damaged
   */
  public static Aligner open(Path file) {
    return of(Pack.open(file, FORMAT));
  }

  private static Aligner of(Pack pack) {
    Map<Combination, Validation> validations = new EnumMap<>(Combination.class);
    for (Combination combination : Combination.values()) {
      validations.put(combination, Validation.read(pack.section(section(combination))));
    }
    return new Aligner(
        pack.fingerprint(), Resources.read(pack), Systems.read(pack.section(SYSTEMS)), validations);
  }

  /** Writes a pack. */
  public void save(Path file) throws IOException {
    try (PackWriter pack = new PackWriter(file, FORMAT)) {
      systems.write(pack.section(SYSTEMS));
      for (Combination combination : Combination.values()) {
        validation(combination).write(pack.section(section(combination)));
      }
      resources.writeTo(pack);
      pack.commit();
    }
  }

  private static String section(Combination combination) {
    return combination + "-validation";
  }

  /** A hash of the pack that it was read from; empty if it is not as a pack has it. */
  public String fingerprint() {
    return fingerprint;
  }

  /** Its tables and wordnet. */
  public Resources resources() {
    return resources;
  }

  /** The same weights with other tables or another wordnet. */
  public Aligner using(Resources others) {
    return new Aligner(
        "",
        others.withWordLinker(resources.wordLinker).withEncoder(resources.usesEncoder()),
        systems,
        validations);
  }

  /** The same aligner, but accepting from this score and not from the one that was tuned. */
  public Aligner accepting(double minScore) {
    Map<Combination, Validation> moved = new EnumMap<>(Combination.class);
    validations.forEach(
        (combination, tuned) ->
            moved.put(combination, new Validation(tuned.validator(), minScore)));
    return new Aligner("", resources, systems, moved);
  }

  /** The validated union of a combination's systems. */
  public Alignment align(SentencePair pair, Combination combination) {
    Proposals proposals = propose(new Evidence(pair, resources), combination);
    return finished(
        proposals.alignment(validation(combination).accepted(proposals)), proposals, combination);
  }

  /** What one of a combination's systems proposes. */
  public Alignment align(SentencePair pair, Combination combination, IndividualSystem system) {
    Combination least =
        Combination.PAPER.systems().contains(system) ? Combination.PAPER : Combination.DEFAULT;
    Proposals proposals = propose(new Evidence(pair, resources), least);
    return finished(proposals.alignment(system), proposals, combination);
  }

  /** The paper takes whatever is aligned for a paraphrase. */
  private static Alignment finished(Alignment found, Proposals proposals, Combination combination) {
    return combination == Combination.PAPER
        ? found
        : found.separating(new Contrasts(proposals.evidence.matching));
  }

  /** The network that links words. */
  public LinkNetwork network() {
    return requireNonNull(systems.network());
  }

  /** The candidates of a combination's systems. */
  public Proposals propose(Evidence evidence, Combination combination) {
    return systems.propose(evidence, combination);
  }

  /** What accepts a combination's candidates. */
  public Validation validation(Combination combination) {
    return requireNonNull(validations.get(combination));
  }
}
