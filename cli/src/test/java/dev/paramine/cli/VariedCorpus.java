package dev.paramine.cli;

import dev.paramine.core.analysis.text.SentenceSplitter;
import dev.paramine.core.analysis.text.Words;
import dev.paramine.schemas.Article;
import dev.paramine.schemas.Json;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Makes a corpus of any size from real ones. They are written out again and again, and from the
 * second round on, half of the content words are each replaced by one that has the same parts of
 * speech and ending, and is about as common. Names, values and grammar stay, so the type sets grow
 * with the corpus, but a sentence seldom gives a template that an earlier round gave.
 */
final class VariedCorpus {
  private static final Pattern WORD = Pattern.compile("(?<![\\p{L}'’-])[a-z]{3,}(?![\\p{L}'’-])");
  private static final List<String> ENDINGS = List.of("ing", "ed", "ly", "s", "");
  private static final int NEAR_IN_RANK = 200;

  private final Random random = new Random(1);

  /** For each word, those that may replace it. */
  private final Map<String, List<String>> peers = new HashMap<>();

  private VariedCorpus(List<Article> articles) {
    Map<String, Integer> counts = new HashMap<>();
    for (Article article : articles) {
      WORD.matcher(article.text())
          .results()
          .forEach(one -> counts.merge(one.group(), 1, Integer::sum));
    }
    counts.keySet().stream()
        .filter(word -> !Words.isFunctionWord(word))
        .sorted(
            Comparator.comparing((String word) -> -counts.get(word)).thenComparing(word -> word))
        .collect(Collectors.groupingBy(VariedCorpus::kindOf))
        .values()
        .forEach(this::addPeers);
  }

  /** Takes the number of sentences, their file, one for a tenth of the articles, and the inputs. */
  public static void main(String[] args) throws IOException {
    long sentences = Long.parseLong(args[0]);
    List<Article> articles = Corpus.shuffled(List.of(args).subList(3, args.length), new Random(1));
    VariedCorpus corpus = new VariedCorpus(articles);
    SentenceSplitter splitter = new SentenceSplitter();
    int[] sizes = articles.stream().mapToInt(one -> splitter.split(one.text()).size()).toArray();
    try (Writer large = Files.newBufferedWriter(Path.of(args[1]));
        Writer small = Files.newBufferedWriter(Path.of(args[2]))) {
      long written = 0;
      for (int number = 0; written < sentences; number++) {
        Article real = articles.get(number % sizes.length);
        String text = number < sizes.length ? real.text() : corpus.varied(real.text());
        String line = Json.write(new Article("a" + number, real.title(), text, null, null, false));
        large.append(line).append('\n');
        if (corpus.random.nextInt(10) == 0) {
          small.append(line).append('\n');
        }
        written += sizes[number % sizes.length];
      }
    }
  }

  private static String kindOf(String word) {
    return Corpus.partsOf(word) + ENDINGS.stream().filter(word::endsWith).findFirst().orElseThrow();
  }

  private void addPeers(List<String> commonestFirst) {
    for (int rank = 0; rank < commonestFirst.size(); rank++) {
      peers.put(
          commonestFirst.get(rank),
          commonestFirst.subList(
              Math.max(0, rank - NEAR_IN_RANK),
              Math.min(commonestFirst.size(), rank + NEAR_IN_RANK)));
    }
  }

  private String varied(String text) {
    return WORD.matcher(text)
        .replaceAll(
            word -> {
              List<String> others = peers.get(word.group());
              return others == null || random.nextBoolean()
                  ? word.group()
                  : others.get(random.nextInt(others.size()));
            });
  }
}
