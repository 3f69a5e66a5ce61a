package dev.paramine.core.rephrasing;

import dev.paramine.core.alignment.Comparison;
import dev.paramine.core.alignment.Evidence;
import dev.paramine.core.alignment.Verifier;
import dev.paramine.core.alignment.Weights;
import dev.paramine.core.overrides.Overrides;
import dev.paramine.core.templates.Template;
import dev.paramine.core.templates.TemplateText;
import dev.paramine.core.templates.Templatizer;
import dev.paramine.core.wording.Wording;
import dev.paramine.schemas.ClusteredTemplate;
import dev.paramine.schemas.Ids;
import dev.paramine.schemas.Pair;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * One query's search. Mined templates and their pairs only propose wordings: each is then verified
 * against the query itself. The cheapest checks come first, and each step is bounded.
 */
final class Search {
  private static final int RETRIEVED = 80;
  private static final int FOLLOWED = 12;
  private static final int MOST_PROPOSED = 240;
  private static final int MOST_PARSED = 60;
  private static final int MOST_TYPINGS = 4;
  private static final int SPARE_ENCODINGS = 2;
  private static final int NEAREST = 3;

  /**
   * In the ranking, what it costs to take a slot for one of another type, and to differ in a word.
   */
  private static final double COST_OF_TYPES = 0.01;

  private static final double COST_OF_WORD = 0.05;

  private final Paraphrases paraphrases;
  private final Overrides overrides;
  private final Wishes wishes;
  private final Query query;
  private final String own;
  private final Set<String> judged = new HashSet<>();
  private int parsed;
  private boolean sawLooser;

  /** What the caller asked for. */
  record Wishes(int limit, double minScore, boolean loose) {}

  /**
   * A mined template that raises no objection.
   *
   * @param asked the query's template, with the mined one's types
   * @param fitted the mined template, with the query's slot names
   */
  private record Proposal(
      ClusteredTemplate mined,
      ClusteredTemplate matched,
      TemplateText asked,
      TemplateText fitted,
      Difference difference,
      Evidence evidence,
      double score,
      int typeCost) {

    double rank() {
      return score - COST_OF_TYPES * typeCost - COST_OF_WORD * difference.size();
    }
  }

  private static final Comparator<Proposal> BEST_FIRST =
      Comparator.comparingDouble(Proposal::rank)
          .thenComparingInt(proposal -> proposal.mined().support())
          .reversed()
          .thenComparing(proposal -> proposal.mined().id());

  Search(Paraphrases paraphrases, Overrides overrides, Wishes wishes, Query query) {
    this.paraphrases = paraphrases;
    this.overrides = overrides;
    this.wishes = wishes;
    this.query = query;
    own = query.text().write();
  }

  Answer answer() {
    int slots = query.types().size();
    if (slots < Templatizer.FEWEST_SLOTS || slots > Templatizer.MOST_SLOTS) {
      String what = query.isSentence() ? " names, dates or numbers" : " slots";
      return none(
          "a template has "
              + Templatizer.FEWEST_SLOTS
              + " to "
              + Templatizer.MOST_SLOTS
              + what
              + ", and this has "
              + slots,
          List.of());
    }
    List<ClusteredTemplate> near = paraphrases.search(index -> index.nearest(query, RETRIEVED));
    List<Rephrasing> found = choose(propose(near));
    if (!found.isEmpty()) {
      return new Answer(query.input(), query.shownTemplate(), found, null, List.of(), List.of());
    }
    return none(
        sawLooser
            ? "the mined wordings that match add or omit something"
            : "no mined template says the same in other words",
        near.stream().limit(NEAREST).toList());
  }

  private Answer none(String reason, List<ClusteredTemplate> nearest) {
    return new Answer(query.input(), query.shownTemplate(), List.of(), reason, nearest, List.of());
  }

  /** The pairs of its own template, then what is near, then the pairs of the nearest. */
  private List<Proposal> propose(List<ClusteredTemplate> near) {
    List<Proposal> proposals = new ArrayList<>();
    paraphrases.template(Ids.of(own)).ifPresent(exact -> follow(exact, proposals));
    List<Proposal> matches = new ArrayList<>();
    near.forEach(template -> judge(template, template).ifPresent(matches::add));
    matches.sort(BEST_FIRST);
    proposals.addAll(matches);
    Stream.concat(
            matches.stream().map(Proposal::mined).limit(FOLLOWED), near.stream().limit(NEAREST))
        .distinct()
        .forEach(match -> follow(match, proposals));
    return proposals;
  }

  private void follow(ClusteredTemplate matched, List<Proposal> proposals) {
    for (Pair pair : paraphrases.pairsOf(matched.id())) {
      paraphrases
          .template(Centres.otherSide(pair, matched.id()))
          .flatMap(other -> judge(other, matched))
          .ifPresent(proposals::add);
    }
  }

  private Optional<Proposal> judge(ClusteredTemplate mined, ClusteredTemplate matched) {
    if (judged.size() >= MOST_PROPOSED || parsed >= MOST_PARSED || !judged.add(mined.id())) {
      return Optional.empty();
    }
    Difference difference = Difference.of(Comparison.of(own, mined.text()).words());
    if (difference.size() > 0 && !wishes.loose()) {
      return Optional.empty();
    }
    parsed++;
    if (Tense.of(own) != Tense.of(mined.text())) {
      return Optional.empty();
    }
    return query.typings(mined.types()).stream()
        .limit(MOST_TYPINGS)
        .flatMap(typing -> compare(mined, matched, typing, difference).stream())
        .min(BEST_FIRST);
  }

  private Optional<Proposal> compare(
      ClusteredTemplate mined,
      ClusteredTemplate matched,
      Query.Typing typing,
      Difference difference) {
    TemplateText asked = query.as(typing);
    TemplateText text = TemplateText.parse(mined.text());
    Comparison comparison = Comparison.of(asked.write(), mined.text());
    if (!comparison.objections().isEmpty()
        || overrides.forbids(Template.of(asked), Template.of(text))) {
      return Optional.empty();
    }
    Evidence evidence = comparison.evidence();
    double score = Weights.builtIn().score(evidence);
    if (score < wishes.minScore()) {
      return Optional.empty();
    }
    List<String> names =
        comparison.roles().stream().map(query.text().distinctSlots()::get).toList();
    TemplateText fitted = Fitting.fit(text.renamed(names), query.text());
    return Optional.of(
        new Proposal(mined, matched, asked, fitted, difference, evidence, score, typing.cost()));
  }

  /** The best of each wording, scored in full. The encoder can only lower a score. */
  private List<Rephrasing> choose(List<Proposal> proposals) {
    Set<List<String>> outlines = new HashSet<>(Set.of(outline(query.text())));
    return proposals.stream()
        .sorted(BEST_FIRST)
        .filter(proposal -> outlines.add(outline(proposal.fitted())))
        .limit(wishes.limit() + (long) SPARE_ENCODINGS)
        .map(Search::withEncoder)
        .filter(proposal -> proposal.score() >= wishes.minScore())
        .sorted(BEST_FIRST)
        .limit(wishes.limit())
        .map(this::present)
        .sorted(
            Comparator.comparing((Rephrasing r) -> !r.adds().isEmpty() || !r.omits().isEmpty())
                .thenComparing(Comparator.comparingDouble(Rephrasing::score).reversed()))
        .toList();
  }

  /** The same for two wordings that differ only in punctuation, articles and the like. */
  private static List<String> outline(TemplateText text) {
    return Stream.concat(
            Wording.of(text.write()).reading().outline().stream(), text.slots().stream())
        .toList();
  }

  private static Proposal withEncoder(Proposal p) {
    Evidence evidence =
        Verifier.withEncoder(
            p.evidence(),
            Template.of(p.asked()),
            Template.of(TemplateText.parse(p.mined().text())));
    return new Proposal(
        p.mined(),
        p.matched(),
        p.asked(),
        p.fitted(),
        p.difference(),
        evidence,
        Weights.builtIn().score(evidence),
        p.typeCost());
  }

  private Rephrasing present(Proposal proposal) {
    return new Rephrasing(
        query.show(proposal.fitted()),
        proposal.score(),
        proposal.mined().id(),
        proposal.mined().cluster(),
        proposal.matched().text(),
        proposal.matched().text().equals(own),
        proposal.difference().adds(),
        proposal.difference().omits());
  }
}
