package dev.paramine.core.rephrasing;

import dev.paramine.core.results.ResultFiles;
import dev.paramine.schemas.ClusteredTemplate;
import dev.paramine.schemas.Pair;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The templates and pairs of a result, in memory. Records may come and go in any order, as they do
 * on the topics, and the content depends only on those that are there now. Thread-safe.
 */
public final class Paraphrases {
  private static final Comparator<Pair> BEST_FIRST =
      Comparator.comparingDouble(Pair::score).reversed().thenComparing(Pair::id);

  private final ReadWriteLock lock = new ReentrantReadWriteLock();
  private final Map<String, ClusteredTemplate> templates = new HashMap<>();
  private final Map<String, Pair> pairs = new HashMap<>();
  private final Map<String, List<ClusteredTemplate>> members = new HashMap<>();
  private final Map<String, List<Pair>> pairsByTemplate = new HashMap<>();

  /** Only rephrasing needs it, so the first search builds it. */
  private @Nullable WordIndex index;

  /** An empty one, to be filled with {@code put}. */
  public Paraphrases() {}

  /** Reads the folder that {@code replay} or {@code snapshot} wrote. */
  public static Paraphrases open(Path folder) throws IOException {
    return of(ResultFiles.in(folder));
  }

  /** Reads a result's templates and pairs. */
  public static Paraphrases of(ResultFiles result) throws IOException {
    Paraphrases paraphrases = new Paraphrases();
    result.forEachTemplate(paraphrases::put);
    result.forEachPair(paraphrases::put);
    return paraphrases;
  }

  /** Adds a template, in the place of any with its id. */
  public void put(ClusteredTemplate template) {
    write(
        () -> {
          removeTemplate(template.id());
          templates.put(template.id(), template);
          attach(members, template.cluster(), template);
          if (index != null) {
            index.add(template);
          }
        });
  }

  /** Adds a pair, in the place of any with its id. */
  public void put(Pair pair) {
    write(
        () -> {
          removePair(pair.id());
          pairs.put(pair.id(), pair);
          attach(pairsByTemplate, pair.a().template(), pair);
          attach(pairsByTemplate, pair.b().template(), pair);
        });
  }

  /** Retracts a template, if it is there. */
  public void removeTemplate(String id) {
    write(
        () -> {
          ClusteredTemplate gone = templates.remove(id);
          if (gone != null) {
            detach(members, gone.cluster(), gone);
            if (index != null) {
              index.remove(gone);
            }
          }
        });
  }

  /** Retracts a pair, if it is there. */
  public void removePair(String id) {
    write(
        () -> {
          Pair gone = pairs.remove(id);
          if (gone != null) {
            detach(pairsByTemplate, gone.a().template(), gone);
            detach(pairsByTemplate, gone.b().template(), gone);
          }
        });
  }

  /** The template with this id. */
  public Optional<ClusteredTemplate> template(String id) {
    return read(() -> Optional.ofNullable(templates.get(id)));
  }

  /** The pair with this id. */
  public Optional<Pair> pair(String id) {
    return read(() -> Optional.ofNullable(pairs.get(id)));
  }

  /** A copy of all templates, in no particular order. */
  public List<ClusteredTemplate> templates() {
    return read(() -> List.copyOf(templates.values()));
  }

  /** A copy of all pairs, in no particular order. */
  public List<Pair> pairs() {
    return read(() -> List.copyOf(pairs.values()));
  }

  /** The pairs that have a template on either side, the best first. */
  public List<Pair> pairsOf(String template) {
    return read(
        () ->
            pairsByTemplate.getOrDefault(template, List.of()).stream().sorted(BEST_FIRST).toList());
  }

  /** The score of a template's best pair; 0 if it has none. */
  public double bestScore(String template) {
    return read(
        () -> {
          double best = 0;
          for (Pair pair : pairsByTemplate.getOrDefault(template, List.of())) {
            best = Math.max(best, pair.score());
          }
          return best;
        });
  }

  /** A copy of a cluster's members, in no particular order. Cheaper than {@link #cluster}. */
  public List<ClusteredTemplate> members(String cluster) {
    return read(() -> List.copyOf(members.getOrDefault(cluster, List.of())));
  }

  /** The ids of all clusters, sorted. */
  public List<String> clusterIds() {
    return read(() -> List.copyOf(members.keySet())).stream().sorted().toList();
  }

  /** A cluster as it is now. Later changes do not reach the returned value. */
  public Optional<ParaphraseCluster> cluster(String id) {
    return read(
        () ->
            Optional.ofNullable(members.get(id))
                .map(all -> Centres.arrange(id, all, this::pairsOf)));
  }

  /** Answers a question from the index of words, which must not be kept. */
  <T> T search(Function<WordIndex, T> question) {
    if (read(() -> index == null)) {
      write(this::index);
    }
    return read(() -> question.apply(index()));
  }

  private WordIndex index() {
    if (index == null) {
      WordIndex built = new WordIndex();
      templates.values().forEach(built::add);
      index = built;
    }
    return index;
  }

  private static <T> void attach(Map<String, List<T>> lists, String key, T value) {
    lists.computeIfAbsent(key, absent -> new ArrayList<>(2)).add(value);
  }

  private static <T> void detach(Map<String, List<T>> lists, String key, T value) {
    List<T> list = lists.get(key);
    if (list != null && list.remove(value) && list.isEmpty()) {
      lists.remove(key);
    }
  }

  private <T> T read(Supplier<T> reading) {
    Lock held = lock.readLock();
    held.lock();
    try {
      return reading.get();
    } finally {
      held.unlock();
    }
  }

  private void write(Runnable change) {
    Lock held = lock.writeLock();
    held.lock();
    try {
      change.run();
    } finally {
      held.unlock();
    }
  }
}
