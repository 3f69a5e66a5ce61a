package dev.paramine.cli.bench;

import dev.paramine.core.analysis.text.Tagger;
import dev.paramine.core.analysis.text.Words;
import dev.paramine.core.equivalence.candidates.Nearness;
import dev.paramine.core.equivalence.verdict.Judge;
import dev.paramine.core.knowledge.encoder.Embedding;
import dev.paramine.core.knowledge.encoder.SentenceEncoder;
import dev.paramine.core.knowledge.encoder.WordVectors;
import dev.paramine.core.mining.MiningOptions;
import dev.paramine.core.mining.Profile;
import dev.paramine.core.phrases.mined.TemplateAligner;
import dev.paramine.core.statements.templates.SplitArticle;
import dev.paramine.core.statements.templates.Template;
import dev.paramine.core.statements.templates.TemplateText;
import dev.paramine.core.statements.templates.Templatizer;
import dev.paramine.core.statements.vectors.ContextCounter;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** The loops in which mining spends its time. JMH needs them public. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Fork(1)
@Warmup(iterations = 3, time = 2)
@Measurement(iterations = 5, time = 1)
public class InnerLoops {
  private static final String SENTENCE =
      "In 1998 the band released its second studio album, which sold well in Europe and Japan.";
  private static final String ONE = "In [date 1], [band 1] released their next studio album.";
  private static final String OTHER = "[band 1] put out a new album in [date 1].";
  private static final int LEAF = 2_048;

  private final MiningOptions options = MiningOptions.of(Profile.DEFAULT);
  private final Nearness nearness = options.stages().nearness();
  private final Judge judge = options.stages().judge();
  private final Tagger tagger = new Tagger();
  private final Templatizer templatizer = options.stages().templatizer();
  private final TemplateAligner aligner = options.stages().templateAligner();
  private final ContextCounter counter = new ContextCounter();
  private final List<String> words = Words.of(SENTENCE);
  private final Template template = Template.of(TemplateText.parse(ONE));
  private final Embedding album = WordVectors.builtIn().of("album");
  private final Embedding record = WordVectors.builtIn().of("record");
  private final Random random = new Random(1);
  private final Nearness.Distances leaf =
      nearness.among(
          Stream.generate(() -> Template.of(TemplateText.parse("[band 1] " + randomWords(4))))
              .limit(LEAF)
              .map(nearness::point)
              .toList());

  private String randomWords(int count) {
    return random
        .ints(count, 0, words.size())
        .mapToObj(words::get)
        .collect(Collectors.joining(" "));
  }

  @Benchmark
  public Object tagASentence() {
    return tagger.tag(SENTENCE);
  }

  @Benchmark
  public Object templatizeASentence() {
    return templatizer.draft(new SplitArticle("a", "", List.of(SENTENCE)));
  }

  @Benchmark
  public void countASentencesContexts() {
    counter.add(words, 1);
  }

  @Benchmark
  public Object sketchATemplate() {
    return nearness.point(template);
  }

  @Benchmark
  public double scanALeaf() {
    double least = Double.POSITIVE_INFINITY;
    for (int other = 1; other < LEAF; other++) {
      least = Math.min(least, leaf.between(0, other));
    }
    return least;
  }

  @Benchmark
  public double compareTwoWords() {
    return album.cosine(record);
  }

  @Benchmark
  public Object weighACandidate() {
    return judge.compareAsNamed(ONE, OTHER);
  }

  /** Of new text each time, or the cache would answer. */
  @Benchmark
  public Object encodeTwelveWords() {
    return SentenceEncoder.shared().encodeTokens(List.of(randomWords(12).split(" ")));
  }

  @Benchmark
  public Object alignAPair() {
    return aligner.sightings(ONE, OTHER);
  }
}
