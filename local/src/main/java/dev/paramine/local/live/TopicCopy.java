package dev.paramine.local.live;

import dev.paramine.core.results.ResultFiles;
import dev.paramine.job.kafka.Connection;
import dev.paramine.job.kafka.KafkaCluster;
import dev.paramine.job.kafka.StatusRecords;
import dev.paramine.job.kafka.TopicReader;
import dev.paramine.job.results.ResultWriter;
import dev.paramine.local.embedded.Interruption;
import dev.paramine.local.results.ResultFolder;
import dev.paramine.schemas.ClusteredTemplate;
import dev.paramine.schemas.Pair;
import dev.paramine.schemas.Phrase;
import dev.paramine.schemas.Sentence;
import dev.paramine.schemas.Status;
import dev.paramine.schemas.Topics;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/**
 * Copies the committed templates, pairs and phrase pairs of the live topics into a result folder.
 * Unlike a snapshot, it asks nothing of the job, which need not be running.
 */
public final class TopicCopy {
  private static final Duration PATIENCE = Duration.ofMinutes(1);

  private TopicCopy() {}

  /**
   * Takes a copy, which lasts as long as the scratch folder does.
   *
   * @param sentences whether to copy those too, which are by far the most
   */
  public static ResultFiles take(
      Connection connection, boolean sentences, Path scratch, PrintWriter err) throws IOException {
    try {
      new KafkaCluster(connection).close();
    } catch (IOException e) {
      throw new IOException(e.getMessage() + "; or name a result folder with --from", e);
    }
    Topics topics = connection.topics();
    Status status =
        StatusRecords.latest(connection)
            .filter(latest -> latest.options() != null && latest.fingerprints() != null)
            .orElseThrow(
                () -> new IOException("no job has published a result to " + connection + " yet"));
    Path folder = scratch.resolve("result");
    ResultRecords records = new ResultRecords(err);
    List<String> read =
        new ArrayList<>(List.of(topics.templates(), topics.pairs(), topics.phrases()));
    if (sentences) {
      read.add(topics.sentences());
    }
    try (ResultWriter result = new ResultWriter(scratch);
        TopicReader reader = new TopicReader(connection, read)) {
      reader.readTo(
          reader.committedEnds(),
          PATIENCE,
          () -> {},
          record -> {
            if (record.topic().equals(topics.templates())) {
              records.parse(record, ClusteredTemplate.class).ifPresent(result::template);
            } else if (record.topic().equals(topics.pairs())) {
              records.parse(record, Pair.class).ifPresent(result::pair);
            } else if (record.topic().equals(topics.sentences())) {
              records.parse(record, Sentence.class).ifPresent(result::sentence);
            } else {
              records.parse(record, Phrase.class).ifPresent(result::phrase);
            }
          });
      ResultFolder.at(folder)
          .put(result, status.options(), status.fingerprints(), status.files(), new Interruption());
    }
    return ResultFiles.in(folder).named(connection.toString());
  }
}
