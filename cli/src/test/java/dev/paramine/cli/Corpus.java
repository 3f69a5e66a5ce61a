package dev.paramine.cli;

import dev.paramine.core.knowledge.lexicon.Lexicon;
import dev.paramine.core.knowledge.lexicon.PartOfSpeech;
import dev.paramine.producers.files.ArticleReader;
import dev.paramine.producers.files.RemoteInputs;
import dev.paramine.producers.intake.Intake;
import dev.paramine.producers.intake.ReadOptions;
import dev.paramine.schemas.Article;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** Real articles for the long runs. */
final class Corpus {
  private Corpus() {}

  static ArticleReader open(List<String> inputs) throws IOException {
    Intake intake = new Intake(ReadOptions.DEFAULT, rejection -> {}, notice -> {});
    return ArticleReader.open(inputs, System.in, intake, RemoteInputs.NONE);
  }

  static List<Article> shuffled(List<String> inputs, Random random) throws IOException {
    List<Article> articles = new ArrayList<>();
    try (ArticleReader reader = open(inputs)) {
      for (Article article = reader.next(); article != null; article = reader.next()) {
        articles.add(article);
      }
    }
    Collections.shuffle(articles, random);
    return articles;
  }

  /**
   * A history that leaves exactly these articles. A third of them come first with another's text,
   * and a fifth as many again are added and later deleted.
   */
  static List<Article> withDetours(List<Article> articles, Random random) {
    List<Article> history = new ArrayList<>(articles);
    for (Article article : articles) {
      String text = articles.get(random.nextInt(articles.size())).text();
      String half =
          text.substring(0, text.indexOf(' ', text.length() / 2) + 1) + "Ohio had 3 drafts.";
      if (random.nextInt(3) == 0) {
        history.add(random.nextInt(history.indexOf(article) + 1), Article.of(article.id(), half));
      } else if (random.nextInt(3) == 0) {
        int added = random.nextInt(history.size());
        history.add(added, Article.of("passing " + article.id(), half));
        history.add(
            added + 1 + random.nextInt(history.size() - added),
            Article.deletion("passing " + article.id()));
      }
    }
    return history;
  }

  /** The parts of speech that a word can be. */
  static List<PartOfSpeech> partsOf(String word) {
    return Stream.of(PartOfSpeech.values()).filter(Lexicon.builtIn().lookUp(word)::canBe).toList();
  }
}
