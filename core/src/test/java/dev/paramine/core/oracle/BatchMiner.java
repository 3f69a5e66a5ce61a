package dev.paramine.core.oracle;

import dev.paramine.core.analysis.text.SentenceSplitter;
import dev.paramine.core.equivalence.candidates.Nearness;
import dev.paramine.core.equivalence.links.Link;
import dev.paramine.core.equivalence.links.LinkChange;
import dev.paramine.core.equivalence.links.Linker;
import dev.paramine.core.equivalence.verdict.Verifier;
import dev.paramine.core.mining.MiningOptions;
import dev.paramine.core.mining.Profile;
import dev.paramine.core.paper.ContextNearness;
import dev.paramine.core.statements.templates.SplitArticle;
import dev.paramine.core.statements.templates.SupportedTemplate;
import dev.paramine.core.statements.templates.Template;
import dev.paramine.core.statements.templates.Templatizer;
import dev.paramine.core.statements.typing.TypedArticle;
import dev.paramine.core.statements.typing.TypedSentence;
import dev.paramine.core.statements.typing.Typer;
import dev.paramine.core.statements.vectors.GenerationWriter;
import dev.paramine.core.statements.vectors.SparseVector;
import dev.paramine.schemas.Article;
import dev.paramine.schemas.ClusteredTemplate;
import dev.paramine.schemas.EventPair;
import dev.paramine.schemas.Pair;
import dev.paramine.schemas.Phrase;
import dev.paramine.schemas.Sentence;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** The whole method as one plain sequential pass: what the job must equal. */
public final class BatchMiner {
  public final List<Sentence> sentences = new ArrayList<>();
  public final List<ClusteredTemplate> templates = new ArrayList<>();
  public final List<Pair> pairs = new ArrayList<>();

  public final List<Phrase> phrases;

  public final List<EventPair> events;

  /** Mines the current articles, learning vectors into {@code scratch} if the options have none. */
  public BatchMiner(Collection<Article> articles, MiningOptions options, Path scratch)
      throws IOException {
    SentenceSplitter splitter = options.stages().splitter();
    List<SplitArticle> split =
        articles.stream().map(article -> SplitArticle.of(article, splitter)).toList();
    Typer typer =
        options
            .stages()
            .typer(
                options.vectors() != null
                    ? options.vectors().vectors()
                    : GenerationWriter.learn(
                        split.stream().flatMap(article -> article.sentences().stream()).toList(),
                        scratch.resolve("oracle.pack")));
    Templatizer templatizer = options.stages().templatizer();
    Map<Template, List<Sentence>> support = new HashMap<>();
    for (SplitArticle article : split) {
      for (TypedSentence typed :
          TypedArticle.of(templatizer.draft(article), typer, 0).sentences()) {
        sentences.add(typed.sentence());
        support
            .computeIfAbsent(typer.withVector(typed.template()), template -> new ArrayList<>())
            .add(typed.sentence());
      }
    }
    for (List<Template> group :
        support.keySet().stream().collect(Collectors.groupingBy(Template::types)).values()) {
      BatchClusters clusters =
          new BatchClusters(
              group.stream()
                  .map(template -> supported(template, support.get(template), options))
                  .toList(),
              links(group, support, options),
              template ->
                  options.profile() == Profile.PAPER
                      ? template.vector()
                      : SparseVector.dense(Verifier.position(template).unit()),
              options.stages().linkage());
      templates.addAll(clusters.templates);
      pairs.addAll(clusters.pairs);
    }
    pairs.removeIf(pair -> options.overrides().forbidsPair(pair.id()));
    sentences.sort(Comparator.comparing(Sentence::id));
    templates.sort(Comparator.comparing(ClusteredTemplate::id));
    pairs.sort(Comparator.comparing(Pair::id));
    List<Phrase> aligned = BatchPhrases.of(pairs, options.stages().templateAligner());
    BatchEvents headlines = new BatchEvents(options.events() ? articles : List.of(), options);
    events = headlines.pairs();
    phrases = options.events() ? headlines.phrasesWith(aligned) : aligned;
  }

  private static SupportedTemplate supported(
      Template template, List<Sentence> sentences, MiningOptions options) {
    return new SupportedTemplate(
        template,
        sentences.size(),
        sentences.stream()
            .sorted(Comparator.comparing(Sentence::id))
            .limit(3)
            .map(Sentence::text)
            .toList(),
        List.of(),
        options.stages().standsAlone().test(template));
  }

  /** Told from the sentence records, and not from the lists of siblings that the job keeps. */
  private static boolean shareASentence(List<Sentence> some, List<Sentence> others) {
    Function<Sentence, String> whole = one -> Objects.requireNonNullElse(one.cutFrom(), one.id());
    Set<String> wholes = some.stream().map(whole).collect(Collectors.toSet());
    return others.stream().map(whole).anyMatch(wholes::contains);
  }

  /** For the paper every two templates have a link, without the job's bound on its length. */
  private static List<Link> links(
      List<Template> group, Map<Template, List<Sentence>> support, MiningOptions options) {
    Nearness nearness =
        options.profile() == Profile.PAPER
            ? new ContextNearness(Double.POSITIVE_INFINITY)
            : options.stages().nearness();
    Linker verifier = options.stages().linker();
    return BatchCandidates.of(group, nearness).stream()
        .filter(pair -> !shareASentence(support.get(pair.a()), support.get(pair.b())))
        .filter(pair -> !options.overrides().forbids(pair.a(), pair.b()))
        .flatMap(pair -> verifier.verify(pair.a(), pair.b()).stream())
        .map(LinkChange::link)
        .toList();
  }
}
