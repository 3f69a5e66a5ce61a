package dev.paramine.job.options;

import dev.paramine.core.mining.MiningOptions;
import dev.paramine.core.mining.PackFile;
import dev.paramine.core.mining.Profile;
import dev.paramine.core.statements.overrides.Overrides;
import dev.paramine.core.store.packs.Locations;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The mining options, as every command that mines takes them. */
public final class MiningFlags {
  private static final List<String> CONFIGURABLE =
      List.of(
          "profile",
          "threshold",
          "min-score",
          "taxonomy",
          "vectors",
          "aligner",
          "overrides",
          "meanings",
          "no-built-in-meanings",
          "events",
          "parallelism");

  @Spec(Spec.Target.MIXEE)
  private CommandSpec command;

  @Option(
      names = "--profile",
      paramLabel = "NAME",
      description = "default, or paper for the published method.")
  private Profile profile = Profile.DEFAULT;

  @Option(
      names = "--threshold",
      paramLabel = "T",
      description = "Bound on ln(SSE) of a cluster; higher allows looser clusters.")
  private @Nullable Double threshold;

  @Option(
      names = "--min-score",
      paramLabel = "S",
      description = "Least score of a pair, from 0 to 1.")
  private @Nullable Double minScore;

  @Option(
      names = "--taxonomy",
      paramLabel = "PACK",
      description = "From `taxonomy build`. Default: WordNet alone.")
  private @Nullable String taxonomy;

  @Option(
      names = "--vectors",
      paramLabel = "PACK",
      description = "From `vectors build`. Default: learnt from WordNet's glosses and the input.")
  private @Nullable String vectors;

  @Option(
      names = "--aligner",
      paramLabel = "PACK",
      description =
          "From `align train`, for phrase pairs. Default: shipped weights, without pivoting or the encoder.")
  private @Nullable String aligner;

  @Option(
      names = "--overrides",
      paramLabel = "FILE",
      description = "JSON Lines of names with their types, and of templates that must never pair.")
  private @Nullable String overrides;

  @Mixin private MeaningsFlags meanings;

  @Option(
      names = "--events",
      description = "Also pair headlines about the same event, and learn wordings from them.")
  private boolean events;

  @Mixin private Parallelism parallelism;

  @Option(
      names = "--config",
      paramLabel = "FILE",
      description = "Lines of `name = value` for the mining options; flags overrule it.")
  private @Nullable String config;

  /** The options, and how many subtasks to run them with. */
  public record Resolved(MiningOptions options, int parallelism) {}

  /** Reads the config file, checks the values and opens the packs. */
  public Resolved resolve() throws IOException {
    return resolve(Parallelism::get);
  }

  /** The same on a Flink cluster, whose own parallelism serves unless another is given. */
  public Resolved resolveOnCluster(int flinksParallelism) throws IOException {
    return resolve(given -> given.onCluster(flinksParallelism));
  }

  private Resolved resolve(ToIntFunction<Parallelism> subtasksOf) throws IOException {
    if (config != null) {
      for (Map.Entry<String, List<String>> entry :
          Locations.read(config, ConfigFile::read).entrySet()) {
        configure(config, entry.getKey(), entry.getValue());
      }
    }
    int subtasks = subtasksOf.applyAsInt(parallelism);
    double tau = threshold == null ? profile.threshold() : threshold;
    double least = minScore == null ? profile.minScore() : minScore;
    if (!Double.isFinite(tau)) {
      throw wrongCall("--threshold must be a finite number, not " + tau);
    }
    if (!(least >= 0 && least <= 1)) {
      throw wrongCall("--min-score must be from 0 to 1, not " + least);
    }
    return new Resolved(
        new MiningOptions(
            profile,
            tau,
            least,
            taxonomy == null ? null : PackFile.ofTaxonomy(taxonomy),
            vectors == null ? null : PackFile.ofVectors(vectors),
            aligner == null ? null : PackFile.ofAligner(aligner),
            overrides == null ? Overrides.NONE : Locations.read(overrides, Overrides::read),
            meanings.resolve(),
            events,
            new MiningOptions.Origins(
                overrides == null ? null : Locations.absolute(overrides), meanings.locations())),
        subtasks);
  }

  /**
   * Gives an option its value from the file, unless the command line has given it one. The last
   * line counts, but for an option that may be repeated.
   */
  private void configure(String file, String name, List<String> values) {
    String value = values.get(values.size() - 1);
    if (!CONFIGURABLE.contains(name)) {
      throw wrongCall(
          file + ": unknown option \"" + name + "\"; it takes " + String.join(", ", CONFIGURABLE));
    }
    OptionSpec option = command.findOption("--" + name);
    if (!command.commandLine().getParseResult().hasMatchedOption(option)) {
      try {
        option.setValue(
            switch (name) {
              case "profile" -> Profile.valueOf(value.toUpperCase(Locale.ROOT));
              case "parallelism" -> Integer.valueOf(value);
              case "taxonomy", "vectors", "aligner", "overrides" -> Locations.sibling(file, value);
              case "meanings" ->
                  values.stream().map(each -> Locations.sibling(file, each)).toList();
              case "no-built-in-meanings", "events" -> truth(value);
              default -> Double.valueOf(value.replace('−', '-'));
            });
      } catch (IllegalArgumentException e) {
        throw wrongCall(file + ": \"" + value + "\" is not a value for " + name);
      }
    }
  }

  private static boolean truth(String value) {
    return switch (value.toLowerCase(Locale.ROOT)) {
      case "", "true", "yes" -> true;
      case "false", "no" -> false;
      default -> throw new IllegalArgumentException(value);
    };
  }

  private ParameterException wrongCall(String message) {
    return new ParameterException(command.commandLine(), message);
  }
}
