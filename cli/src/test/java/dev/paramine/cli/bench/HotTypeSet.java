package dev.paramine.cli.bench;

import dev.paramine.schemas.Article;
import dev.paramine.schemas.Json;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.sf.extjwnl.JWNLException;
import net.sf.extjwnl.data.POS;
import net.sf.extjwnl.dictionary.Dictionary;

/**
 * Writes articles whose sentences make about so many distinct templates, all in one type set. A
 * tenth are in two dense families, as formulaic reports make them, and the rest have random words.
 */
final class HotTypeSet {
  private static final List<String> FAMILIES =
      List.of(
          "The;company|firm|group|business;said|announced|reported|stated;that;quarterly|annual|net|total"
              + "|adjusted|domestic;revenue|sales|income|earnings|profit|turnover;rose|increased|grew"
              + "|climbed|fell|dropped;|sharply|slightly|steadily;by 7% to $5 million;|after strong"
              + " demand|despite weak demand|on higher prices.",
          "About|Roughly|Around|Some;7% of;the|all;families|households|residents|workers|adults"
              + "|pensioners;in the;town|city|village|county|district|township;earned|made|received"
              + "|spent|owed;less than|under|more than|over;$500;a week|per week|each month|a year.");
  private static final int SENTENCES_OF_AN_ARTICLE = 50;

  private final Random random = new Random(1);
  private final List<String> nouns;
  private final List<String> verbs;

  private HotTypeSet() throws JWNLException {
    nouns = words(POS.NOUN);
    verbs = words(POS.VERB);
  }

  public static void main(String[] args) throws JWNLException {
    HotTypeSet generator = new HotTypeSet();
    Set<String> sentences = new LinkedHashSet<>();
    while (sentences.size() < Integer.parseInt(args[0])) {
      sentences.add(sentences.size() % 10 == 0 ? generator.formulaic() : generator.varied());
    }
    List<String> all = List.copyOf(sentences);
    for (int i = 0; i < all.size(); i += SENTENCES_OF_AN_ARTICLE) {
      List<String> own = all.subList(i, Math.min(all.size(), i + SENTENCES_OF_AN_ARTICLE));
      System.out.println(Json.write(Article.of("hot-" + i, String.join("\n", own))));
    }
  }

  private String formulaic() {
    return Stream.of(pick(FAMILIES).split(";"))
        .map(place -> pick(List.of(place.replace(".", "").split("\\|"))))
        .filter(words -> !words.isEmpty())
        .collect(Collectors.joining(" ", "", "."));
  }

  private String varied() {
    return String.format(
        "The %s of the %s must %s 7%% of its %s for $5 million.",
        pick(nouns), pick(nouns), pick(verbs), pick(nouns));
  }

  private String pick(List<String> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  /** Those with several senses, which are the common ones. */
  private static List<String> words(POS partOfSpeech) throws JWNLException {
    List<String> words = new ArrayList<>();
    Dictionary.getDefaultResourceInstance()
        .getIndexWordIterator(partOfSpeech)
        .forEachRemaining(
            word -> {
              if (word.getSynsetOffsets().length > 2 && word.getLemma().matches("[a-z]{4,}")) {
                words.add(word.getLemma());
              }
            });
    return words;
  }
}
