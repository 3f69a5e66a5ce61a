package dev.paramine.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.File;
import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A JobManager and TaskManagers as separate processes, from the jars of the Flink distribution in
 * {@code FLINK_HOME}. All is on loopback but Flink's Prometheus reporter, which has no such
 * setting.
 */
final class FlinkCluster {
  static final Path JOB_JAR =
      Path.of("../flink-job/target/paramine-job.jar").toAbsolutePath().normalize();

  private static final Path JAVA_BIN = Path.of(System.getProperty("java.home"), "bin");
  private static final Path HOME =
      Optional.ofNullable(System.getenv("FLINK_HOME"))
          .map(Path::of)
          .orElse(
              Path.of(
                  System.getenv()
                      .getOrDefault(
                          "PARAMINE_TOOLS", System.getProperty("user.home") + "/.cache/paramine"),
                  "flink",
                  "pyflink"));
  private static final String SESSION = "runtime.entrypoint.StandaloneSessionClusterEntrypoint";
  private static final Pattern REPORTER =
      Pattern.compile("PrometheusReporter HTTP server on port (\\d+)");

  /** Flink's scripts would work out the memory settings from a total. */
  private static final String SETTINGS =
      """
      jobmanager.rpc.address: 127.0.0.1
      jobmanager.bind-host: 127.0.0.1
      taskmanager.host: 127.0.0.1
      taskmanager.bind-host: 127.0.0.1
      rest.address: 127.0.0.1
      rest.bind-address: 127.0.0.1
      heartbeat.interval: 1s
      heartbeat.timeout: 30s
      slot.idle.timeout: 30s
      taskmanager.numberOfTaskSlots: 2
      taskmanager.cpu.cores: 2
      taskmanager.memory.task.heap.size: 1g
      taskmanager.memory.task.off-heap.size: 0b
      taskmanager.memory.framework.heap.size: 128m
      taskmanager.memory.framework.off-heap.size: 128m
      taskmanager.memory.network.min: 128m
      taskmanager.memory.network.max: 128m
      taskmanager.memory.managed.size: 512m
      taskmanager.memory.jvm-metaspace.size: 256m
      taskmanager.memory.jvm-overhead.min: 256m
      taskmanager.memory.jvm-overhead.max: 256m
      execution.checkpointing.interval: 500ms
      metrics.reporter.prometheus.factory.class: org.apache.flink.metrics.prometheus.PrometheusReporterFactory
      """;

  private static final String LOGGING =
      """
      rootLogger.level = info
      rootLogger.appenderRef.console.ref = console
      appender.console.type = Console
      appender.console.name = console
      appender.console.layout.type = PatternLayout
      appender.console.layout.pattern = %d{HH:mm:ss.SSS} %-5p %c{1} %m%n
      """;

  private final Programs programs;
  private final Path folder;
  private final List<String> jvmOptions;
  private int restPort = Programs.freePort();
  private final HttpClient http = HttpClient.newHttpClient();
  private final Map<String, Process> managers = new LinkedHashMap<>();

  /** Starts nothing yet. */
  FlinkCluster(Programs programs, Path folder) throws IOException {
    this(programs, folder, JobProcess.BRIEF);
  }

  /** The same with other options for its JVMs. */
  FlinkCluster(Programs programs, Path folder, List<String> jvmOptions) throws IOException {
    this.jvmOptions = jvmOptions;
    this.programs = programs;
    this.folder = Files.createDirectories(folder);
    Files.writeString(folder.resolve("log4j.properties"), LOGGING);
    Files.writeString(
        folder.resolve("config.yaml"),
        String.join(
            "\n",
            SETTINGS,
            "rest.port: " + restPort,
            "metrics.reporter.prometheus.port: 19249-19299",
            "jobmanager.rpc.port: " + Programs.freePort(),
            "execution.checkpointing.dir: file://" + folder.resolve("checkpoints"),
            "execution.checkpointing.savepoint-dir: file://" + folder.resolve("savepoints")));
  }

  static void skipWithoutFlink() {
    Programs.skipUnless(
        Files.isDirectory(HOME.resolve("lib")),
        "the job jar on a cluster, for want of a Flink 2.2 distribution in FLINK_HOME");
  }

  private ProcessBuilder java(List<String> options, String main, Object... arguments)
      throws IOException {
    ProcessBuilder program =
        Programs.command(
            JAVA_BIN.resolve("java"),
            jvmOptions,
            options,
            // As in the distribution's config.yaml.
            "--add-opens=java.base/java.lang=ALL-UNNAMED",
            "--add-opens=java.base/java.util=ALL-UNNAMED",
            "-XX:MaxMetaspaceSize=256m",
            "-Djava.io.tmpdir=" + Files.createDirectories(folder.resolve("tmp")),
            "-Dlog4j2.configurationFile=" + folder.resolve("log4j.properties").toUri(),
            "-cp",
            HOME.resolve("lib") + File.separator + "*",
            "org.apache.flink." + main,
            List.of(arguments));
    program.environment().put("FLINK_CONF_DIR", folder.toString());
    program.environment().put("FLINK_PLUGINS_DIR", HOME.resolve("plugins").toString());
    // Flink looks for usrlib beside this folder.
    program
        .environment()
        .put("FLINK_LIB_DIR", Files.createDirectories(folder.resolve("lib")).toString());
    return program.directory(folder.toFile());
  }

  private Process startManager(String name, List<String> options, String main, Object... arguments)
      throws IOException {
    Object[] all = Stream.concat(Stream.of("--configDir", folder), Stream.of(arguments)).toArray();
    managers.put(name, programs.start(name, java(options, main, all)));
    return managers.get(name);
  }

  Process startSession() throws IOException {
    return startManager("jobmanager", List.of("-Xmx512m"), SESSION);
  }

  /** Starts a ZooKeeper, through which the managers started from now on find their leader. */
  void startZooKeeper() throws Exception {
    int port = Programs.freePort();
    Path config =
        Files.write(
            folder.resolve("zoo.cfg"),
            List.of(
                "clientPortAddress=127.0.0.1",
                "clientPort=" + port,
                "admin.enableServer=false",
                "dataDir=" + folder.resolve("zookeeper")));
    programs.start(
        "zookeeper",
        JobProcess.java("-Xmx128m", "org.apache.zookeeper.server.ZooKeeperServerMain", config));
    Files.write(
        folder.resolve("config.yaml"),
        List.of(
            "",
            "high-availability.type: zookeeper",
            "high-availability.zookeeper.quorum: 127.0.0.1:" + port,
            "high-availability.zookeeper.client.session-timeout: 20s",
            "high-availability.storageDir: file://" + folder.resolve("recovery")),
        StandardOpenOption.APPEND);
    Await.until(() -> new Socket("127.0.0.1", port).close());
  }

  /** Starts a second JobManager once the first leads, and asks only that one from now on. */
  void startStandby() throws Exception {
    Await.until(() -> get("/overview"));
    restPort = Programs.freePort();
    startManager("standby", List.of("-Xmx512m"), SESSION, "-Drest.port=" + restPort);
    Await.until(() -> get("/overview"));
  }

  /** Where an application's jars are. */
  Path usrlib() throws IOException {
    return Files.createDirectories(folder.resolve("usrlib"));
  }

  /** As the image does it, with the jar in {@code usrlib}. */
  void startApplication(Object... arguments) throws IOException {
    Files.copy(JOB_JAR, usrlib().resolve("paramine-job.jar"));
    startManager(
        "jobmanager",
        List.of("-Xmx512m"),
        "container.entrypoint.StandaloneApplicationClusterEntryPoint",
        Stream.concat(
                Stream.of("--job-classname=dev.paramine.job.submit.ParamineJob"),
                Stream.of(arguments))
            .toArray());
  }

  /** It drops soft references at once, as it would when short of memory. */
  Process startTaskManager(Object... settings) throws IOException {
    return startManager(
        "taskmanager-" + managers.size(),
        List.of("-Xmx1152m", "-XX:MaxDirectMemorySize=256m", "-XX:SoftRefLRUPolicyMSPerMB=0"),
        "runtime.taskexecutor.TaskManagerRunner",
        settings);
  }

  /** Returns when all have joined. */
  List<Process> startTaskManagersOfOneSlot(int count) throws Exception {
    List<Process> started = new ArrayList<>();
    while (started.size() < count) {
      started.add(startTaskManager("-Dtaskmanager.numberOfTaskSlots=1"));
    }
    Await.until(() -> assertThat(json("/overview").path("slots-total").asInt()).isEqualTo(count));
    return started;
  }

  /** Mines files at parallelism 2, however long that takes. */
  void replay(List<?> arguments, Path out) throws Exception {
    String job =
        submit(
            List.of("--class", "dev.paramine.job.submit.ReplayJob", "--parallelism", 2),
            Stream.concat(arguments.stream(), Stream.of("--out", out)).toArray());
    while (json("/jobs/" + job + "/status").path("status").asText().matches("\\w+ING|CREATED")) {
      Thread.sleep(1_000);
    }
    awaitState(job, "FINISHED");
  }

  /** The {@code flink} command. */
  Run flink(Object... arguments) throws Exception {
    return programs.run(java(List.of("-Xmx512m"), "client.cli.CliFrontend", arguments));
  }

  /** Returns the job's id. */
  String submit(List<Object> flinksOptions, Object... jobsOptions) throws Exception {
    Await.until(() -> get("/overview"));
    Run run =
        flink(
            Stream.of(
                    List.of("run", "--detached"),
                    flinksOptions,
                    List.of(JOB_JAR),
                    List.of(jobsOptions))
                .flatMap(List::stream)
                .toArray());
    assertThat(run.out()).contains("submitted with JobID");
    return run.out().replaceAll("(?s).*submitted with JobID (\\w+).*", "$1");
  }

  /** Returns the savepoint. */
  String stop(String job) throws Exception {
    Run run = flink("stop", job);
    assertThat(run.out()).contains("Savepoint completed");
    return run.out().replaceAll("(?s).*Savepoint completed. Path: ([^\\r\\n]+).*", "$1");
  }

  void cancel(String job) throws Exception {
    send(
        HttpRequest.newBuilder(rest("/jobs/" + job))
            .method("PATCH", HttpRequest.BodyPublishers.noBody()));
    awaitState(job, "CANCELED");
  }

  void awaitState(String job, String state) throws Exception {
    Await.until(
        () ->
            assertThat(json("/jobs/" + job + "/status").path("status").asText())
                .as("%s", get("/jobs/" + job + "/exceptions"))
                .isEqualTo(state));
  }

  /** Waits for a checkpoint that is taken from now on. */
  void awaitCheckpoint(String job) throws Exception {
    long now = System.currentTimeMillis();
    Await.until(
        () ->
            assertThat(
                    json("/jobs/" + job + "/checkpoints")
                        .at("/latest/completed/trigger_timestamp")
                        .asLong())
                .as("%s", get("/jobs/" + job + "/exceptions"))
                .isGreaterThan(now));
  }

  JsonNode json(String path) throws Exception {
    return new ObjectMapper().readTree(get(path));
  }

  String get(String path) throws Exception {
    return send(HttpRequest.newBuilder(rest(path)));
  }

  /** What Flink's dashboard can show of a job and its cluster, besides the logs. */
  String dashboard(String job) throws Exception {
    StringBuilder shown =
        new StringBuilder(get("/jobmanager/config") + get("/jobmanager/environment"));
    for (String page :
        List.of(
            "", "/config", "/plan", "/exceptions", "/jobmanager/config", "/checkpoints/config")) {
      shown.append(get("/jobs/" + job + page));
    }
    return shown.toString();
  }

  /** The samples that Prometheus would get from all living managers. */
  List<String> scrape() throws Exception {
    List<String> samples = new ArrayList<>();
    for (Map.Entry<String, Process> manager : managers.entrySet()) {
      Matcher port = REPORTER.matcher(Files.readString(programs.log(manager.getKey()), ISO_8859_1));
      if (manager.getValue().isAlive() && port.find()) {
        send(HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + port.group(1) + "/metrics")))
            .lines()
            .filter(line -> !line.startsWith("#"))
            .forEach(samples::add);
      }
    }
    return samples;
  }

  /** How many jobs' classes a TaskManager holds after a full collection. */
  long loadedJobs(Process taskManager) throws Exception {
    programs.succeeding(Programs.command(JAVA_BIN.resolve("jcmd"), taskManager.pid(), "GC.run"));
    return programs
        .succeeding(
            Programs.command(JAVA_BIN.resolve("jcmd"), taskManager.pid(), "VM.classloader_stats"))
        .lines()
        .filter(line -> line.endsWith("ChildFirstClassLoader"))
        .count();
  }

  private URI rest(String path) {
    return URI.create("http://127.0.0.1:" + restPort + path);
  }

  private String send(HttpRequest.Builder request) throws Exception {
    HttpResponse<String> response =
        http.send(
            request.timeout(Deployment.PATIENCE).build(), HttpResponse.BodyHandlers.ofString());
    assertThat(response.statusCode()).as(response.body()).isBetween(200, 299);
    return response.body();
  }
}
