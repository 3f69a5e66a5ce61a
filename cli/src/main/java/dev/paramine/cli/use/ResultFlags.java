package dev.paramine.cli.use;

import dev.paramine.cli.common.ResultPackFlags;
import dev.paramine.core.mining.MiningOptions;
import dev.paramine.core.rephrasing.Paraphrases;
import dev.paramine.core.rephrasing.Rephraser;
import dev.paramine.core.results.ResultFiles;
import dev.paramine.core.results.ResultPacks;
import dev.paramine.core.store.files.Scratch;
import dev.paramine.job.options.KafkaFlags;
import dev.paramine.local.live.TopicCopy;
import dev.paramine.schemas.text.Terminal;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The result that a command reads, from a folder or the live topics, with its packs. */
final class ResultFlags {
  @Spec(Spec.Target.MIXEE)
  private CommandSpec command;

  @Option(
      names = "--from",
      paramLabel = "DIR",
      description = "A result folder. Without it, reads the topics as they are now.")
  private @Nullable Path from;

  @Mixin private ResultPackFlags packs;
  @Mixin private KafkaFlags kafka;

  /** What is done with a result. The files of the topics are gone afterwards. */
  interface Use<T> {
    T apply(ResultFiles result, MiningOptions options) throws IOException;
  }

  Optional<Path> folder() {
    return Optional.ofNullable(from);
  }

  /** One that knows the result's packs. */
  Rephraser rephraser() throws IOException {
    return read(false, (result, options) -> Rephraser.of(Paraphrases.of(result), options));
  }

  <T> T read(boolean needsSentences, Use<T> use) throws IOException {
    if (from != null) {
      for (String name : List.of("--bootstrap-servers", "--topic-prefix", "--kafka-config")) {
        if (command.commandLine().getParseResult().hasMatchedOption(name)) {
          throw new ParameterException(
              command.commandLine(), "give --from or " + name + ", not both");
        }
      }
      return with(ResultFiles.in(from), use);
    }
    try (Scratch scratch = Scratch.create()) {
      return with(TopicCopy.take(kafka.connection(), needsSentences, scratch.path(), err()), use);
    }
  }

  private <T> T with(ResultFiles result, Use<T> use) throws IOException {
    ResultPacks own = ResultPacks.of(result, line -> err().println(Terminal.safe(line)));
    MiningOptions options = packs.resolve(own);
    return use.apply(result, packs.overrides().isPresent() ? options : own.withReview(options));
  }

  private PrintWriter err() {
    return command.commandLine().getErr();
  }
}
