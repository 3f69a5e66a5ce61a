package dev.paramine.core.mining;

import dev.paramine.core.analysis.parse.Parser;
import dev.paramine.core.analysis.text.Tagger;
import dev.paramine.core.analysis.values.ValueScanner;
import dev.paramine.core.equivalence.verdict.Judge;
import dev.paramine.core.knowledge.meanings.MeaningFiles;
import dev.paramine.core.statements.templates.SplitArticle;
import dev.paramine.core.statements.templates.Template;
import dev.paramine.core.statements.templates.TemplateText;
import dev.paramine.core.statements.vectors.Glosses;
import dev.paramine.schemas.Article;

/**
 * Loads the models and packs that mining needs, so that this can happen while a job or a command
 * starts.
 */
public final class WarmUp {
  private static final String ONE = "[state 1] is divided into [number 1] counties.";
  private static final String OTHER = "[state 1] is split into [number 1] counties.";

  private WarmUp() {}

  /**
   * Loads, on a thread that nobody waits for, what reading a sentence needs. The caller opens its
   * files meanwhile. What fails here fails for the caller too, who then reports it.
   */
  public static void inBackground() {
    Thread thread =
        new Thread(
            () -> {
              ValueScanner.scan(ONE);
              new Tagger().tag(ONE);
              Parser.builtIn();
              new Judge(MeaningFiles.BUILT_IN).compareAsNamed(ONE, OTHER);
            },
            "warm-up");
    thread.setUncaughtExceptionHandler((failed, cause) -> {});
    thread.setDaemon(true);
    thread.start();
  }

  /** Takes a sentence or a pair through each stage, in the order in which a job needs them. */
  public static void run(MiningOptions options) {
    Article article = Article.of("", "Ohio has 88 counties, and Utah has 29.");
    options.stages().templatizer().draft(SplitArticle.of(article, options.stages().splitter()));
    if (options.vectors() == null) {
      Glosses.builtIn();
    }
    Template one =
        options.stages().nearness().point(Template.of(TemplateText.parse(ONE))).template();
    options.stages().linker().verify(one, Template.of(TemplateText.parse(OTHER)));
    options.stages().templateAligner().sightings(ONE, OTHER);
  }
}
