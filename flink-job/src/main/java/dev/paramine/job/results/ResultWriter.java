package dev.paramine.job.results;

import static java.util.Objects.requireNonNull;

import dev.paramine.core.results.ResultFiles;
import dev.paramine.core.statements.templates.Count;
import dev.paramine.core.store.files.Disk;
import dev.paramine.core.store.state.Change;
import dev.paramine.job.Tally;
import dev.paramine.schemas.ClusteredTemplate;
import dev.paramine.schemas.EventPair;
import dev.paramine.schemas.Json;
import dev.paramine.schemas.MinedWith;
import dev.paramine.schemas.Pair;
import dev.paramine.schemas.Phrase;
import dev.paramine.schemas.Rejection;
import dev.paramine.schemas.Sentence;
import dev.paramine.schemas.Summary;
import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** Collects a job's output in a scratch folder, and at the end writes the result. Thread-safe. */
public final class ResultWriter implements Closeable {
  private static final List<String> SORTED =
      List.of(
          ResultFiles.SENTENCES,
          ResultFiles.TEMPLATES,
          ResultFiles.PAIRS,
          ResultFiles.PHRASES,
          ResultFiles.EVENTS);

  private final Map<String, Spool> spools = new HashMap<>();
  private final Path rejectedFile;
  private final Writer rejected;
  private final Map<String, Long> counts = new ConcurrentHashMap<>();
  private final AtomicLong rejections = new AtomicLong();
  private final AtomicLong pairChanges = new AtomicLong();

  /** Keeps what it is given under {@code scratch}. */
  public ResultWriter(Path scratch) throws IOException {
    SORTED.forEach(file -> spools.put(file, new Spool(scratch.resolve(file))));
    rejectedFile = scratch.resolve(ResultFiles.REJECTED);
    rejected = Disk.writer(rejectedFile);
  }

  /** Takes a change to any file. */
  public void line(Line line) {
    requireNonNull(spools.get(line.file())).append(line.id(), line.json());
    if (line.file().equals(ResultFiles.PAIRS)) {
      pairChanges.incrementAndGet();
    }
  }

  /** Takes a change to a sentence. */
  public void sentence(Change<Sentence> change) {
    line(Line.of(ResultFiles.SENTENCES, change));
  }

  /** Takes a change to a clustered template. */
  public void template(Change<ClusteredTemplate> change) {
    line(Line.of(ResultFiles.TEMPLATES, change));
  }

  /** Takes a change to a pair. */
  public void pair(Change<Pair> change) {
    line(Line.of(ResultFiles.PAIRS, change));
  }

  /** How many changes to pairs it has taken. */
  public long pairChanges() {
    return pairChanges.get();
  }

  /** Takes a change to a phrase pair. */
  public void phrase(Change<Phrase> change) {
    line(Line.of(ResultFiles.PHRASES, change));
  }

  /** Takes a change to a pair of headlines. */
  public void event(Change<EventPair> change) {
    line(Line.of(ResultFiles.EVENTS, change));
  }

  /** Takes a change to a count. */
  public void tally(Tally tally) {
    add(tally.key(), tally.difference());
  }

  /** Adds to a count. */
  public void add(String key, long difference) {
    counts.merge(key, difference, Long::sum);
  }

  /** Takes a refused input; these keep their order. */
  public void rejection(Rejection rejection) {
    try {
      rejected.write(Json.write(rejection) + "\n");
      rejections.incrementAndGet();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** A count so far. */
  public long count(Count count) {
    return counts.getOrDefault(count.key(), 0L);
  }

  /** Writes the result into an empty folder. It takes nothing more. */
  public Summary write(
      Path folder,
      Summary.Options options,
      Map<String, String> fingerprints,
      @Nullable MinedWith files)
      throws IOException {
    close();
    long sentenceLines = fold(ResultFiles.SENTENCES, folder);
    long templateLines = fold(ResultFiles.TEMPLATES, folder);
    long pairLines = fold(ResultFiles.PAIRS, folder);
    long phraseLines = fold(ResultFiles.PHRASES, folder);
    Files.copy(rejectedFile, folder.resolve(ResultFiles.REJECTED));
    Set<String> clusters = new HashSet<>();
    ResultFiles.forEach(
        folder.resolve(ResultFiles.TEMPLATES),
        ClusteredTemplate.class,
        template -> clusters.add(template.cluster()));
    Summary summary =
        new Summary(
            Summary.FORMAT,
            Summary.VERSION,
            count(Count.ARTICLES),
            count(Count.SENTENCES),
            sentenceLines,
            count(Count.DISTINCT_TEMPLATES),
            templateLines,
            clusters.size(),
            pairLines,
            phraseLines,
            rejections.get(),
            Count.PASSED_OVER.stream().collect(Collectors.toMap(Count::key, this::count)),
            options,
            fingerprints,
            files,
            options.events() ? writeEvents(folder) : null);
    Files.writeString(folder.resolve(ResultFiles.SUMMARY), Json.writeIndented(summary) + "\n");
    return summary;
  }

  private long fold(String file, Path folder) throws IOException {
    return requireNonNull(spools.get(file)).fold(folder.resolve(file));
  }

  private Summary.Events writeEvents(Path folder) throws IOException {
    return new Summary.Events(
        count(Count.HEADLINES),
        fold(ResultFiles.EVENTS, folder),
        Count.NO_HEADLINE.stream().collect(Collectors.toMap(Count::key, this::count)));
  }

  @Override
  public void close() throws IOException {
    try (rejected) {
      IOUtils.close(spools.values().toArray(Spool[]::new));
    }
  }
}
