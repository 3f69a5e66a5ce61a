package dev.paramine.cli.mine;

import dev.paramine.cli.common.ExitStatus;
import dev.paramine.cli.common.Root;
import dev.paramine.core.analysis.text.SentenceSplitter;
import dev.paramine.core.mining.MiningOptions;
import dev.paramine.core.statements.templates.SplitArticle;
import dev.paramine.core.statements.vectors.ContextVectors;
import dev.paramine.core.statements.vectors.GenerationWriter;
import dev.paramine.core.store.files.Scratch;
import dev.paramine.job.options.MiningFlags;
import dev.paramine.schemas.Article;
import dev.paramine.schemas.Ids;
import dev.paramine.schemas.text.Terminal;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;
import picocli.CommandLine.Spec;

/** {@code paramine explain}. */
@Command(
    name = "explain",
    description = "Shows each stage's decision for a sentence, or why two are or are not a pair.",
    footer =
        "%nEach argument is read as an article. Sentences before its last one serve as context.")
public final class ExplainCommand implements Callable<Integer> {
  @Spec private CommandSpec command;

  @ParentCommand private Root paramine;

  @Parameters(
      arity = "1..2",
      paramLabel = "SENTENCE",
      description = "One sentence, or two to compare. Put -- before one that starts with a dash.")
  private List<String> texts;

  @Mixin private MiningFlags flags;

  @Override
  public Integer call() throws IOException {
    if (texts.size() > 2) {
      throw new ParameterException(
          command.commandLine(), "it takes one or two sentences; put each in quotes");
    }
    // It ends within seconds, and then removes its scratch folder.
    paramine.interruption().watch();
    MiningOptions options = flags.resolve().options();
    SentenceSplitter splitter = options.stages().splitter();
    List<SplitArticle> articles =
        texts.stream()
            .map(text -> SplitArticle.of(Article.of(Ids.of(text), text), splitter))
            .toList();
    if (articles.stream().anyMatch(article -> article.sentences().isEmpty())) {
      throw new ParameterException(command.commandLine(), "a SENTENCE is empty");
    }
    try (Scratch scratch = Scratch.create()) {
      ContextVectors vectors =
          options.vectors() == null
              ? learn(articles, scratch.path().resolve("vectors.pack"))
              : options.vectors().vectors();
      Consumer<String> out = line -> command.commandLine().getOut().println(Terminal.safe(line));
      SentenceExplanation sentences =
          new SentenceExplanation(options, options.stages().typer(vectors), out);
      List<SentenceExplanation.Templates> templates =
          articles.stream().map(sentences::explain).toList();
      if (templates.size() == 2) {

        new StatementsExplanation(options, out).explain(templates.get(0), templates.get(1));
      }
    }
    return ExitStatus.DONE;
  }

  /** The generation that a replay of just these articles would learn. */
  private static ContextVectors learn(List<SplitArticle> articles, Path file) throws IOException {
    return GenerationWriter.learn(
        articles.stream().distinct().flatMap(article -> article.sentences().stream()).toList(),
        file);
  }
}
