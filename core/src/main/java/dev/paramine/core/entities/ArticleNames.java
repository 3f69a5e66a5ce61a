package dev.paramine.core.entities;

import dev.paramine.core.taxonomy.Taxonomy;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The default profile's names: all of them, in the taxonomy or not, with cues to their types. */
public final class ArticleNames implements NameFinder {
  private static final Pattern QUALIFIER = Pattern.compile(" \\([^()]*\\)$");

  private final Taxonomy taxonomy;

  /** The taxonomy only helps to see where a name ends. */
  public ArticleNames(Taxonomy taxonomy) {
    this.taxonomy = taxonomy;
  }

  @Override
  public Names find(String title, List<TaggedSentence> sentences) {
    NameSpans finder =
        new NameSpans(taxonomy, QUALIFIER.matcher(title).replaceFirst(""), sentences);
    List<List<Mention>> mentions = new ArrayList<>();
    Map<String, Set<Cue>> cues = new LinkedHashMap<>();
    for (TaggedSentence sentence : sentences) {
      List<Span> spans = finder.in(sentence);
      for (Span span : spans) {
        cues.computeIfAbsent(sentence.text(span), name -> new LinkedHashSet<>())
            .addAll(new CueReader(sentence, span).read(mentions.isEmpty()));
      }
      mentions.add(spans.stream().map(sentence::mention).toList());
    }
    linkShortForms(cues);
    Map<String, Cues> byName = new TreeMap<>();
    cues.forEach((name, found) -> byName.put(name, new Cues(List.copyOf(found))));
    byName.values().removeIf(Cues.NONE::equals);
    return new Names(mentions, byName);
  }

  /**
   * Points each name to the first longer name that ends with it, and the first that starts with it.
   */
  private static void linkShortForms(Map<String, Set<Cue>> cues) {
    for (String name : cues.keySet()) {
      if (name.contains(" of ")) {
        continue;
      }
      for (int space = name.indexOf(' '); space > 0; space = name.indexOf(' ', space + 1)) {
        link(cues.get(name.substring(space + 1)), new Cue(Cue.Kind.END_OF, name));
        link(cues.get(name.substring(0, space)), new Cue(Cue.Kind.START_OF, name));
      }
    }
  }

  private static void link(@Nullable Set<Cue> ofShortForm, Cue cue) {
    if (ofShortForm != null
        && ofShortForm.stream().noneMatch(known -> known.kind() == cue.kind())) {
      ofShortForm.add(cue);
    }
  }
}
