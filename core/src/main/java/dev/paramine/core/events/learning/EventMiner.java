package dev.paramine.core.events.learning;

import dev.paramine.core.events.headlines.Headline;
import dev.paramine.core.events.learning.PhraseFinder.Found;
import dev.paramine.core.events.pairing.HeadlineJudge;
import dev.paramine.core.events.pairing.HeadlineJudge.Agreement;
import dev.paramine.core.events.pairing.HeadlinePair;
import dev.paramine.core.phrases.Aligner;
import dev.paramine.core.phrases.Combination;
import dev.paramine.schemas.EventPair;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** Verifies a proposed pair of headlines, and finds the phrases within it. For one thread. */
public record EventMiner(HeadlineJudge judge, Aligner aligner, Combination combination) {
  /** A pair's record, and the evidence that it gives. */
  public record Mined(EventPair pair, List<Finding> findings) {}

  /** Empty if they are no pair. */
  public Optional<Mined> mine(HeadlinePair pair) {
    return judge.compare(pair, HeadlineJudge.LEAST_SCORE).map(this::mine);
  }

  private Mined mine(Agreement agreement) {
    HeadlinePair pair = agreement.pair();
    PhraseFinder finder = new PhraseFinder(agreement, judge.reader());
    List<Found> found = finder.find(both -> aligner.align(both, combination));
    List<Found> sure = found.stream().filter(one -> one.finding().isSure()).toList();
    return new Mined(
        new EventPair(
            pair.id(),
            agreement.score(),
            side(pair.a()),
            side(pair.b()),
            sure.stream().filter(Found::inTitles).map(Found::rewording).toList(),
            sure.stream().filter(one -> !one.inTitles()).map(Found::rewording).toList()),
        found.stream().map(Found::finding).toList());
  }

  private static EventPair.Side side(Headline headline) {
    return new EventPair.Side(
        headline.article(),
        headline.title(),
        headline.lead(),
        headline.source(),
        Instant.ofEpochSecond(headline.published()).toString());
  }
}
