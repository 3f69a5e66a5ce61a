package dev.paramine.core.mining;

import dev.paramine.core.analysis.entities.ArticleNames;
import dev.paramine.core.analysis.entities.GivenNames;
import dev.paramine.core.analysis.entities.NameFinder;
import dev.paramine.core.analysis.text.SentenceSplitter;
import dev.paramine.core.clusters.Linkage;
import dev.paramine.core.equivalence.candidates.Nearness;
import dev.paramine.core.equivalence.candidates.WordNearness;
import dev.paramine.core.equivalence.links.Linker;
import dev.paramine.core.equivalence.verdict.Judge;
import dev.paramine.core.equivalence.verdict.Verifier;
import dev.paramine.core.events.headlines.HeadlineReader;
import dev.paramine.core.events.learning.EventMiner;
import dev.paramine.core.events.pairing.HeadlineJudge;
import dev.paramine.core.paper.ContextLinker;
import dev.paramine.core.paper.ContextNearness;
import dev.paramine.core.paper.LevelTyper;
import dev.paramine.core.paper.TaxonomyNames;
import dev.paramine.core.phrases.Combination;
import dev.paramine.core.phrases.mined.TemplateAligner;
import dev.paramine.core.statements.templates.StandIns;
import dev.paramine.core.statements.templates.Template;
import dev.paramine.core.statements.templates.Templatizer;
import dev.paramine.core.statements.typing.BasicTyper;
import dev.paramine.core.statements.typing.Typer;
import dev.paramine.core.statements.vectors.ContextVectors;
import java.util.function.Predicate;

/** Makes each stage of mining as the options say. This is where the profiles part. */
public record Stages(MiningOptions options) {
  /** A sentence splitter for one thread. */
  public SentenceSplitter splitter() {
    return new SentenceSplitter(options.profile() == Profile.PAPER);
  }

  /** A templatizer for one thread. */
  public Templatizer templatizer() {
    NameFinder names =
        switch (options.profile()) {
          case PAPER -> new TaxonomyNames(options.openTaxonomy());
          case DEFAULT -> new ArticleNames(options.openTaxonomy());
        };
    return new Templatizer(
        options.overrides().types().isEmpty()
            ? names
            : new GivenNames(names, options.overrides().types()),
        options.profile() == Profile.DEFAULT
            ? new BasicTyper(options.openTaxonomy(), null)::guess
            : null);
  }

  /** The typer for one generation of vectors. */
  public Typer typer(ContextVectors generation) {
    return switch (options.profile()) {
      case PAPER -> new LevelTyper(options.openTaxonomy(), generation);
      case DEFAULT -> new BasicTyper(options.openTaxonomy(), generation);
    };
  }

  /** What finds the phrase pairs within a pair. */
  public TemplateAligner templateAligner() {
    return new TemplateAligner(
        options.openAligner(),
        options.profile() == Profile.PAPER ? Combination.PAPER : Combination.DEFAULT,
        StandIns::of);
  }

  /** How candidates are proposed. */
  public Nearness nearness() {
    return switch (options.profile()) {
      case PAPER -> new ContextNearness(options.threshold());
      case DEFAULT -> new WordNearness(judge().phrasebook());
    };
  }

  /** What tells whether two templates say the same. */
  public Judge judge() {
    return new Judge(options.meanings());
  }

  /** What tells whether two headlines say the same, for one thread. */
  public HeadlineJudge headlineJudge() {
    Judge judge = judge();
    return new HeadlineJudge(
        new HeadlineReader(
            new ArticleNames(options.openTaxonomy()),
            new BasicTyper(options.openTaxonomy(), null)::guess,
            judge.phrasebook()),
        judge);
  }

  /** What verifies and aligns pairs of headlines, for one thread. */
  public EventMiner eventMiner() {
    return new EventMiner(headlineJudge(), options.openAligner(), Combination.DEFAULT);
  }

  /** How candidates become links. */
  public Linker linker() {
    return switch (options.profile()) {
      case PAPER -> new ContextLinker();
      case DEFAULT -> new Verifier(judge(), options.minScore());
    };
  }

  /** Tells the templates that are in the result even if they have no link. */
  public Predicate<Template> standsAlone() {
    return switch (options.profile()) {
      case PAPER -> template -> false;
      case DEFAULT -> judge().phrasebook()::isPlainWording;
    };
  }

  /** How links become clusters. */
  public Linkage linkage() {
    return switch (options.profile()) {
      case PAPER -> new Linkage(Linkage.Method.PAPER, options.threshold(), options.minScore());
      case DEFAULT -> new Linkage(Linkage.Method.VERIFIED, options.threshold(), options.minScore());
    };
  }
}
