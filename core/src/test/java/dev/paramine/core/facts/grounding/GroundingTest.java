package dev.paramine.core.facts.grounding;

import static dev.paramine.core.facts.Facts.fact;
import static dev.paramine.core.facts.Facts.named;
import static org.assertj.core.api.Assertions.assertThat;

import dev.paramine.core.facts.graph.Fact;
import dev.paramine.core.facts.graph.Graph;
import dev.paramine.core.facts.lexicon.Entry;
import dev.paramine.core.facts.telling.Teller;
import dev.paramine.core.rephrasing.MadeResult;
import dev.paramine.core.results.ResultFiles;
import dev.paramine.schemas.Sentence;
import dev.paramine.schemas.Slot;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GroundingTest {
  private static final Pattern SLOT = Pattern.compile("\\{([a-z ]+):([^}]+)}");
  private static final List<String> PEOPLE =
      List.of("Ann Varn", "Bo Quill", "Cy Torvik", "Di Skelda", "Ed Platt", "Flo Tarn");
  private static final List<String> TOWNS =
      List.of("Akron", "Boise", "Camden", "Dover", "Erie", "Fargo");

  @TempDir private Path folder;
  private final MadeResult result = new MadeResult();
  private final List<Fact> facts = new ArrayList<>();

  /** Adds a sentence with its slots written as {person:Ann}, in an article of its own. */
  private void said(String marked) {
    List<Slot> slots = new ArrayList<>();
    Map<String, Integer> counts = new HashMap<>();
    String template =
        SLOT.matcher(marked)
            .replaceAll(
                slot -> {
                  String name = slot.group(1) + " " + counts.merge(slot.group(1), 1, Integer::sum);
                  slots.add(new Slot(name, slot.group(2), slot.group(1), null, null));
                  return "[" + name + "]";
                });
    String id = "s" + result.sentences.size();
    result.sentences.add(
        new Sentence(
            id,
            id,
            SLOT.matcher(marked).replaceAll("$2"),
            MadeResult.id(template),
            slots,
            null,
            null));
  }

  private void known(String... written) {
    Stream.of(written).forEach(one -> facts.add(fact(one)));
  }

  /** For so many people, with a town each. */
  private void each(int count, String predicate, String wording) {
    for (int i = 0; i < count; i++) {
      known(PEOPLE.get(i) + " | " + predicate + " | " + TOWNS.get(i));
      said(wording.formatted("{person:" + PEOPLE.get(i) + "}", "{city:" + TOWNS.get(i) + "}"));
    }
  }

  private List<Entry> ground() throws IOException {
    try (Graph graph = new Graph()) {
      for (Fact fact : facts) {
        graph.add(fact);
      }
      graph.name(named("Akron"), Graph.Source.REDIRECT, named("Rubber City"));
      return Grounding.of(ResultFiles.in(result.write(folder, "wordnet")), graph).entries();
    }
  }

  private List<String> lines() throws IOException {
    return ground().stream()
        .map(entry -> String.join("+", entry.predicates()) + ": " + entry.text())
        .toList();
  }

  @Test
  void countsAloneTieAWordingToAPredicateWithoutAName() throws IOException {
    each(4, "P19", "%s was born in %s.");

    assertThat(ground())
        .singleElement()
        .extracting(Entry::text, Entry::support, Entry::example, Entry::types)
        .containsExactly(
            "[subject] was born in [object].",
            4,
            "Ann Varn was born in Akron.",
            Map.of("subject", "person", "object", "city"));
  }

  @Test
  void aRivalThatHoldsForSomeOfTheSameNamesLoses() throws IOException {
    each(6, "P19", "%s was born in %s.");
    each(3, "P20", "%s died in %s.");
    known("Di Skelda | P20 | Reno", "Ed Platt | P20 | Tulsa");
    said("{person:Di Skelda} died in {city:Reno}.");
    said("{person:Ed Platt} died in {city:Tulsa}.");

    assertThat(lines())
        .containsExactly(
            "P19: [subject] was born in [object].", "P20: [subject] died in [object].");
  }

  @Test
  void theirNamesDecideBetweenRivalsThatAlwaysHoldTogether() throws IOException {
    each(4, "birth place", "%s was born in %s.");
    each(4, "death place", "%s died in %s.");

    assertThat(lines())
        .containsExactly(
            "birth place: [subject] was born in [object].",
            "death place: [subject] died in [object].");
  }

  @Test
  void aWordingThatMeetsTheFactsOnlyByChanceIsNotKept() throws IOException {
    each(6, "P19", "%s was born in %s.");
    for (int i = 0; i < 18; i++) {
      said(
          "{person:%s} visited {city:%s}."
              .formatted(PEOPLE.get(i % 6), i < 3 ? TOWNS.get(i) : "Port " + i));
    }

    assertThat(lines()).containsExactly("P19: [subject] was born in [object].");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "%s was born in the small town of %s.",
        "%s was not born in %s.",
        "%s was probably born in %s.",
        "%s was born in %s in {date:1950}.",
        "%s, a painter, was born in %s.",
        "%s is a painter from %s."
      })
  void aWordingThatSaysMoreThanItsFactsIsNotKept(String wording) throws IOException {
    each(6, "birth place", wording);

    assertThat(lines()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "Zoë Varn (painter), {person:Zoe Varn}, Akron",
    "Ann Varn, {person:Varn}, Akron",
    "Ann Varn, {person:Ann Varn}, Rubber City",
    "Ann Varn, {person:Ann Varn}, 'Akron, Ohio'",
    "Ann of Varn, {person:Ann} of {city:Varn}, Akron"
  })
  void matchesOtherSpellingsOfAName(String name, String mention, String town) throws IOException {
    known(name + " | birth place | Akron");
    said(mention + " was born in {city:" + town + "}.");

    assertThat(lines()).containsExactly("birth place: [subject] was born in [object].");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "on {date:March 9, 1950}",
        "on the {date:9th of March 1950}",
        "on {date:9/3/1950}",
        "in {date:1950}"
      })
  void matchesADateByItsValue(String date) throws IOException {
    known("Ann Varn | birth date | \"1950-03-09\"date");
    said("{person:Ann Varn} was born " + date + ".");
    said("{person:Ann Varn} died on {date:March 10, 1950}.");

    assertThat(lines()).containsExactly("birth date: [subject] was born in [object].");
  }

  @Test
  void matchesAnAmountInAnotherUnitAndSaysNewOnesInThat() throws IOException {
    known("Ohio | area | \"1.16096e+11\"", "Utah | area | \"2.19887e+11\"");
    said("{state:Ohio} has an area of {area:44,825 square miles (116,096 km2)}.");
    said("{state:Utah} has an area of {area:84,900 sq mi}.");

    List<Entry> lexicon = ground();

    assertThat(lexicon).singleElement().extracting(Entry::support).isEqualTo(2);
    assertThat(new Teller(lexicon, 0).tell(List.of(fact("Iowa | area | \"1.45746e+11\""))).text())
        .isEqualTo("Iowa has an area of 56,272.8 square miles.");
  }

  @Test
  void aClusterLendsToItsOtherMembersWithTheirOwnRoles() throws IOException {
    result.star(
        "[company 1] bought [band 1].",
        "[band 1] was acquired by [company 1].",
        "[company 1] bought the band [band 1].");
    for (String name : List.of("A", "B", "C")) {
      known("Firm " + name + " | P1 | Owls " + name);
      said("{company:Firm %s} bought {band:Owls %<s}.".formatted(name));
    }

    assertThat(ground())
        .extracting(entry -> entry.text() + " " + entry.support() + " " + entry.lent())
        .containsExactly(
            "[subject] bought [object]. 3 null", "[object] was acquired by [subject]. 3 3");
  }

  @Test
  void wordingsThatEachMeetOneFactAddUpInTheirCluster() throws IOException {
    List<String> verbs = List.of("bought", "acquired", "purchased");
    for (String verb : verbs) {
      known("Firm " + verb + " | P1 | Owls " + verb);
      said("{company:Firm %s} %<s {band:Owls %<s}.".formatted(verb));
    }
    assertThat(lines()).isEmpty();

    result.star(
        verbs.stream().map(verb -> "[company 1] " + verb + " [band 1].").toArray(String[]::new));

    assertThat(lines())
        .containsExactly(
            "P1: [subject] acquired [object].",
            "P1: [subject] bought [object].",
            "P1: [subject] purchased [object].");
  }

  @Test
  void aWordingStatesSeveralFactsOnlyOfTheRightSubjects() throws IOException {
    each(3, "birth place", "%s was born in %s.");
    known("Ann Varn | birth date | \"1950-03-09\"date", "Akron | founding date | \"1825\"");
    said("{person:Ann Varn} was born on {date:March 9, 1950}.");
    said("{person:Ann Varn} was born in {city:Akron} on {date:March 9, 1950}.");
    said("{city:Akron} was founded in {date:1825}.");
    said("{person:Ann Varn} was born in {city:Akron}, which was founded in {date:1825}.");
    said("{person:Ann Varn} was born in {city:Akron} and was founded in {date:1825}.");

    assertThat(lines())
        .filteredOn(line -> line.contains("+"))
        .containsExactly(
            "birth place+birth date: [subject] was born in [object] in [object 2].",
            "birth place+founding date: [subject] was born in [object], which was founded in [object 2].");
  }

  @Test
  void aWordingOfOneKindOfSubjectIsKeptToThatKind() throws IOException {
    for (int i = 0; i < 6; i++) {
      known("Book " + i + " | language | Welsh", TOWNS.get(i) + " | language | Welsh");
      said("{publication:Book %d} is written in {language:Welsh}.".formatted(i));
      said("{language:Welsh} is spoken in {city:%s}.".formatted(TOWNS.get(i)));
    }
    Teller teller = new Teller(ground(), 0);

    assertThat(teller.tell(List.of(fact("Akron | language | Manx"))).text())
        .isEqualTo("Manx is spoken in Akron.");
    assertThat(teller.tell(List.of(fact("Vexmoor | language | Manx"))).text())
        .isEqualTo("The language of Vexmoor is Manx.");
  }

  @Test
  void aWordThatAlwaysComesWithThePredicatesOwnAddsNothing() throws IOException {
    each(3, "anthem", "The national anthem of %s is %s.");
    each(3, "language", "The official language of %s is %s.");
    known("Wales | official language | Welsh");

    assertThat(lines()).containsExactly("anthem: The national anthem of [subject] is [object].");
  }

  @Test
  void aNameMayClipAWord() throws IOException {
    each(1, "metro station", "The metropolitan station of %s is %s.");

    assertThat(lines()).hasSize(1);
  }

  @Test
  void aVerbBelongsToThePredicateOfWhichItStatesFarMore() throws IOException {
    each(6, "P1", "%s left %s.");
    known("Ann Varn | P2 | Akron", "Gil Orm | P2 | Reno", "Hal Fenn | P2 | Tulsa");
    said("{person:Gil Orm} left {city:Reno}.");
    said("{person:Hal Fenn} left {city:Tulsa}.");
    said("{person:Hal Fenn} quit {city:Tulsa}.");
    result.star("[person 1] left [city 1].", "[person 1] quit [city 1].");

    assertThat(lines())
        .containsExactly("P1: [subject] left [object].", "P1: [subject] quit [object].");
  }

  @Test
  void twoNamesForOneRelationShareItsWording() throws IOException {
    each(6, "city", "%s is based in %s.");
    each(3, "location city", "%s is based in %s.");

    assertThat(lines()).hasSize(2);
  }

  @Test
  void longSentencesDoNotCountAgainstAWording() throws IOException {
    each(5, "P1", "%s joined %s.");
    for (int i = 0; i < 70; i++) {
      known("Player " + i + " | P1 | Akron");
      said("{person:Player %d} once wrote a sad song about {city:Akron}.".formatted(i));
    }

    assertThat(lines()).containsExactly("P1: [subject] joined [object].");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "%s is a variation of %s.",
        "%s is the variation of %s.",
        "%s is %s's variation.",
        "The variation of %2$s is %1$s.",
        "The dishVariation of %s is %s.",
        "%s is a variation of the %s dish.",
        "The variations of %s is %s."
      })
  void aWordingThatIsBackwardsOrFaultyIsNotKept(String wording) throws IOException {
    each(2, "dish variation", wording);

    assertThat(lines()).isEmpty();
  }

  @Test
  void whatHappenedAtADateIsInThePast() throws IOException {
    known("Akron | established | \"1825\"");
    said("{city:Akron} is established in {date:1825}.");

    assertThat(lines()).containsExactly("established: [subject] was established in [object].");
  }

  @Test
  void aWrongPastFormIsMended() throws IOException {
    each(2, "broadcasted by", "%s was broadcasted by %s.");

    assertThat(lines()).containsExactly("broadcasted by: [subject] was broadcast by [object].");
  }

  @Test
  void aWordThatWasRunTogetherIsSpaced() throws IOException {
    each(2, "shortname", "The shortname of %s is %s.");

    assertThat(lines()).containsExactly("shortname: The short name of [subject] is [object].");
  }

  @Test
  void theArticlesShowWhichNamesTakeThe() throws IOException {
    for (String show : List.of("Arlo", "Brig", "Corm", "Dask")) {
      known(show + " | owner | QBC", show + " | owner | Iron Cross", show + " | owner | Kent");
      said("{show:%s} is owned by the {company:QBC}.".formatted(show));
      said("{show:%s} is owned by {company:Iron Cross}.".formatted(show));
      said("{show:%s} is loved in the {city:Kent} region.".formatted(show));
    }
    List<Entry> lexicon = ground();

    assertThat(lexicon.get(0).the()).isEqualTo(Map.of("QBC", true, "Iron Cross", false));
    assertThat(new Teller(lexicon, 0).tell(List.of(fact("QBC | owner | Iron Cross"))).text())
        .isEqualTo("The QBC is owned by Iron Cross.");
  }

  @Test
  void theOrderOfTheFactsLeavesNoTrace() throws IOException {
    each(4, "birth place", "%s was born in %s.");
    each(3, "death place", "%s died in %s.");
    List<Entry> forwards = ground();
    Collections.reverse(facts);

    assertThat(ground()).hasSize(2).isEqualTo(forwards);
  }
}
