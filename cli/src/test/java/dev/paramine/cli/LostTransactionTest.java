package dev.paramine.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.paramine.local.embedded.EmbeddedBroker;
import dev.paramine.local.embedded.Interruption;
import dev.paramine.schemas.Article;
import dev.paramine.schemas.Status;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.consumer.ConsumerInterceptor;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.clients.producer.ProducerInterceptor;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.clients.producer.RecordMetadata;
import org.apache.kafka.common.TopicPartition;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A real broker times out a transaction that a checkpoint already counts as written. */
class LostTransactionTest {
  private static final int TIMEOUT_MILLIS = 5_000;

  /**
   * Once armed, freezes the sink between the last write of a retraction's transaction and its
   * commit.
   */
  public static final class Outage
      implements ProducerInterceptor<byte[], byte[]>, ConsumerInterceptor<byte[], byte[]> {
    static final AtomicBoolean ARMED = new AtomicBoolean();
    private volatile boolean doomed;

    @Override
    public ProducerRecord<byte[], byte[]> onSend(ProducerRecord<byte[], byte[]> record) {
      doomed |=
          record.topic().endsWith(".pairs") && record.value() == null && ARMED.getAndSet(false);
      return record;
    }

    @Override
    public void onAcknowledgement(RecordMetadata metadata, Exception failure) {
      if (doomed && metadata.topic().endsWith(".status")) {
        doomed = false;
        new Interruption().pause(Duration.ofMillis(TIMEOUT_MILLIS + 2_000));
      }
    }

    @Override
    public ConsumerRecords<byte[], byte[]> onConsume(ConsumerRecords<byte[], byte[]> records) {
      return records;
    }

    @Override
    public void onCommit(Map<TopicPartition, OffsetAndMetadata> offsets) {}

    @Override
    public void configure(Map<String, ?> settings) {}

    @Override
    public void close() {}
  }

  @Test
  void theLossIsNoticedOnAQuietTopicAndRepairedTombstonesIncluded(@TempDir Path folder)
      throws Exception {
    try (EmbeddedBroker broker =
        new EmbeddedBroker(
            folder.resolve("kafka"),
            0,
            Map.of("transaction.abort.timed.out.transaction.cleanup.interval.ms", "200"))) {
      Deployment live = Deployment.on(broker, folder);
      Deployment fragile =
          live.configured(
              Map.of(
                  "interceptor.classes",
                  Outage.class.getName(),
                  "transaction.timeout.ms",
                  String.valueOf(TIMEOUT_MILLIS)));
      List<Article> history =
          List.of(
              Article.of("a", "Ohio has 12 large lakes. Ohio is split into 88 counties."),
              Article.of("b", "Utah has 5 big lakes."),
              Article.of("b", "Utah is divided into 29 counties."));
      try (Background job = fragile.start("--parallelism", 1)) {
        live.feed(history.subList(0, 2));
        assertThat(live.snapshot().resolve("pairs.jsonl")).content().contains("lakes");

        Outage.ARMED.set(true);
        live.feed(history.subList(2, 3));
        job.awaitErr("repairing");
        assertThat(live.snapshot().resolve("pairs.jsonl"))
            .content()
            .contains("counties")
            .doesNotContain("lakes");
        live.assertEqualsReplay(live.snapshot("--refresh"), history);
        live.assertEveryRecordIsAChange();
      }
    }
  }

  @Test
  @LongFault
  void aSavepointCarriesOnAfterTheBrokerHasForgottenItsTransaction(@TempDir Path folder)
      throws Exception {
    Path savepoint;
    try (EmbeddedBroker broker = new EmbeddedBroker(folder.resolve("kafka"), 0, Map.of())) {
      Deployment live = StoredJob.deployment(broker, folder);
      live.feed(StoredJob.ARTICLES);
      // With no checkpoint before it, this savepoint holds the job's first transaction.
      try (SavepointJob job = new SavepointJob(live, null, 1, Duration.ofDays(365))) {
        Await.until(
            () -> assertThat(folder.resolve("generations")).isDirectoryContaining("glob:**.pack"));
        savepoint = job.stop(folder);
      }
    }
    Map<String, String> forgetful =
        Map.of(
            "transactional.id.expiration.ms", "1",
            "transaction.remove.expired.transaction.cleanup.interval.ms", "200");
    try (EmbeddedBroker broker = new EmbeddedBroker(folder.resolve("kafka"), 0, forgetful);
        Admin admin = Admin.create(StoredJob.deployment(broker, folder).connection().client())) {
      Await.until(() -> assertThat(admin.listTransactions().all().get()).isEmpty());
    }

    try (EmbeddedBroker broker = new EmbeddedBroker(folder.resolve("kafka"), 0, Map.of())) {
      Deployment live = StoredJob.deployment(broker, folder);
      try (SavepointJob job = new SavepointJob(live, savepoint, 1, StoredJob.CHECKPOINTS)) {
        assertThat(live.snapshot().resolve("pairs.jsonl")).content().contains("is split into");
      }
      assertThat(live.statuses().stream().map(Status::job).distinct()).hasSize(1);
    }
  }
}
