package dev.paramine.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.paramine.job.kafka.ArticleRecords;
import dev.paramine.job.kafka.Connection;
import dev.paramine.job.kafka.TopicReader;
import dev.paramine.local.embedded.EmbeddedBroker;
import dev.paramine.schemas.Article;
import dev.paramine.schemas.InvalidArticleException;
import dev.paramine.schemas.Topics;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.NewPartitions;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.apache.kafka.common.serialization.StringSerializer;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The reader behind the job, {@code serve} and the other commands, on a topic made by hand. */
class TopicReaderTest {
  private static final int HEAP_MB = 128;
  private static final byte[] TEXT = "{\"text\": \"Rain fell.\"}".getBytes(UTF_8);

  private static EmbeddedBroker broker;

  private Deployment live;
  private String topic;

  @BeforeAll
  static void startBroker(@TempDir Path log) throws IOException {
    broker = new EmbeddedBroker(log.resolve("kafka"), 0, Map.of());
  }

  @AfterAll
  static void stopBroker() {
    broker.close();
  }

  @BeforeEach
  void createTopic(@TempDir Path folder) throws Exception {
    live = Deployment.on(broker, folder);
    topic = live.topics().articles();
    try (Admin admin = Admin.create(live.connection().client())) {
      admin.createTopics(List.of(new NewTopic(topic, 2, (short) 1))).all().get();
    }
  }

  private void send(int partition, String key, byte[] value) throws Exception {
    int room = value.length + (1 << 20);
    try (var producer =
        new KafkaProducer<>(
            live.connection()
                .with("compression.type", "zstd")
                .with("max.request.size", room)
                .with("buffer.memory", room)
                .producer(),
            new StringSerializer(),
            new ByteArraySerializer())) {
      producer.send(new ProducerRecord<>(topic, partition, key, value)).get();
    }
  }

  /** Prints what each record of the articles topic means. Takes the brokers and the prefix. */
  public static void main(String[] args) {
    Connection connection = new Connection(args[0], new Topics(args[1]), Map.of());
    try (TopicReader reader =
        new TopicReader(connection, List.of(connection.topics().articles()))) {
      reader.readTo(
          reader.committedEnds(),
          Deployment.PATIENCE,
          () -> {},
          record -> {
            try {
              System.out.println(ArticleRecords.parse(record).id());
            } catch (InvalidArticleException e) {
              System.out.println(record.offset() + " " + e.fault());
            }
          });
    }
  }

  @Test
  void aRecordThatUnpacksPastTheHeapCostsOnlyItself() throws Exception {
    send(0, "beside", TEXT);
    send(1, "before", TEXT);
    send(1, "huge", new byte[(HEAP_MB + 1) << 20]);
    send(1, "after", TEXT);

    Process small =
        JobProcess.jvm(
                List.of("-Xmx" + HEAP_MB + "m"),
                getClass().getName(),
                broker.address(),
                live.topics().prefix())
            .redirectErrorStream(true)
            .start();

    assertThat(small.inputReader(UTF_8).lines().toList())
        .containsExactlyInAnyOrder("beside", "before", "1 LIMIT", "after");
  }

  @Test
  void followsAnAddedPartition() throws Exception {
    try (TopicReader reader = new TopicReader(live.connection(), List.of(topic));
        Admin admin = Admin.create(live.connection().client())) {
      admin.createPartitions(Map.of(topic, NewPartitions.increaseTo(3))).all().get();
      send(2, "added", TEXT);

      List<Article> read = new ArrayList<>();
      Await.until(
          () -> {
            for (var record : reader.poll()) {
              read.add(ArticleRecords.parse(record));
            }
            assertThat(read).containsExactly(Article.of("added", "Rain fell."));
          });
    }
  }

  @Test
  void tellsOfOffsetsThatExpiredBeforeTheyWereRead() throws Exception {
    for (String key : List.of("read", "lost", "lost too")) {
      send(0, key, TEXT);
    }
    live.expireArticles();
    send(0, "kept", TEXT);
    TopicPartition partition = new TopicPartition(topic, 0);
    List<TopicReader.Expired> expired = new ArrayList<>();
    List<Long> offsets = new ArrayList<>();

    try (TopicReader reader = TopicReader.ofJob(live.connection(), List.of(topic), expired::add)) {
      reader.seek(Map.of(partition, 1L));
      reader.readTo(
          reader.committedEnds(), Deployment.PATIENCE, () -> {}, one -> offsets.add(one.offset()));
    }

    assertThat(expired).containsExactly(new TopicReader.Expired(partition, 1, 3));
    assertThat(offsets).containsExactly(3L);
  }
}
