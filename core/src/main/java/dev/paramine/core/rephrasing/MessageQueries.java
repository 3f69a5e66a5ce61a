package dev.paramine.core.rephrasing;

import static java.util.Objects.requireNonNull;

import dev.paramine.core.equivalence.verdict.Judge;
import dev.paramine.core.equivalence.verdict.Verdict;
import dev.paramine.core.knowledge.words.Kinds;
import dev.paramine.core.rephrasing.messages.Message;
import dev.paramine.core.rephrasing.messages.MessageSlot;
import dev.paramine.core.statements.templates.StandIns;
import dev.paramine.core.statements.templates.Template;
import dev.paramine.core.statements.templates.TemplateText;
import dev.paramine.core.statements.templates.Templatizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Turns a message into the template that mining would have made of it. In "Acme bought [target]",
 * "Acme" is a slot too.
 */
record MessageQueries(Paraphrases paraphrases, SentenceReader reader, Judge judge) {
  private static final int CONSULTED = 4;
  private static final Pattern STAND_IN = Pattern.compile("Xq(\\d+)q");

  /** Starts the name of a slot that has its words already. No message has it in a slot's name. */
  private static final String FIXED = "[";

  /** The sentences of a message. */
  List<TemplateText> sentencesOf(Message message) {
    TemplateText text = message.text();
    if (STAND_IN.matcher(message.written()).find()) {
      return List.of(text);
    }
    List<TemplateText> sentences =
        reader.sentences(text.fill(slot -> "Xq" + message.slots().indexOf(slot) + "q")).stream()
            .map(
                sentence ->
                    new TemplateText(
                        List.of(STAND_IN.split(sentence, -1)),
                        STAND_IN
                            .matcher(sentence)
                            .results()
                            .map(found -> message.slots().get(Integer.parseInt(found.group(1))))
                            .toList()))
            .toList();
    return sentences.size() > 1
            && sentences.stream().map(message::write).allMatch(message.written()::contains)
        ? sentences
        : List.of(text);
  }

  /** The query for a message, or for one of its sentences. */
  Query of(Message message, TemplateText part, List<MessageSlot> slots) {
    Map<String, String> types = new HashMap<>();
    Map<String, Signs> signs = new HashMap<>();
    for (MessageSlot slot : slots) {
      boolean untyped = slot.from() == MessageSlot.Source.NONE;
      Signs own = Signs.of(part, slot.name(), untyped || SlotKinds.isFigure(slot.type()));
      signs.put(slot.name(), own);
      types.put(slot.name(), own.type().orElse(untyped ? SlotKinds.ANY : slot.type()));
    }
    TemplateText text = withoutSigns(part, signs);
    Query sample = reader.read(typed(text, types).fill(StandIns::of)).whole();
    if (sample != null) {
      for (String slot : sample.text().distinctSlots()) {
        String words = requireNonNull(sample.fillers().get(slot)).text();
        types.put(FIXED + words, TemplateText.typeOf(slot));
        text = withSlotFor(words, text);
      }
    }
    List<Query.Filling> fillers = new ArrayList<>();
    for (String slot : text.distinctSlots()) {
      if (slot.startsWith(FIXED)) {
        fillers.add(Query.Filling.words(slot.substring(FIXED.length())));
      } else {
        fillers.add(new Query.Filling(slot, requireNonNull(signs.get(slot))));
      }
    }
    return withValuesFound(
        Query.of(
            message.write(part),
            typed(text, types),
            text.distinctSlots().stream()
                .map(slot -> Set.of(requireNonNull(types.get(slot))))
                .toList(),
            fillers,
            message));
  }

  private static TemplateText typed(TemplateText text, Map<String, String> types) {
    return text.typed(
        text.distinctSlots().stream()
            .map(slot -> requireNonNull(types.get(slot)))
            .map(type -> type.equals(SlotKinds.ANY) ? Kinds.UNKNOWN : type)
            .toList());
  }

  private static TemplateText withoutSigns(TemplateText text, Map<String, Signs> bySlot) {
    List<String> literals = new ArrayList<>(text.literals());
    for (int i = 0; i < text.slots().size(); i++) {
      Signs signs = requireNonNull(bySlot.get(text.slots().get(i)));
      String before = literals.get(i);
      literals.set(i, before.substring(0, before.length() - signs.before().length()));
      literals.set(i + 1, literals.get(i + 1).substring(signs.after().length()));
    }
    return new TemplateText(literals, text.slots());
  }

  private static TemplateText withSlotFor(String words, TemplateText text) {
    Pattern whole =
        Pattern.compile("(?<![\\p{L}\\p{N}])" + Pattern.quote(words) + "(?![\\p{L}\\p{N}])");
    List<String> literals = new ArrayList<>();
    List<String> slots = new ArrayList<>();
    for (int i = 0; i < text.literals().size(); i++) {
      String literal = text.literals().get(i);
      int at = 0;
      for (Matcher found = whole.matcher(literal); found.find(); at = found.end()) {
        literals.add(literal.substring(at, found.start()));
        slots.add(FIXED + words);
      }
      literals.add(literal.substring(at));
      if (i < text.slots().size()) {
        slots.add(text.slots().get(i));
      }
    }
    return new TemplateText(literals, slots);
  }

  /**
   * The query with a value's type for each slot that takes anything, but stands where the nearest
   * templates have a date or an amount.
   */
  private Query withValuesFound(Query query) {
    if (!query.types().contains(Set.of(SlotKinds.ANY))
        || query.types().size() > Templatizer.MOST_SLOTS) {
      return query;
    }
    List<String> best = typesOfNearest(query);
    List<String> types = new ArrayList<>();
    List<Set<String>> possible = new ArrayList<>();
    List<Query.Filling> fillers = new ArrayList<>();
    for (String slot : query.text().distinctSlots()) {
      String found = best.get(types.size());
      possible.add(SlotKinds.isValue(found) ? Set.of(found) : query.types().get(types.size()));
      types.add(SlotKinds.isValue(found) ? found : TemplateText.typeOf(slot));
      fillers.add(requireNonNull(query.fillers().get(slot)));
    }
    return Query.of(query.input(), query.text().typed(types), possible, fillers, query.message());
  }

  private List<String> typesOfNearest(Query query) {
    List<String> best = query.text().distinctSlots().stream().map(TemplateText::typeOf).toList();
    double bestScore = 0;
    for (WordIndex.Hit hit : paraphrases.search(index -> index.nearest(query, CONSULTED))) {
      TemplateText mined = TemplateText.parse(hit.template().text());
      Template one = Template.of(withoutTypes(query.text()));
      Template other = Template.of(withoutTypes(mined));
      Verdict verdict = judge.compare(one, other);
      double score =
          judge.phrasebook().read(one).outline().equals(judge.phrasebook().read(other).outline())
              ? 1
              : verdict.score();
      List<String> inRoles =
          IntStream.range(0, best.size())
              .mapToObj(
                  slot ->
                      TemplateText.typeOf(mined.distinctSlots().get(verdict.roles().indexOf(slot))))
              .toList();
      if (score > bestScore
          && IntStream.range(0, best.size())
              .allMatch(slot -> query.cost(slot, inRoles.get(slot)) < SlotKinds.IMPOSSIBLE)) {
        bestScore = score;
        best = inRoles;
      }
    }
    return best;
  }

  /** So that slots are matched by their places alone. */
  private static TemplateText withoutTypes(TemplateText text) {
    return text.typed(Collections.nCopies(text.distinctSlots().size(), Kinds.UNKNOWN));
  }
}
