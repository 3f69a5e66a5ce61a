package dev.paramine.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.paramine.core.oracle.Articles;
import dev.paramine.core.oracle.Folded;
import dev.paramine.core.results.ResultFiles;
import dev.paramine.core.store.state.Change;
import dev.paramine.job.kafka.Connection;
import dev.paramine.job.kafka.TopicReader;
import dev.paramine.local.embedded.EmbeddedBroker;
import dev.paramine.schemas.Article;
import dev.paramine.schemas.Json;
import dev.paramine.schemas.Status;
import dev.paramine.schemas.Topics;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.AlterConfigOp;
import org.apache.kafka.clients.admin.ConfigEntry;
import org.apache.kafka.clients.admin.RecordsToDelete;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.config.ConfigResource;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.apache.kafka.common.serialization.StringSerializer;

/** One topic prefix on a broker, as a test drives and reads it. */
record Deployment(Connection connection, Path folder, List<Object> flags) {
  static final Duration PATIENCE = Duration.ofMinutes(2);
  static final List<String> RESULT_FILES =
      List.of("sentences.jsonl", "templates.jsonl", "pairs.jsonl", "phrases.jsonl");

  static Deployment on(EmbeddedBroker broker, Path folder) {
    return at(broker.address(), folder);
  }

  static Deployment at(String address, Path folder) {
    return new Deployment(
        new Connection(address, new Topics("test-" + UUID.randomUUID()), Map.of()),
        folder,
        List.of());
  }

  /** The same topics, with client properties for every command. */
  Deployment configured(Map<String, String> settings) throws IOException {
    Path file = folder.resolve(UUID.randomUUID() + ".properties");
    Properties properties = new Properties();
    properties.putAll(settings);
    try (Writer out = Files.newBufferedWriter(file)) {
      properties.store(out, null);
    }
    return new Deployment(
        new Connection(connection.bootstrapServers(), topics(), settings),
        folder,
        List.of("--kafka-config", file));
  }

  Topics topics() {
    return connection.topics();
  }

  Object[] command(Object... arguments) {
    return Stream.of(
            List.of(arguments),
            flags,
            List.of(
                "--bootstrap-servers",
                connection.bootstrapServers(),
                "--topic-prefix",
                topics().prefix()))
        .flatMap(List::stream)
        .toArray();
  }

  Background start(Object... options) throws InterruptedException {
    return new Background(
            command(
                Stream.concat(
                        Stream.of("run", "--data", folder.resolve("data")), Stream.of(options))
                    .toArray()))
        .awaitOut("ready");
  }

  void feed(List<Article> articles) throws IOException {
    Run.succeeding(
        command(
            "feed", Run.jsonLines(folder.resolve("feed.jsonl"), articles), "--same-id", "replace"));
  }

  Path snapshot(Object... options) {
    Path out = folder.resolve("snapshot");
    Run.succeeding(
        command(Stream.concat(Stream.of("snapshot", "--out", out), Stream.of(options)).toArray()));
    return out;
  }

  /** Checks a snapshot against a replay of the articles that a history leaves. */
  void assertEqualsReplay(Path snapshot, List<Article> history, Object... options)
      throws IOException {
    Path out = folder.resolve("replay");
    Path input = Run.jsonLines(folder.resolve("surviving.jsonl"), Articles.surviving(history));
    Run.succeeding(
        Stream.concat(Stream.of("replay", input, "--out", out), Stream.of(options)).toArray());
    assertThat(out.resolve("pairs.jsonl")).isNotEmptyFile();
    for (String name : RESULT_FILES) {
      assertThat(Files.mismatch(snapshot.resolve(name), out.resolve(name)))
          .as("first differing byte of %s", name)
          .isEqualTo(-1);
    }
    // Only the snapshot has met the bad records.
    assertThat(ResultFiles.in(snapshot).summary())
        .usingRecursiveComparison()
        .ignoringFields("rejected")
        .isEqualTo(ResultFiles.in(out).summary());
  }

  /** A topic's committed records, with a tombstone as a retraction. */
  List<Change<String>> read(String topic) {
    List<Change<String>> changes = new ArrayList<>();
    try (TopicReader reader = new TopicReader(connection, List.of(topic))) {
      reader.readTo(
          reader.committedEnds(),
          PATIENCE,
          () -> {},
          record -> {
            assertThat(record.headers().lastHeader(Topics.VERSION_HEADER).value())
                .asString()
                .isEqualTo("1");
            changes.add(
                new Change<>(
                    new String(record.key(), UTF_8),
                    record.value() == null ? null : new String(record.value(), UTF_8)));
          });
    }
    return changes;
  }

  List<Status> statuses() throws IOException {
    List<Status> statuses = new ArrayList<>();
    for (Change<String> record : read(topics().status())) {
      statuses.add(Json.read(record.value(), Status.class));
    }
    return statuses;
  }

  /** Checks that no record repeats its key's last value or retracts what is not there. */
  int assertEveryRecordIsAChange() {
    int records = 0;
    for (String topic : topics().results()) {
      List<Change<String>> changes = read(topic);
      changes.forEach(new Folded<String>()::accept);
      records += changes.size();
    }
    return records;
  }

  /** The same for old topics, where compaction may have left a retraction as its key's first. */
  void assertEveryLaterRecordIsAChange() {
    for (String topic : topics().results()) {
      Set<String> keys = new HashSet<>();
      Folded<String> folded = new Folded<>();
      for (Change<String> change : read(topic)) {
        if (!keys.add(change.id()) || change.value() != null) {
          folded.accept(change);
        }
      }
    }
  }

  /** Has the broker delete all that the articles topic holds, as its retention would. */
  void expireArticles() throws Exception {
    try (Admin admin = Admin.create(connection.client());
        TopicReader reader = new TopicReader(connection, List.of(topics().articles()))) {
      admin
          .incrementalAlterConfigs(
              Map.of(
                  new ConfigResource(ConfigResource.Type.TOPIC, topics().articles()),
                  List.of(
                      new AlterConfigOp(
                          new ConfigEntry("cleanup.policy", "compact,delete"),
                          AlterConfigOp.OpType.SET))))
          .all()
          .get();
      Map<TopicPartition, RecordsToDelete> all = new HashMap<>();
      reader.committedEnds().forEach((at, end) -> all.put(at, RecordsToDelete.beforeOffset(end)));
      Await.until(() -> assertThat(admin.deleteRecords(all).all()).succeedsWithin(PATIENCE));
    }
  }

  /** Writes to a topic as another program would. */
  void produce(String topic, String key, byte[] value) throws Exception {
    try (var producer =
        new KafkaProducer<>(
            connection.with(ProducerConfig.MAX_REQUEST_SIZE_CONFIG, 16 << 20).producer(),
            new StringSerializer(),
            new ByteArraySerializer())) {
      producer.send(new ProducerRecord<>(topic, key, value)).get();
    }
  }
}
