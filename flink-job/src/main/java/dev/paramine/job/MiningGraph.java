package dev.paramine.job;

import dev.paramine.core.equivalence.candidates.Candidate;
import dev.paramine.core.mining.MiningOptions;
import dev.paramine.core.mining.Profile;
import dev.paramine.core.phrases.mined.Sighting;
import dev.paramine.core.results.ResultFiles;
import dev.paramine.core.statements.templates.Draft;
import dev.paramine.core.statements.templates.Occurrence;
import dev.paramine.core.statements.templates.SplitArticle;
import dev.paramine.core.statements.vectors.ContextCounts;
import dev.paramine.core.store.state.Change;
import dev.paramine.job.Messages.PointChange;
import dev.paramine.job.Messages.TypeSetChange;
import dev.paramine.schemas.Article;
import dev.paramine.schemas.ClusteredTemplate;
import dev.paramine.schemas.EventPair;
import dev.paramine.schemas.Pair;
import dev.paramine.schemas.Phrase;
import dev.paramine.schemas.Sentence;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.flink.api.common.RuntimeExecutionMode;
import org.apache.flink.api.common.typeinfo.TypeHint;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.configuration.BatchExecutionOptions;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.configuration.ExecutionOptions;
import org.apache.flink.configuration.PipelineOptions;
import org.apache.flink.configuration.StateBackendOptions;
import org.apache.flink.state.rocksdb.RocksDBConfigurableOptions;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.datastream.SingleOutputStreamOperator;
import org.apache.flink.streaming.api.operators.OneInputStreamOperator;
import org.apache.flink.streaming.api.transformations.TwoInputTransformation;
import org.jspecify.annotations.Nullable;
import org.rocksdb.CompactionStyle;
import org.rocksdb.CompressionType;

/**
 * The one job graph, from articles to the streams of results. Callers add sources and sinks. The
 * names of its operators are also their uids, which saved state is bound to.
 *
 * @param tallies of several stages, apart so that a sink can be chained to each
 * @param events null unless they are mined
 */
public record MiningGraph(
    DataStream<Change<Sentence>> sentences,
    DataStream<Change<ClusteredTemplate>> templates,
    DataStream<Change<Pair>> pairs,
    DataStream<Change<Phrase>> phrases,
    List<DataStream<Tally>> tallies,
    DataStream<Generation> generations,
    @Nullable DataStream<Change<EventPair>> events) {

  /** The number of key groups, which saved state is bound to. */
  public static final int MAX_PARALLELISM = 720;

  /** The streams of changes, each under the name of its file in a result. */
  public Map<String, DataStream<? extends Change<? extends Record>>> byFile() {
    Map<String, DataStream<? extends Change<? extends Record>>> all = new LinkedHashMap<>();
    all.put(ResultFiles.SENTENCES, sentences);
    all.put(ResultFiles.TEMPLATES, templates);
    all.put(ResultFiles.PAIRS, pairs);
    all.put(ResultFiles.PHRASES, phrases);
    if (events != null) {
      all.put(ResultFiles.EVENTS, events);
    }
    return all;
  }

  /** The settings that the graph relies on, wherever it runs. */
  public static Configuration configuration() {
    return new Configuration()
        .set(StateBackendOptions.STATE_BACKEND, "rocksdb")
        .set(PipelineOptions.GENERIC_TYPES, false)
        .set(PipelineOptions.AUTO_GENERATE_UIDS, false)
        .set(PipelineOptions.MAX_PARALLELISM, MAX_PARALLELISM)
        // Every record is immutable, so chained operators need no copies.
        .set(PipelineOptions.OBJECT_REUSE, true);
  }

  /**
   * Settings under which the stages of a job with bounded input run one after another, and pass
   * their records on through files. As many threads then work as there are subtasks, and only one
   * stage at a time holds memory. The operators and their state are the same as in a stream.
   */
  public static Configuration stageByStage() {
    return new Configuration()
        .set(ExecutionOptions.RUNTIME_MODE, RuntimeExecutionMode.BATCH)
        // Most templates are new, and without a filter each would be looked for in every level.
        .set(RocksDBConfigurableOptions.USE_BLOOM_FILTER, true)
        // A stage's state is written once and soon dropped, so it is rewritten as little as can be.
        .set(RocksDBConfigurableOptions.COMPACTION_STYLE, CompactionStyle.UNIVERSAL)
        .set(
            RocksDBConfigurableOptions.COMPRESSION_PER_LEVEL,
            List.of(CompressionType.LZ4_COMPRESSION))
        .set(ExecutionOptions.SORT_INPUTS, false)
        .set(ExecutionOptions.USE_BATCH_STATE_BACKEND, false)
        .set(BatchExecutionOptions.ADAPTIVE_AUTO_PARALLELISM_ENABLED, false);
  }

  /**
   * Mines articles, whose revisions must come in order for each id.
   *
   * @param generationFolder where learnt generations of vectors are written
   */
  public static MiningGraph mine(
      DataStream<Article> articles, MiningOptions options, GenerationFolder generationFolder) {
    boolean learning = options.vectors() == null;
    SingleOutputStreamOperator<Change<SplitArticle>> revised =
        revise(articles, learning, options.profile() == Profile.PAPER);
    DataStream<Generation> generations =
        cutGenerations(revised, learning ? generationFolder : null);
    DataStream<Change<Draft>> drafts =
        revised.map(new TemplatizeFunction(options)).name("templatize").uid("templatize");
    SingleOutputStreamOperator<Occurrence> typed =
        type(drafts, generations, new TypeOperator(options, generationFolder));
    SingleOutputStreamOperator<TypeSetChange> distinct =
        stage(
            "distinct",
            typed.keyBy(occurrence -> occurrence.template().id()),
            new TypeHint<>() {},
            new DistinctOperator(options));
    DataStream<Candidate> candidates =
        stage(
            "propose",
            distinct.getSideOutput(DistinctOperator.POINTS).keyBy(PointChange::typeSet),
            new TypeHint<>() {},
            new ProposeOperator(options));
    DataStream<TypeSetChange> links =
        candidates
            .keyBy(pair -> pair.a().id() + pair.b().id())
            .flatMap(new VerifyFunction(options))
            .name("verify")
            .uid("verify");
    SingleOutputStreamOperator<Change<Pair>> pairs =
        stage(
            "cluster",
            distinct.union(links).keyBy(TypeSetChange::typeSet),
            new TypeHint<>() {},
            new ClusterOperator(options));
    MiningGraph graph =
        new MiningGraph(
            typed.getSideOutput(TypeOperator.SENTENCES),
            pairs.getSideOutput(ClusterOperator.TEMPLATES),
            pairs,
            phrases(pairs, options),
            Stream.of(revised, typed, distinct)
                .<DataStream<Tally>>map(stage -> stage.getSideOutput(MiningOperator.TALLIES))
                .toList(),
            generations,
            null);
    return options.events() ? EventGraph.add(graph, articles, options) : graph;
  }

  /** Only the part of the graph that learns context vectors. */
  public static DataStream<Generation> learn(
      DataStream<Article> articles, GenerationFolder generationFolder) {
    // A pack serves both profiles, and only the paper's results rest on its exact counts.
    return cutGenerations(revise(articles, true, true), generationFolder);
  }

  private static SingleOutputStreamOperator<Change<SplitArticle>> revise(
      DataStream<Article> articles, boolean learning, boolean asPaper) {
    return stage(
        "revise",
        articles.keyBy(Article::id),
        new TypeHint<>() {},
        new ReviseOperator(learning, asPaper));
  }

  private static DataStream<Generation> cutGenerations(
      SingleOutputStreamOperator<?> revised, @Nullable GenerationFolder folder) {
    DataStream<ContextCounts> combined =
        stage(
            "combine-contexts",
            revised.getSideOutput(ReviseOperator.CONTEXTS),
            new TypeHint<>() {},
            new CombineContextsOperator());
    DataStream<ContextCounts> pruned =
        stage(
            "count-contexts",
            combined.keyBy(ContextCounts::word),
            new TypeHint<>() {},
            new CountContextsOperator());
    return stage(
            "cut-generation",
            pruned.global(),
            new TypeHint<Generation>() {},
            new CutGenerationOperator(folder))
        .forceNonParallel();
  }

  private static SingleOutputStreamOperator<Occurrence> type(
      DataStream<Change<Draft>> drafts, DataStream<Generation> generations, TypeOperator operator) {
    var byArticle = drafts.keyBy(Change::id, Types.STRING);
    // One keyed and one broadcast input, without the broadcast state that the public API demands.
    TwoInputTransformation<Change<Draft>, Generation, Occurrence> typing =
        new TwoInputTransformation<>(
            byArticle.getTransformation(),
            generations.broadcast().getTransformation(),
            "type",
            operator,
            TypeInformation.of(Occurrence.class),
            drafts.getExecutionEnvironment().getParallelism());
    typing.setStateKeySelectors(byArticle.getKeySelector(), null);
    typing.setStateKeyType(Types.STRING);
    drafts.getExecutionEnvironment().addOperator(typing);
    return new SingleOutputStreamOperator<Occurrence>(
        drafts.getExecutionEnvironment(), typing) {}.uid("type");
  }

  private static DataStream<Change<Phrase>> phrases(
      DataStream<Change<Pair>> pairs, MiningOptions options) {
    DataStream<Sighting> sightings =
        stage(
            "align",
            pairs.keyBy(Change::id, Types.STRING),
            new TypeHint<>() {},
            new AlignOperator(options));
    return stage(
        "count-phrases",
        sightings.keyBy(Sighting::id),
        new TypeHint<>() {},
        new CountPhrasesOperator());
  }

  static <I, O> SingleOutputStreamOperator<O> stage(
      String name, DataStream<I> input, TypeHint<O> type, OneInputStreamOperator<I, O> operator) {
    return input.transform(name, type.getTypeInfo(), operator).uid(name);
  }
}
