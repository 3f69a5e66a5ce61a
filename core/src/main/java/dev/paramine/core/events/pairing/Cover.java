package dev.paramine.core.events.pairing;

import dev.paramine.core.events.headlines.Keywords.Keyword;
import dev.paramine.core.knowledge.words.Word;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;

/**
 * How much of one title another article answers, worked out a keyword at a time. Until the last
 * one, its shares are upper bounds.
 */
final class Cover {
  private final Entry other;
  private final int weight;

  /** The keywords that the other title lacks and that are yet to be looked at, the rarest first. */
  private final Deque<Keyword> open = new ArrayDeque<>();

  private final List<Word> inTitle = new ArrayList<>();
  private final List<Word> inLead = new ArrayList<>();
  private double lostToTitle;
  private double lostToArticle;

  Cover(Entry own, Entry other) {
    this.other = other;
    weight = own.title().all().stream().mapToInt(Keyword::weight).sum();
    own.title().all().stream()
        .filter(keyword -> !other.title().has(keyword.stem()))
        .sorted(Comparator.comparingInt(Keyword::weight).reversed())
        .forEachOrdered(open::add);
  }

  /** Looks at one more keyword of either; false if there is none. */
  static boolean advance(Cover one, Cover other) {
    Cover next = one.open.size() >= other.open.size() ? one : other;
    if (next.open.isEmpty()) {
      return false;
    }
    next.lookAt(next.open.remove());
    return true;
  }

  private void lookAt(Keyword keyword) {
    if (inTitle.isEmpty() && inLead.isEmpty()) {
      for (Keyword its : other.all().all()) {
        (other.title().has(its.stem()) ? inTitle : inLead).add(Word.of(its.word()));
      }
    }
    Word word = Word.of(keyword.word());
    double best = best(word, inTitle);
    lostToTitle += keyword.weight() * (1 - best);
    if (!other.all().has(keyword.stem())) {
      lostToArticle += keyword.weight() * (1 - Math.max(best, best(word, inLead)));
    }
  }

  private static double best(Word word, List<Word> others) {
    double best = 0;
    for (Word other : others) {
      best = Math.max(best, word.similarity(other));
    }
    return best;
  }

  /** The share that the other title answers. */
  double byTitle() {
    return weight == 0 ? 0 : 1 - lostToTitle / weight;
  }

  /** The share that its title or its lead does. */
  double byArticle() {
    return weight == 0 ? 0 : 1 - lostToArticle / weight;
  }
}
