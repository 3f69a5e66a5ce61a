package dev.paramine.core.statements.clauses;

import static dev.paramine.core.analysis.parse.Forms.isAny;
import static dev.paramine.core.analysis.parse.Tree.NONE;
import static java.util.Objects.requireNonNull;

import dev.paramine.core.analysis.entities.Vocabulary;
import dev.paramine.core.analysis.parse.Dep;
import dev.paramine.core.analysis.parse.Grammar;
import dev.paramine.core.analysis.parse.Pos;
import dev.paramine.core.analysis.parse.Tree;
import dev.paramine.core.knowledge.lists.WordLists;
import dev.paramine.core.knowledge.taxonomy.Taxonomy;
import dev.paramine.core.knowledge.words.Kinds;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Follows an article's names from sentence to sentence, and tells which one "it", "he" or "the
 * company" plainly stands for. Where two could be meant, none is.
 */
final class Antecedents {
  private static final Map<String, Set<String>> WORDS =
      WordLists.of(Antecedents.class, "referring-words.txt").byKey();
  private static final Set<String> REFERRING =
      WORDS.values().stream().flatMap(Set::stream).collect(Collectors.toUnmodifiableSet());

  /** For how many sentences "the company" can still be a company that was the subject. */
  private static final int REACH = 3;

  private static final Vocabulary NOUNS = new Vocabulary(Taxonomy.wordNet());

  private final UnaryOperator<String> typeOf;
  private final List<Use> recent = new ArrayList<>();
  private final Map<String, String> genders = new HashMap<>();
  private @Nullable Name topic;
  private int sentence;

  /** A name, with the article or the quotation marks that it is written with. */
  record Name(String text, boolean article, boolean quoted) {
    static Name of(Tree tree, int at) {
      boolean article = tree.form(at - 1).equals("the") && tree.head(at - 1) == at;
      return new Name(tree.leaf(at).text(), article, Marks.isTitle(tree, at));
    }

    /** The name after "Moody's" or "CVI/" may be only the end of one. */
    static boolean isWhole(Tree tree, int at) {
      return !ClauseWord.LEGAL_FORM.has(tree.leaf(at).text().toLowerCase(Locale.ROOT))
          && !isAny(tree.form(at - 1), "'s", "/", "&", "-")
          && !isAny(tree.form(at + 1), "/", "&");
    }

    /** "Acme" and "Acme Corp" are one. */
    boolean isLike(Name other) {
      return (" " + text + " ").contains(" " + other.text + " ")
          || (" " + other.text + " ").contains(" " + text + " ");
    }
  }

  /**
   * A noun phrase that a later word could stand for.
   *
   * @param name null for a common noun that stands for none
   * @param word the common noun, or the word that stood for the name; otherwise empty
   * @param person whether a common noun is one for a person
   */
  private record Use(int sentence, @Nullable Name name, String word, Rank rank, boolean person) {}

  private enum Rank {
    MAIN_SUBJECT,
    SUBJECT,
    OBJECT,
    OTHER
  }

  /** Takes a first guess at each name's basic type. */
  Antecedents(UnaryOperator<String> typeOf) {
    this.typeOf = typeOf;
  }

  /** Reads the article's next sentence, and gives the names that its leaves stand for. */
  Map<Integer, Name> read(Tree tree) {
    sentence++;
    recent.removeIf(use -> use.sentence < sentence - REACH);
    Map<Integer, Name> found = new HashMap<>();
    for (int at = 0; at < tree.size(); at++) {
      Name name =
          tree.leaf(at).isName() && Name.isWhole(tree, at) ? Name.of(tree, at) : resolve(tree, at);
      int organ = tree.head(at);
      boolean actsFor = name != null && tree.dep(at) == Dep.NMOD_POSS && actsForOwner(tree, organ);
      if (name != null && (actsFor || !tree.leaf(at).isName())) {
        found.put(actsFor ? organ : at, name);
      }
      Rank rank = rank(tree, actsFor ? organ : at);
      boolean common =
          (tree.pos(at).isNoun() || tree.pos(at) == Pos.PRP)
              && !tree.leaf(at).isSlot()
              && (rank != Rank.OTHER
                  || (REFERRING.contains(tree.form(at))
                      && !tree.has(at, Dep.COP)
                      && tree.dep(at) != Dep.APPOS
                      && tree.dep(at) != Dep.COMPOUND)
                  || (isPerson(tree, at)
                      && tree.has(at, Dep.CASE)
                      && !Grammar.preposition(tree, at).equals("as")));
      if (name != null
          || (common && !found.containsKey(at) && Appositions.namedBy(tree, at) == NONE)) {
        recent.add(
            new Use(
                sentence,
                name,
                tree.leaf(at).isName() ? "" : tree.form(at),
                rank,
                name == null && isPerson(tree, at)));
      }
      if (sentence == 1 && topic == null && rank == Rank.MAIN_SUBJECT) {
        topic = name;
      }
    }
    return found;
  }

  private static boolean isPersonal(String pronoun) {
    return requireNonNull(WORDS.get("person")).contains(pronoun);
  }

  private static boolean isPerson(Tree tree, int noun) {
    return tree.pos(noun) == Pos.PRP
        ? isAny(tree.form(noun), "he", "she", "him", "her")
        : tree.pos(noun) == Pos.NN
            && tree.dep(noun) != Dep.XCOMP
            && NOUNS.typeDescribedBy(tree.form(noun)).filter("person"::equals).isPresent();
  }

  /** The first pronoun for a name settles whether it is "he" or "she". */
  private boolean hasGender(String pronoun, Name name) {
    String gender = isAny(pronoun, "she", "her") ? "she" : "he";
    return !isPersonal(pronoun)
        || genders.computeIfAbsent(name.text(), key -> gender).equals(gender);
  }

  /** "Its board declared", but not "its former director stole". */
  private static boolean actsForOwner(Tree tree, int organ) {
    return ClauseWord.ORGAN.has(tree.form(organ))
        && tree.dep(organ) == Dep.NSUBJ
        && !tree.has(organ, Dep.AMOD, Dep.COMPOUND)
        && ClauseWord.CORPORATE.has(tree, tree.head(organ));
  }

  private static Rank rank(Tree tree, int at) {
    int head = tree.head(at);
    if (head != NONE && Appositions.namedBy(tree, head) == at) {
      return rank(tree, head);
    }
    return switch (tree.dep(at)) {
      case NSUBJ, NSUBJ_PASS ->
          tree.has(at, Dep.CONJ)
              ? Rank.OBJECT
              : head == tree.root() ? Rank.MAIN_SUBJECT : Rank.SUBJECT;
      case OBJ, IOBJ, XCOMP -> Rank.OBJECT;
      default -> Rank.OTHER;
    };
  }

  /** Whether a word can stand for a name. */
  boolean fits(String word, Name name) {
    return WORDS.getOrDefault(typeOf.apply(name.text()), Set.of()).contains(word);
  }

  String typeOf(Name name) {
    return typeOf.apply(name.text());
  }

  private @Nullable Name resolve(Tree tree, int at) {
    String word = tree.form(at);
    if (!REFERRING.contains(word)) {
      return null;
    } else if (tree.pos(at).isNoun()) {
      return isBare(tree, at) ? ofNoun(word) : null;
    }
    int phrase = tree.dep(at) == Dep.NMOD_POSS ? tree.head(at) : at;
    int verb = tree.head(phrase);
    if (verb == NONE || !(tree.dep(phrase) == Dep.NSUBJ || tree.dep(phrase) == Dep.NSUBJ_PASS)) {
      return null;
    }
    boolean looksAhead =
        tree.dep(verb) == Dep.ADVCL && verb < Grammar.subject(tree, tree.head(verb));
    // "It is said that" and "it was the first time" stand for nothing.
    boolean empty =
        word.equals("it")
            && !tree.has(verb, Dep.OBJ)
            && tree.dep(verb) != Dep.CCOMP
            && (tree.has(verb, Dep.CCOMP, Dep.CSUBJ)
                || (tree.has(verb, Dep.COP)
                    && tree.has(verb, Dep.ADVCL, Dep.ACL_RELCL, Dep.XCOMP)));
    Name name = looksAhead || empty ? null : ofPronoun(word, tree.dep(verb) == Dep.CCOMP);
    boolean corporate =
        word.equals("it")
            && at == phrase
            && !tree.has(verb, Dep.AUX_PASS)
            && ClauseWord.CORPORATE.has(tree, verb)
            && !looksAhead;
    boolean contested =
        recent.stream()
            .anyMatch(
                use ->
                    use.sentence >= sentence - 1
                        && use.name == null
                        && use.rank.compareTo(Rank.SUBJECT) <= 0
                        && (use.sentence == sentence
                            || NOUNS
                                .typeDescribedBy(use.word)
                                .filter(type -> Kinds.isA(type, "organization"))
                                .isPresent()));
    return name == null && corporate && !contested && verb == tree.root()
        ? ofNoun("company")
        : name;
  }

  private static boolean isBare(Tree tree, int noun) {
    return tree.form(noun - 1).equals("the")
        && tree.head(noun - 1) == noun
        && Appositions.namedBy(tree, noun) == NONE
        && !tree.has(noun, Dep.COP, Dep.APPOS)
        && tree.children(noun).stream()
            .noneMatch(
                child ->
                    child > noun
                        && !Grammar.isSetOff(tree, child)
                        && (tree.dep(child) == Dep.ACL
                            || tree.dep(child) == Dep.ACL_RELCL
                            || isAny(tree.form(tree.first(child)), "of", "for")));
  }

  /**
   * The last subject of this sentence or the main one of the last, if nothing since could be meant.
   */
  private @Nullable Name ofPronoun(String word, boolean reported) {
    boolean rival = false;
    List<Name> rivals = new ArrayList<>();
    for (int i = recent.size() - 1; i >= 0 && recent.get(i).sentence >= sentence - 1; i--) {
      Use use = recent.get(i);
      Name name = use.name;
      boolean could = name == null ? isPersonal(word) == use.person : fits(word, name);
      if (use.rank == Rank.MAIN_SUBJECT
          || (use.rank == Rank.SUBJECT && use.sentence == sentence && could)) {
        // A pronoun that is repeated keeps its meaning, and one in a report is the speaker.
        boolean plain =
            (!rival && rivals.stream().allMatch(other -> name != null && other.isLike(name)))
                || (use.word.equals(word) && !word.equals("it"))
                || (reported && use.sentence == sentence);
        if (could || use.sentence < sentence) {
          return could && plain && name != null && hasGender(word, name) ? name : null;
        }
      } else if (could && name == null) {
        rival = true;
      } else if (could && name != null && (use.rank != Rank.OTHER || !isPlace(name))) {
        rivals.add(name);
      }
    }
    return null;
  }

  boolean isPlace(Name name) {
    return Kinds.isA(typeOf(name), "place");
  }

  /**
   * The last subject that the noun fits; or else the only such name nearby, or the article's topic.
   */
  private @Nullable Name ofNoun(String word) {
    List<Name> near = new ArrayList<>();
    for (int i = recent.size() - 1; i >= 0; i--) {
      Use use = recent.get(i);
      Name name = use.name;
      if (name == null && use.word.equals(word) && use.sentence >= sentence - 1) {
        // "A small bank" is the bank that is meant.
        return null;
      } else if (name == null || !fits(word, name)) {
        continue;
      }
      boolean subject =
          use.rank == Rank.MAIN_SUBJECT || (use.rank == Rank.SUBJECT && near.isEmpty());
      boolean rivalled =
          recent.stream()
              .anyMatch(
                  other ->
                      other.sentence == sentence
                          && use.sentence < sentence
                          && other.name != null
                          && fits(word, other.name)
                          && !other.name.isLike(name)
                          && !typeOf(other.name).equals(Kinds.UNKNOWN));
      if (subject
          && !rivalled
          && ((!Kinds.isA(typeOf(name), "work") && !isPlace(name))
              || near.stream().allMatch(name::isLike))) {
        return name;
      } else if (use.sentence >= sentence - 1 && !typeOf(name).equals(Kinds.UNKNOWN)) {
        near.add(name);
      }
    }
    Name own = topic;
    if (own != null && fits(word, own)) {
      return near.stream().allMatch(own::isLike) ? own : null;
    }
    return !near.isEmpty()
            && Kinds.isA(typeOf(near.get(0)), "work")
            && near.stream().allMatch(near.get(0)::isLike)
        ? near.get(0)
        : null;
  }
}
