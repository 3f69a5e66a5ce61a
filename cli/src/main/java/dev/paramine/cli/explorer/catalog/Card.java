package dev.paramine.cli.explorer.catalog;
import dev.paramine.core.text.Words;
import dev.paramine.core.templates.TemplateText;
import dev.paramine.schemas.Pair;
import java.util.HashSet;
import java.util.ArrayList;
import java.util.Set;
import dev.paramine.core.rephrasing.Paraphrases;
import dev.paramine.core.rephrasing.ParaphraseCluster;
import org.jspecify.annotations.Nullable;
import java.util.List;
import dev.paramine.schemas.ClusteredTemplate;

/**
 * All that searching and showing a cluster needs, worked out when the cluster changes.
 *
 * @param entries the centre, and then the others, the best supported first
 */
record Card(Overview overview, List<Entry> entries) {
  /**
   * A member with its {@link SearchText}.
   *
   * @param words its template's, and from {@code examplesFrom} on its examples'
   */
  record Entry(Member member, String words, int examplesFrom) {
    boolean hasInTemplate(List<String> terms) {
      return terms.stream().mapToInt(words::indexOf).allMatch(at -> at >= 0 && at < examplesFrom);
    }
  }

  /** A card that a search found, and whether it took no example to do so. */
  record Hit(Card card, Member member, boolean inTemplate) {
    Overview overview() {
      Overview plain = card.overview;
      return member.id().equals(plain.centre()) ? plain : plain.with(member.clusterText(), plain.articles());
    }
  }

  static Card of(ParaphraseCluster cluster, Paraphrases paraphrases) {
    ClusteredTemplate centre = cluster.centre();
    Set<String> centreWords = contentWords(centre);
    Set<Set<String>> wordings = new HashSet<>(Set.of(centreWords));
    List<Entry> entries = new ArrayList<>();
    String reworded = null;
    int sides = 0;
    for (ClusteredTemplate template : cluster.members()) {
      List<Pair> pairs = paraphrases.pairsOf(template.id());
      sides += pairs.size();
      Member member = new Member(template.id(), template.clusterText(), template.support(), pairs.isEmpty() ? 0 : pairs.get(0).score());
      String own = SearchText.of(template.clusterText()) + "\n";
      Entry entry = new Entry(member, own + SearchText.of(String.join("\n", template.examples())), own.length());
      entries.add(template.equals(centre) ? 0 : entries.size(), entry);
      if (wordings.add(contentWords(template)) && reworded == null) {
        reworded = template.clusterText();
      }
    }
    Overview overview =
        new Overview(
            cluster.id(), centre.id(), centre.clusterText(),
            reworded == null && entries.size() > 1 ? entries.get(1).member.clusterText() : reworded,
            centre.examples().stream().findFirst().orElse(null), centre.types(), entries.size(), sides / 2,
            cluster.members().stream().mapToInt(ClusteredTemplate::support).sum(), null, wordings.size(),
            entries.stream().mapToDouble(entry -> entry.member.score()).max().orElseThrow());
    return new Card(overview, List.copyOf(entries));
  }

  private static Set<String> contentWords(ClusteredTemplate template) {
    Set<String> words = new HashSet<>(TemplateText.parse(template.text()).words());
    words.removeIf(Words::isFunctionWord);
    return words;
  }

  Card counting(Sentences sentences) {
    Set<String> articles = new HashSet<>();
    entries.forEach(entry -> articles.addAll(sentences.articlesOf(entry.member.id())));
    return new Card(overview.with(overview.sample(), articles.size()), entries);
  }

  /** The first member that has all the terms: in its template if any does, or else with its examples. */
  @Nullable Hit find(List<String> terms, double minScore) {
    Hit hit = null;
    for (Entry entry : entries) {
      if (entry.member.score() >= minScore && SearchText.hasAll(entry.words, terms)) {
        if (terms.isEmpty() || entry.hasInTemplate(terms)) {
          return new Hit(this, entry.member, true);
        } else if (hit == null) {
          hit = new Hit(this, entry.member, false);
        }
      }
    }
    return hit;
  }
}
