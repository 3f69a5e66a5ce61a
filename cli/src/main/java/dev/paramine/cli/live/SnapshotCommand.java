package dev.paramine.cli.live;

import dev.paramine.cli.common.ExitStatus;
import dev.paramine.cli.common.ResultReport;
import dev.paramine.cli.common.Root;
import dev.paramine.core.store.files.Scratch;
import dev.paramine.job.kafka.ArticleRecords;
import dev.paramine.job.kafka.Connection;
import dev.paramine.job.kafka.KafkaCluster;
import dev.paramine.job.kafka.TopicNeed;
import dev.paramine.job.kafka.TopicReader;
import dev.paramine.job.options.KafkaFlags;
import dev.paramine.job.results.ResultWriter;
import dev.paramine.local.embedded.Interruption;
import dev.paramine.local.live.Requests;
import dev.paramine.local.live.ResultRecords;
import dev.paramine.local.results.ResultFolder;
import dev.paramine.schemas.ClusteredTemplate;
import dev.paramine.schemas.EventPair;
import dev.paramine.schemas.Pair;
import dev.paramine.schemas.Phrase;
import dev.paramine.schemas.Rejection;
import dev.paramine.schemas.Sentence;
import dev.paramine.schemas.Status;
import dev.paramine.schemas.Summary;
import dev.paramine.schemas.Topics;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.KafkaException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParentCommand;
import picocli.CommandLine.Spec;

/** {@code paramine snapshot}. */
@Command(
    name = "snapshot",
    description =
        "Waits until all that was fed is committed, then folds the topics into a result folder.")
public final class SnapshotCommand implements Callable<Integer> {
  @Spec private CommandSpec command;
  @ParentCommand private Root paramine;

  @Option(
      names = "--out",
      required = true,
      paramLabel = "DIR",
      description = "The result folder. An earlier result there is replaced.")
  private Path out;

  @Option(
      names = "--refresh",
      description = "Cut a generation first, so that the result equals that of `replay`.")
  private boolean refresh;

  @Mixin private Patience patience;
  @Mixin private KafkaFlags kafka;

  @Override
  public Integer call() throws Exception {
    Duration timeout = patience.get();
    ResultFolder folder = ResultFolder.at(out);
    Connection connection = kafka.connection().waiting(timeout);
    List<String> topics = TopicNeed.of(connection.topics()).stream().map(TopicNeed::name).toList();
    try (KafkaCluster cluster = patience.reach(connection);
        BrokerWatch watch = new BrokerWatch(cluster, topics, command.commandLine().getErr())) {
      Summary summary = take(connection, watch, folder);
      new ResultReport(command.commandLine().getOut(), summary, folder).print();
    }
    return ExitStatus.DONE;
  }

  private Summary take(Connection connection, BrokerWatch watch, ResultFolder folder)
      throws Exception {
    Map<String, String> ids = watch.ids();
    Interruption interruption = paramine.interruption().watch();
    Status status =
        Requests.drain(
            connection, refresh, patience.get(), interruption, command.commandLine().getErr());
    try (Scratch scratch = Scratch.create();
        ResultWriter result = new ResultWriter(scratch.path());
        TopicReader reader =
            new TopicReader(
                connection, connection.withEvents(status.options().events()).topics().results())) {
      Map<String, Rejection> rejections = new HashMap<>();
      reader.readTo(
          reader.highWatermarks(),
          patience.get(),
          () -> {
            interruption.check();
            checkSame(ids, watch.ids());
          },
          record -> fold(record, connection.topics(), result, rejections));
      checkSame(ids, watch.ask());
      rejections.values().stream()
          .sorted(Comparator.comparing(Rejection::where, ArticleRecords.BY_PLACE))
          .forEach(result::rejection);
      status.counts().forEach(result::add);
      return folder.put(
          result, status.options(), status.fingerprints(), status.files(), interruption);
    }
  }

  private static void checkSame(Map<String, String> before, Map<String, String> now) {
    before.forEach(
        (topic, id) -> {
          if (!id.equals(now.get(topic))) {
            throw new KafkaException(
                "the topic "
                    + topic
                    + " was deleted or made anew during the snapshot; nothing was written, so take it again");
          }
        });
  }

  private void fold(
      ConsumerRecord<byte[], byte[]> record,
      Topics topics,
      ResultWriter result,
      Map<String, Rejection> rejections) {
    ResultRecords records = new ResultRecords(command.commandLine().getErr());
    if (record.topic().equals(topics.sentences())) {
      records.parse(record, Sentence.class).ifPresent(result::sentence);
    } else if (record.topic().equals(topics.templates())) {
      records.parse(record, ClusteredTemplate.class).ifPresent(result::template);
    } else if (record.topic().equals(topics.pairs())) {
      records.parse(record, Pair.class).ifPresent(result::pair);
    } else if (record.topic().equals(topics.phrases())) {
      records.parse(record, Phrase.class).ifPresent(result::phrase);
    } else if (record.topic().equals(topics.events())) {
      records.parse(record, EventPair.class).ifPresent(result::event);
    } else if (record.topic().equals(topics.rejected())) {
      records
          .parse(record, Rejection.class)
          .ifPresent(change -> rejections.compute(change.id(), (id, old) -> change.value()));
    }
  }
}
