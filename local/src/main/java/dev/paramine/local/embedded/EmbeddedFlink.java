package dev.paramine.local.embedded;

import dev.paramine.core.store.files.Disk;
import dev.paramine.core.store.files.NativeCode;
import dev.paramine.job.MiningGraph;
import dev.paramine.schemas.Article;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.apache.flink.api.common.JobID;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.configuration.CoreOptions;
import org.apache.flink.configuration.JobManagerOptions;
import org.apache.flink.configuration.MemorySize;
import org.apache.flink.configuration.NettyShuffleEnvironmentOptions;
import org.apache.flink.configuration.RestOptions;
import org.apache.flink.configuration.TaskManagerOptions;
import org.apache.flink.configuration.WebOptions;
import org.apache.flink.runtime.jobgraph.JobGraph;
import org.apache.flink.runtime.jobgraph.SavepointRestoreSettings;
import org.apache.flink.runtime.jobmaster.JobResult;
import org.apache.flink.runtime.minicluster.MiniCluster;
import org.apache.flink.runtime.minicluster.MiniClusterConfiguration;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.jspecify.annotations.Nullable;

/** One job on a Flink cluster in this JVM, which listens on loopback only. */
public final class EmbeddedFlink implements AutoCloseable {
  private static final String LOOPBACK = "127.0.0.1";
  private static final int STOP_SECONDS = 15;

  /** Flink unpacks RocksDB, and its own library for remote calls. */
  private static final int UNPACKED_MEGABYTES = 35;

  private final Path scratch;
  private final StreamExecutionEnvironment environment;
  private final MiniCluster cluster;
  private final List<Handle<?>> handles = new ArrayList<>();

  /** Prepares a cluster that keeps its state under {@code scratch}, with further settings. */
  public EmbeddedFlink(int parallelism, Path scratch, Configuration further) {
    this.scratch = scratch;
    Configuration settings = settings(parallelism, scratch);
    settings.addAll(further);
    environment = new StreamExecutionEnvironment(settings);
    cluster =
        new MiniCluster(
            new MiniClusterConfiguration.Builder()
                .setConfiguration(settings)
                .setNumSlotsPerTaskManager(parallelism)
                .build());
  }

  /** {@link MiningGraph#stageByStage}, with the few buffers that it needs. */
  public static Configuration stageByStage(int parallelism) {
    MemorySize network = segment(parallelism).multiply(512 + 16 * parallelism * (parallelism + 12));
    return MiningGraph.stageByStage()
        .set(NettyShuffleEnvironmentOptions.NETWORK_SORT_SHUFFLE_MIN_BUFFERS, 16)
        .set(TaskManagerOptions.NETWORK_MEMORY_MIN, network)
        .set(TaskManagerOptions.NETWORK_MEMORY_MAX, network);
  }

  private static MemorySize segment(int parallelism) {
    return MemorySize.parse(parallelism > 8 ? "8kb" : "32kb");
  }

  private static Configuration settings(int parallelism, Path scratch) {
    // Each of the graph's shuffles needs about three buffers for each pair of subtasks.
    MemorySize segment = segment(parallelism);
    MemorySize network = segment.multiply(512 + 16 * parallelism * (3 * parallelism + 16));
    return MiningGraph.configuration()
        .set(CoreOptions.DEFAULT_PARALLELISM, parallelism)
        .set(CoreOptions.TMP_DIRS, scratch.toString())
        .set(WebOptions.TMP_DIR, scratch.toString())
        .set(
            TaskManagerOptions.MANAGED_MEMORY_SIZE,
            MemorySize.ofMebiBytes(Math.max(512, 64 * parallelism)))
        .set(TaskManagerOptions.MEMORY_SEGMENT_SIZE, segment)
        .set(TaskManagerOptions.NETWORK_MEMORY_MIN, network)
        .set(TaskManagerOptions.NETWORK_MEMORY_MAX, network)
        .set(RestOptions.ADDRESS, LOOPBACK)
        .set(RestOptions.BIND_ADDRESS, LOOPBACK)
        .set(RestOptions.BIND_PORT, "0")
        .set(WebOptions.SUBMIT_ENABLE, false)
        .set(JobManagerOptions.ADDRESS, LOOPBACK)
        .set(JobManagerOptions.BIND_HOST, LOOPBACK)
        .set(TaskManagerOptions.HOST, LOOPBACK)
        .set(TaskManagerOptions.BIND_HOST, LOOPBACK);
  }

  /** The articles that a supplier gives until it returns null, in order. */
  public DataStream<Article> read(Callable<@Nullable Article> articles) {
    return environment
        .fromSource(
            new LocalSource(handle(articles)),
            WatermarkStrategy.noWatermarks(),
            "read",
            TypeInformation.of(Article.class))
        .uid("read")
        .setParallelism(1);
  }

  /** Sends a stream to a thread-safe consumer. Records with one key keep their order. */
  public <T> void write(String name, DataStream<T> stream, Consumer<T> consumer) {
    stream
        .sinkTo(new LocalSink<>(handle(consumer)))
        .name(name)
        .uid("write-" + name)
        .setParallelism(stream.getParallelism());
  }

  /** For building the job. */
  public StreamExecutionEnvironment environment() {
    return environment;
  }

  /** For following a submitted job. */
  public MiniCluster cluster() {
    return cluster;
  }

  /** Starts the cluster and the job. */
  public JobID submit(SavepointRestoreSettings restore) throws Exception {
    JobGraph job = environment.getStreamGraph().getJobGraph();
    job.setSavepointRestoreSettings(restore);
    NativeCode.checkFolder(scratch, UNPACKED_MEGABYTES);
    Codecs.load();
    cluster.start();
    return cluster.submitJob(job).get().getJobID();
  }

  /** Runs the job to its end, or until the user interrupts it. */
  public void run(Interruption interruption) throws Exception {
    try {
      JobID job = submit(SavepointRestoreSettings.none());
      CompletableFuture<JobResult> result = cluster.requestJobResult(job);
      interruption.await(result);
      interruption.check();
      result.get().toJobExecutionResult(getClass().getClassLoader());
    } catch (Exception e) {
      throw Disk.isFull(e) ? Disk.failure(scratch, e) : e;
    }
  }

  private <T> Handle<T> handle(T object) {
    Handle<T> handle = Handle.to(object);
    handles.add(handle);
    return handle;
  }

  /** Waits only so long: a task can be deep in one large article, or waiting for a broker. */
  @Override
  public void close() {
    cluster
        .closeAsync()
        .completeOnTimeout(null, STOP_SECONDS, TimeUnit.SECONDS)
        .exceptionally(failure -> null)
        .join();
    handles.forEach(Handle::release);
  }
}
