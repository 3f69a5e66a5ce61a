package dev.paramine.core.mining;

import dev.paramine.core.knowledge.encoder.WordVectors;
import dev.paramine.core.knowledge.meanings.MeaningFiles;
import dev.paramine.core.knowledge.taxonomy.Taxonomy;
import dev.paramine.core.phrases.Aligner;
import dev.paramine.core.statements.overrides.Overrides;
import dev.paramine.schemas.MinedWith;
import dev.paramine.schemas.Summary;
import java.io.Serializable;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Everything but the articles that a result depends on.
 *
 * @param threshold τ, the bound on the natural logarithm of a cluster's sum of squared errors
 * @param minScore the least score of a pair
 * @param taxonomy null for WordNet alone
 * @param vectors null to learn context vectors from the glosses and the articles
 * @param aligner null for the shipped weights
 * @param events whether headlines about the same event are paired too
 * @param origins where the overrides and meanings were read, which bears on nothing that is mined
 */
public record MiningOptions(
    Profile profile,
    double threshold,
    double minScore,
    @Nullable PackFile taxonomy,
    @Nullable PackFile vectors,
    @Nullable PackFile aligner,
    Overrides overrides,
    MeaningFiles meanings,
    boolean events,
    Origins origins)
    implements Serializable {

  /** The locations of the files whose content the options hold. */
  public record Origins(@Nullable String overrides, List<String> meanings)
      implements Serializable {}

  /** The name of the vectors among the {@link #fingerprints}. */
  public static final String VECTORS = "vectors";

  /** The name of the meanings among them. */
  public static final String MEANINGS = "meanings";

  /** Options whose overrides and meanings come from no file. */
  public MiningOptions(
      Profile profile,
      double threshold,
      double minScore,
      @Nullable PackFile taxonomy,
      @Nullable PackFile vectors,
      @Nullable PackFile aligner,
      Overrides overrides,
      MeaningFiles meanings) {
    this(
        profile,
        threshold,
        minScore,
        taxonomy,
        vectors,
        aligner,
        overrides,
        meanings,
        false,
        new Origins(null, List.of()));
  }

  /** A profile's defaults, without packs. */
  public static MiningOptions of(Profile profile) {
    return new MiningOptions(
        profile,
        profile.threshold(),
        profile.minScore(),
        null,
        null,
        null,
        Overrides.NONE,
        MeaningFiles.BUILT_IN);
  }

  /** The same options with a vectors pack. */
  public MiningOptions withVectors(PackFile pack) {
    return new MiningOptions(
        profile, threshold, minScore, taxonomy, pack, aligner, overrides, meanings, events,
        origins);
  }

  /** The same options with other overrides. */
  public MiningOptions withOverrides(Overrides others) {
    return new MiningOptions(
        profile, threshold, minScore, taxonomy, vectors, aligner, others, meanings, events,
        origins);
  }

  /** The same options with events. */
  public MiningOptions withEvents() {
    return new MiningOptions(
        profile, threshold, minScore, taxonomy, vectors, aligner, overrides, meanings, true,
        origins);
  }

  /** The taxonomy, from its pack or built in. */
  public Taxonomy openTaxonomy() {
    return taxonomy == null ? Taxonomy.wordNet() : taxonomy.taxonomy();
  }

  /** The options as a result's summary states them. */
  public Summary.Options summary() {
    return new Summary.Options(
        profile.toString(),
        threshold,
        minScore,
        taxonomy == null ? "wordnet" : Summary.Options.PACK,
        vectors == null ? "learnt" : Summary.Options.PACK,
        aligner == null ? "shipped" : Summary.Options.PACK,
        overrides.size(),
        events);
  }

  /** Where readers of the result can find its files; null if it needs none. */
  public @Nullable MinedWith files() {
    MinedWith files =
        new MinedWith(
            taxonomy == null ? null : taxonomy.path(),
            vectors == null ? null : vectors.path(),
            origins.overrides,
            origins.meanings,
            !meanings.builtIn());
    return files.equals(MinedWith.NOTHING) ? null : files;
  }

  /**
   * A hash of the overrides, the meanings, and each pack and model in use; of the vectors only if
   * they are not being learnt.
   */
  public Map<String, String> fingerprints() {
    Map<String, String> all = new TreeMap<>(Map.of("taxonomy", openTaxonomy().fingerprint()));
    all.put("aligner", openAligner().fingerprint());
    if (vectors != null) {
      all.put(VECTORS, vectors.fingerprint());
    }
    if (overrides.size() > 0) {
      all.put("overrides", overrides.fingerprint());
    }
    if (profile == Profile.DEFAULT || events) {
      all.put(MEANINGS, meanings.fingerprint());
      all.put("encoder", WordVectors.builtIn().fingerprint());
    }
    return all;
  }

  Aligner openAligner() {
    return aligner == null ? Aligner.light() : aligner.aligner();
  }

  /** The stages that mine with these options. */
  public Stages stages() {
    return new Stages(this);
  }
}
