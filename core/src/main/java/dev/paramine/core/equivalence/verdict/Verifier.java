package dev.paramine.core.equivalence.verdict;

import dev.paramine.core.equivalence.links.Link;
import dev.paramine.core.equivalence.links.LinkChange;
import dev.paramine.core.equivalence.links.Linker;
import dev.paramine.core.knowledge.encoder.Embedding;
import dev.paramine.core.knowledge.encoder.WordVectors;
import dev.paramine.core.knowledge.meanings.Meaning;
import dev.paramine.core.statements.templates.StandIns;
import dev.paramine.core.statements.templates.Template;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Links two templates if the {@link Judge} finds them a pair, with a high enough score. */
public final class Verifier implements Linker {
  private final Judge judge;
  private final double minScore;

  /** With the least score of a link. */
  public Verifier(Judge judge, double minScore) {
    this.judge = judge;
    this.minScore = minScore;
  }

  @Override
  public Optional<LinkChange> verify(Template a, Template b) {
    Verdict verdict = judge.compare(a, b);
    if (verdict.relation() == null || verdict.score() < minScore) {
      return Optional.empty();
    }
    List<Meaning> meanings = verdict.isEquivalent() ? verdict.meanings() : List.of();
    Link link =
        new Link(
            a.id(),
            b.id(),
            1 - verdict.score(),
            verdict.roles(),
            verdict.relation(),
            !verdict.isEquivalent() || judge.takeSameFillers(a, b, verdict.roles()),
            meanings.stream().map(Meaning::id).sorted().toList(),
            meanings.stream()
                .flatMap(meaning -> meaning.excluded().stream())
                .distinct()
                .sorted()
                .toList());
    return Optional.of(
        link.joins() ? LinkChange.of(link, position(a), position(b)) : LinkChange.of(link));
  }

  @Override
  public List<Integer> roles(Template a, Template b) {
    return judge.compare(a, b).roles();
  }

  /** Where a template lies for the stop rule: the sum of the vectors of its words and stand-ins. */
  public static Embedding position(Template template) {
    String filled = template.parse().fill(StandIns::of);
    return Embedding.sum(Stream.of(filled.split(" ")).map(WordVectors.builtIn()::of).toList());
  }
}
