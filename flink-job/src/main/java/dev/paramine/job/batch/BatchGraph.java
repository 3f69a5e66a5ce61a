package dev.paramine.job.batch;

import dev.paramine.core.mining.MiningOptions;
import dev.paramine.core.store.packs.Locations;
import dev.paramine.core.store.state.Change;
import dev.paramine.job.FlinkFiles;
import dev.paramine.job.GenerationFolder;
import dev.paramine.job.MiningGraph;
import dev.paramine.job.results.Line;
import dev.paramine.schemas.Article;
import java.io.IOException;
import org.apache.flink.api.common.functions.MapFunction;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.core.fs.FileStatus;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.datastream.SingleOutputStreamOperator;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.functions.ProcessFunction;
import org.apache.flink.util.Collector;
import org.apache.flink.util.OutputTag;

/** The mining graph between files of articles and a result folder. */
public final class BatchGraph {
  private static final TypeInformation<Product> PRODUCT = TypeInformation.of(Product.class);
  private static final OutputTag<Product> REJECTED = new OutputTag<>("rejected", PRODUCT);

  private BatchGraph() {}

  /** Reads all files on one subtask, which keeps an article's revisions in order. */
  private static final class Read extends ProcessFunction<Long, Article> {
    private static final long serialVersionUID = 1L;

    private final ArticleFiles files;

    Read(ArticleFiles files) {
      this.files = files;
    }

    @Override
    public void processElement(Long start, Context context, Collector<Article> out)
        throws IOException {
      files.read(out::collect, bad -> context.output(REJECTED, new Product(null, null, bad, null)));
    }
  }

  /**
   * Adds the job to an environment.
   *
   * @param out the result's folder, which must be new or empty
   */
  public static void build(
      StreamExecutionEnvironment environment, ArticleFiles files, MiningOptions options, String out)
      throws IOException {
    String place = Locations.absolute(out);
    checkEmpty(place);
    GenerationFolder generations = new GenerationFolder(place).resolve(".generations");
    SingleOutputStreamOperator<Article> articles =
        environment
            .fromSequence(0, 0)
            .name("start")
            .uid("start")
            .setParallelism(1)
            .process(new Read(files))
            .name("read")
            .uid("read")
            .setParallelism(1);
    MiningGraph graph = MiningGraph.mine(articles, options, generations);
    DataStream<Product> all =
        articles
            .getSideOutput(REJECTED)
            .union(
                products(
                    "generations", graph.generations(), one -> new Product(null, null, null, one)));
    for (var file : graph.byFile().entrySet()) {
      all = all.union(lines(file.getKey(), file.getValue()));
    }
    for (int i = 0; i < graph.tallies().size(); i++) {
      all =
          all.union(
              products(
                  "tallies-" + i,
                  graph.tallies().get(i),
                  one -> new Product(null, one, null, null)));
    }
    all.global()
        .transform("write", Types.VOID, new WriteOperator(options, place, generations))
        .uid("write")
        .forceNonParallel();
  }

  private static void checkEmpty(String place) throws IOException {
    var folder = FlinkFiles.path(place);
    if (!folder.getFileSystem().exists(folder)) {
      return;
    }
    FileStatus[] entries = folder.getFileSystem().listStatus(folder);
    if (entries == null || entries.length > 0) {
      throw new IOException(place + ": is not an empty folder; choose another --out");
    }
  }

  private static <C extends Change<? extends Record>> DataStream<Product> lines(
      String file, DataStream<C> changes) {
    return products(file, changes, change -> new Product(Line.of(file, change), null, null, null));
  }

  /** Chained to its stage, so that the changes of one id stay in order. */
  private static <T> DataStream<Product> products(
      String name, DataStream<T> stream, MapFunction<T, Product> wrap) {
    return stream
        .map(wrap, PRODUCT)
        .name(name)
        .uid("write-" + name)
        .setParallelism(stream.getParallelism());
  }
}
