package dev.paramine.core.rephrasing;

import dev.paramine.core.analysis.entities.Mention;
import dev.paramine.core.analysis.text.SentenceSplitter;
import dev.paramine.core.analysis.text.Tag;
import dev.paramine.core.analysis.text.Tagger;
import dev.paramine.core.analysis.text.Words;
import dev.paramine.core.knowledge.taxonomy.Sense;
import dev.paramine.core.knowledge.taxonomy.Taxonomy;
import dev.paramine.core.knowledge.words.Kinds;
import dev.paramine.core.mining.MiningOptions;
import dev.paramine.core.mining.Profile;
import dev.paramine.core.statements.templates.Draft;
import dev.paramine.core.statements.templates.MarkedSentence;
import dev.paramine.core.statements.templates.SplitArticle;
import dev.paramine.core.statements.templates.TemplateText;
import dev.paramine.core.statements.templates.Templatizer;
import dev.paramine.core.statements.typing.TypedSentence;
import dev.paramine.core.statements.typing.Typer;
import dev.paramine.core.statements.vectors.ContextVectors;
import dev.paramine.core.statements.vectors.GenerationWriter;
import dev.paramine.core.store.files.Scratch;
import dev.paramine.schemas.Slot;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Turns a user's text into queries, by the steps that mining takes. Thread-safe. */
final class SentenceReader {
  private static final Pattern FIRST_WORD = Pattern.compile("\\p{Lu}\\p{L}+(?= \\p{Ll})");
  private static final Pattern WORD_BEFORE_NAME = Pattern.compile("(?!The )\\p{Lu}\\p{L}* ");
  private static final double LEAST_PRIOR = 0.2;

  private final Tagger tagger = new Tagger();
  private final Taxonomy taxonomy;
  private final Paraphrases paraphrases;
  private final SentenceSplitter splitter;
  private final Templatizer templatizer;
  private final Typer typer;

  /**
   * A text as queries.
   *
   * @param whole null if the text is not one sentence
   * @param parts its sentences, or the statements of its one sentence
   */
  record Read(@Nullable Query whole, List<Query> parts) {}

  SentenceReader(Paraphrases paraphrases, MiningOptions options) {
    this.paraphrases = paraphrases;
    taxonomy = options.openTaxonomy();
    splitter = options.stages().splitter();
    templatizer = options.stages().templatizer();
    typer =
        options
            .stages()
            .typer(
                options.vectors() == null ? standInVectors(options) : options.vectors().vectors());
  }

  /**
   * Vectors that were learnt while mining are not kept. The default profile does well with none,
   * but the paper's has nothing else to go by.
   */
  private static ContextVectors standInVectors(MiningOptions options) {
    try (Scratch scratch = Scratch.create()) {
      Path file = scratch.path().resolve("vectors.pack");
      if (options.profile() == Profile.PAPER) {
        return GenerationWriter.learn(List.of(), file);
      }
      GenerationWriter.writeEmpty(file);
      return ContextVectors.open(file);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  synchronized List<String> sentences(String text) {
    return splitter.split(text);
  }

  /** The templatizer serves one thread at a time, and takes about a millisecond. */
  synchronized Read read(String text) {
    Draft draft = templatizer.markAll(new SplitArticle("", "", splitter.split(text)));
    Typer.ArticleTyper types = typer.forArticle(draft);
    if (draft.sentences().size() != 1) {
      return new Read(null, draft.sentences().stream().map(one -> query(one, types)).toList());
    }
    MarkedSentence whole = withOpeningName(withSeenOpening(draft.sentences().get(0)));
    return new Read(
        query(whole, types),
        whole.statements().stream().map(part -> query(whole.sentenceOf(part), types)).toList());
  }

  /** Alone, "Led Zeppelin" looks like a verb and a name, unless the result has seen it. */
  private MarkedSentence withSeenOpening(MarkedSentence sentence) {
    List<Mention> mentions = new ArrayList<>(sentence.mentions());
    if (!mentions.isEmpty()
        && WORD_BEFORE_NAME.matcher(sentence.text().substring(0, mentions.get(0).start())).matches()
        && isSeen(sentence.text().substring(0, mentions.get(0).end()))) {
      mentions.set(0, new Mention(0, mentions.get(0).end(), null));
    }
    return with(sentence, mentions);
  }

  private boolean isSeen(String name) {
    return paraphrases.search(index -> !index.names().typesOf(name).isEmpty());
  }

  /**
   * An article shows whether "Arsenal" is a name, by its capital in other places. Alone, a first
   * word is taken for one if the result or the taxonomy knows it as one, and a verb follows.
   */
  private MarkedSentence withOpeningName(MarkedSentence sentence) {
    Matcher first = FIRST_WORD.matcher(sentence.text());
    if (!first.lookingAt()
        || sentence.mentions().stream().anyMatch(mention -> mention.start() < first.end())) {
      return sentence;
    }
    String word = first.group();
    boolean isName =
        !Words.isFunctionWord(word.toLowerCase(Locale.ROOT))
            && (isSeen(word)
                || taxonomy.senses(word).stream()
                        .filter(sense -> sense.proper() && sense.instance())
                        .mapToDouble(Sense::prior)
                        .sum()
                    >= LEAST_PRIOR)
            && Set.of(Tag.VERB, Tag.AUX)
                .contains(tagger.tag("He" + sentence.text().substring(first.end())).get(1).tag());
    List<Mention> mentions = new ArrayList<>(sentence.mentions());
    if (isName) {
      mentions.add(0, new Mention(0, first.end(), null));
    }
    return with(sentence, mentions);
  }

  private static MarkedSentence with(MarkedSentence sentence, List<Mention> mentions) {
    return mentions.equals(sentence.mentions())
        ? sentence
        : new MarkedSentence(
            sentence.id(), sentence.text(), mentions, "", sentence.statements(), false);
  }

  private Query query(MarkedSentence marked, Typer.ArticleTyper typer) {
    TypedSentence typed = TypedSentence.of("", marked, typer);
    TemplateText text = typed.template().parse();
    List<String> types = new ArrayList<>();
    List<Set<String>> possible = new ArrayList<>();
    List<Query.Filling> words = new ArrayList<>();
    for (Slot slot : typed.sentence().slots().stream().distinct().toList()) {
      // What looks like a code, such as "U2", may be a name.
      boolean isValue = SlotKinds.isValue(slot.type()) && !slot.type().equals("code");
      List<String> seen =
          isValue ? List.of() : paraphrases.search(index -> index.names().typesOf(slot.text()));
      // Mining had whole articles to go by.
      String type = seen.isEmpty() || seen.contains(slot.type()) ? slot.type() : seen.get(0);
      types.add(type);
      possible.add(
          Set.copyOf(List.of(type, slot.type().equals(Kinds.UNKNOWN) ? type : slot.type())));
      boolean opens = words.isEmpty() && text.literals().get(0).isEmpty();
      words.add(Query.Filling.words(isValue && opens ? withoutCapital(slot) : slot.text()));
    }
    return Query.of(marked.text(), text.renamed(Query.numbered(types)), possible, words, null);
  }

  /**
   * "Twelve" has its capital from its place in the sentence, but "May" and "US$5" have their own.
   */
  private static String withoutCapital(Slot value) {
    String text = value.text();
    return value.type().equals("date") || !text.matches("\\p{Lu}\\p{Ll}+(?:[ -].*)?")
        ? text
        : Character.toLowerCase(text.charAt(0)) + text.substring(1);
  }
}
