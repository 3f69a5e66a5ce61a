package dev.paramine.cli.align;

import dev.paramine.core.phrases.mined.PhraseCount;
import dev.paramine.core.phrases.mined.Sighting;
import dev.paramine.core.statements.templates.Count;
import dev.paramine.core.statements.templates.TemplateText;
import dev.paramine.core.store.state.Change;
import dev.paramine.job.results.ResultWriter;
import dev.paramine.producers.pairs.RawPair;
import dev.paramine.producers.pairs.RawSide;
import dev.paramine.schemas.Ids;
import dev.paramine.schemas.Sentence;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Counts the phrase pairs of aligned sentences into a result, which has no templates or pairs. */
final class PhraseTable {
  private final ResultWriter result;
  private final Map<String, PhraseCount> counts = new HashMap<>();

  PhraseTable(ResultWriter result) {
    this.result = result;
  }

  /** The sentences are kept too, as the examples of an export. */
  void add(RawPair pair, List<Sighting> sightings) {
    for (RawSide side : List.of(pair.a(), pair.b())) {
      String text = AlignInput.text(side);
      String id = Ids.of(pair.id(), text);
      String template = Ids.of(new TemplateText(List.of(text), List.of()).write());
      result.sentence(
          new Change<>(id, new Sentence(id, pair.id(), text, template, List.of(), null, null)));
      result.add(Count.SENTENCES.key(), 1);
    }
    for (Sighting sighting : sightings) {
      PhraseCount count =
          counts.getOrDefault(sighting.id(), PhraseCount.NONE).plus(List.of(sighting));
      counts.put(sighting.id(), count);
      result.phrase(new Change<>(sighting.id(), count.toPhrase(sighting)));
    }
  }
}
