package dev.paramine.export;

import dev.paramine.core.rephrasing.ExampleValues;
import dev.paramine.core.rephrasing.Paraphrases;
import dev.paramine.core.rephrasing.Rephrasing;
import dev.paramine.core.rephrasing.messages.Message;
import dev.paramine.core.rephrasing.messages.NoValue;
import dev.paramine.core.rephrasing.saying.Wordings;
import dev.paramine.core.statements.templates.StandIns;
import dev.paramine.core.statements.templates.TemplateText;
import dev.paramine.schemas.ClusteredTemplate;
import dev.paramine.schemas.Ids;
import dev.paramine.schemas.Relation;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Makes groups of the user's messages. */
final class MessageGroups {
  private static final int MADE_ROWS = 12;

  private final Paraphrases paraphrases;
  private final List<Map<String, String>> rows;

  /** By type, how often the result's examples have each value. Read when it is first needed. */
  private @Nullable Map<String, Map<String, Integer>> seen;

  MessageGroups(Paraphrases paraphrases, List<Map<String, String>> rows) {
    this.paraphrases = paraphrases;
    this.rows = rows;
  }

  List<Group> of(List<Wordings> messages, boolean needsRows) {
    Set<String> names = new HashSet<>();
    for (Wordings one : messages) {
      if (!names.add(one.message().name())) {
        throw new IllegalArgumentException(
            "two messages are called " + one.message().name() + "; give each a name of its own");
      }
    }
    return messages.stream().map(one -> group(one, needsRows)).toList();
  }

  private Group group(Wordings own, boolean needsRows) {
    Message message = own.message();
    List<Wording> wordings = new ArrayList<>();
    wordings.add(wording(message, message.written(), 1, Optional.empty()));
    for (Rephrasing other : own.others()) {
      wordings.add(
          wording(message, other.text(), other.score(), paraphrases.template(other.template())));
    }
    List<Map<String, String>> whole =
        rows.stream()
            .filter(
                row ->
                    message.slots().stream()
                        .noneMatch(
                            slot -> NoValue.isIn(row.getOrDefault(slot, ""), own.typeOf(slot))))
            .toList();
    return new Group(
        null,
        message.name(),
        wordings,
        message.slots().stream().collect(Collectors.toMap(slot -> slot, own::typeOf)),
        whole.isEmpty() && needsRows ? madeRows(own) : whole);
  }

  private static Wording wording(
      Message message, String written, double score, Optional<ClusteredTemplate> mined) {
    return new Wording(
        Ids.of(message.name(), written),
        Message.parse(written).text(),
        written,
        score,
        mined.map(ClusteredTemplate::support).orElse(0),
        mined.map(ClusteredTemplate::examples).orElse(List.of()),
        Relation.EQUIVALENT);
  }

  /** Rows of the commonest values of each slot's type. */
  private List<Map<String, String>> madeRows(Wordings own) {
    List<Map<String, String>> made = new ArrayList<>();
    List<String> slots = own.message().slots();
    for (int i = 0; i < slots.size(); i++) {
      List<String> values = commonest(own.typeOf(slots.get(i)));
      for (int row = 0; row < MADE_ROWS; row++) {
        if (i == 0) {
          made.add(new HashMap<>());
        }
        made.get(row).put(slots.get(i), values.get((row + i) % values.size()));
      }
    }
    return slots.isEmpty() ? List.of(Map.of()) : made;
  }

  private List<String> commonest(String type) {
    List<String> values =
        seen().getOrDefault(type, Map.of()).entrySet().stream()
            .sorted(Map.Entry.<String, Integer>comparingByValue().reversed())
            .limit(MADE_ROWS)
            .map(Map.Entry::getKey)
            .toList();
    return values.isEmpty() ? List.of(StandIns.of(type + " 1")) : values;
  }

  private Map<String, Map<String, Integer>> seen() {
    if (seen == null) {
      Map<String, Map<String, Integer>> counts = new HashMap<>();
      for (ClusteredTemplate template : paraphrases.templates()) {
        TemplateText text = TemplateText.parse(template.text());
        for (String example : template.examples()) {
          ExampleValues.in(example, text)
              .forEach(
                  (slot, value) ->
                      counts
                          .computeIfAbsent(TemplateText.typeOf(slot), type -> new TreeMap<>())
                          .merge(value, 1, Integer::sum));
        }
      }
      seen = counts;
    }
    return seen;
  }
}
