package dev.paramine.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.paramine.cli.embedded.Interruption;
import dev.paramine.cli.embedded.Scratch;
import dev.paramine.cli.live.Requests;
import dev.paramine.cli.results.ResultFolder;
import dev.paramine.cli.results.ResultWriter;
import dev.paramine.core.state.Change;
import dev.paramine.job.kafka.ArticleRecords;
import dev.paramine.job.kafka.Connection;
import dev.paramine.job.kafka.TopicReader;
import dev.paramine.schemas.ClusteredTemplate;
import dev.paramine.schemas.Pair;
import dev.paramine.schemas.RecordSerde;
import dev.paramine.schemas.Rejection;
import dev.paramine.schemas.Sentence;
import dev.paramine.schemas.Status;
import dev.paramine.schemas.Summary;
import dev.paramine.schemas.Topics;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.HashMap;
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
final class SnapshotCommand implements Callable<Integer> {
  @Spec private CommandSpec command;
  @ParentCommand private Paramine paramine;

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
    Connection connection = kafka.reached();
    Interruption interruption = paramine.interruption().watch();
    Status status =
        Requests.drain(connection, refresh, timeout, interruption, command.commandLine().getErr());
    Summary summary;
    try (Scratch scratch = Scratch.create();
        ResultWriter result = new ResultWriter(scratch.path());
        TopicReader reader = new TopicReader(connection, connection.topics().results())) {
      Map<String, Rejection> rejections = new HashMap<>();
      reader.readTo(
          reader.highWatermarks(),
          timeout,
          interruption::check,
          record -> fold(record, connection.topics(), result, rejections));
      rejections.values().stream()
          .sorted(Comparator.comparing(Rejection::where, ArticleRecords.BY_PLACE))
          .forEach(result::rejection);
      status.counts().forEach(result::add);
      summary = result.finish(folder, status.options(), status.fingerprints(), interruption);
    }
    new ResultReport(command.commandLine().getOut(), summary, folder).print();
    return ExitStatus.DONE;
  }

  private static void fold(
      ConsumerRecord<byte[], byte[]> record,
      Topics topics,
      ResultWriter result,
      Map<String, Rejection> rejections) {
    if (record.topic().equals(topics.sentences())) {
      result.sentence(change(record, Sentence.class));
    } else if (record.topic().equals(topics.templates())) {
      result.template(change(record, ClusteredTemplate.class));
    } else if (record.topic().equals(topics.pairs())) {
      result.pair(change(record, Pair.class));
    } else if (record.topic().equals(topics.rejected())) {
      Change<Rejection> change = change(record, Rejection.class);
      rejections.compute(change.id(), (id, old) -> change.value());
    }
  }

  private static <T extends Record> Change<T> change(
      ConsumerRecord<byte[], byte[]> record, Class<T> type) {
    String id = record.key() == null ? "" : new String(record.key(), UTF_8);
    if (!id.matches("[0-9a-f]+") || id.length() < 2) {
      throw new KafkaException(
          record.topic()
              + " has a record at offset "
              + record.offset()
              + " that Paramine did not write");
    }
    return new Change<>(
        id, new RecordSerde<>(type).deserialize(record.topic(), record.headers(), record.value()));
  }
}
