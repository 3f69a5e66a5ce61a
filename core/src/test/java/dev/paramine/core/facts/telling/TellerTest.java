package dev.paramine.core.facts.telling;

import static org.assertj.core.api.Assertions.assertThat;

import dev.paramine.core.facts.Facts;
import dev.paramine.core.facts.graph.Fact;
import dev.paramine.core.facts.lexicon.Entry;
import dev.paramine.core.facts.lexicon.LexiconFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TellerTest {
  private static final String LEXICON =
      """
      {"predicates": ["born"], "text": "[subject] was born in [object].", "support": 5, "types": {"subject": "person", "object": "city"}}
      {"predicates": ["birthday"], "text": "[subject] was born in [object].", "support": 5, "types": {"subject": "person", "object": "date"}}
      {"predicates": ["born", "birthday"], "text": "[subject] was born in [object] in [object 2].", "support": 2, "types": {"object 2": "date"}}
      {"predicates": ["in"], "text": "[subject] is in [object].", "support": 5, "types": {"subject": "city", "object": "country"}}
      {"predicates": ["parks"], "text": "[subject] has [object] parks.", "support": 5, "types": {"subject": "city", "object": "number"}}
      {"predicates": ["mayor"], "text": "The mayor of [subject] is [object].", "support": 5, "types": {"subject": "city", "object": "person"}}
      {"predicates": ["twin"], "text": "[subject] is twinned with [object].", "support": 5, "types": {"subject": "city"}}
      {"predicates": ["makes"], "text": "[subject] exports [object].", "support": 5, "types": {"subject": "city", "object": "noun"}}
      {"predicates": ["label"], "text": "[subject] is signed to [object].", "support": 5, "types": {"subject": "band"}}
      {"predicates": ["owner"], "text": "[subject] is owned by [object].", "support": 5}
      {"predicates": ["owner"], "text": "[object] owns [subject].", "support": 4}
      {"predicates": ["runway", "height"], "text": "[subject] has a runway length of [object] and is [object 2] metres above sea level.", "support": 2, "types": {"subject": "airport", "object": "number", "object 2": "number"}}
      {"predicates": ["league"], "text": "[subject] plays in the [object] league.", "support": 5}
      {"predicates": ["serves"], "text": "[subject] serves the city of [object].", "support": 5, "score": 1}
      {"predicates": ["lies"], "text": "[subject] lies in the north of [object].", "support": 5, "score": 1}
      {"predicates": ["ingredient"], "text": "[object] is an ingredient of [subject].", "support": 5, "score": 1}
      {"predicates": ["nation"], "text": "[subject] is a [object] national.", "support": 5, "score": 1, "types": {"object": "country"}}
      {"predicates": ["origin"], "text": "[subject] comes from the [object] region.", "support": 5, "score": 1}
      {"predicates": ["origin"], "text": "[subject] is from [object].", "support": 4, "score": 1}
      {"predicates": ["country"], "text": "[subject] is in the country of [object].", "support": 5, "score": 1, "types": {"object": "country"}}
      {"predicates": ["site"], "text": "[subject] are found in [object].", "support": 5, "score": 1, "types": {"subject": "team"}}
      {"predicates": ["founder"], "text": "The founders of [subject] are [object].", "support": 5, "score": 1}
      {"predicates": ["heir"], "text": "[object] are the heirs of [subject].", "support": 5, "score": 1}
      {"predicates": ["rank"], "text": "[subject] ranks above [object].", "support": 5, "score": 1}
      {"predicates": ["year-sales"], "text": "[subject] sold [object] million units.", "support": 5, "types": {"object": "number"}, "scales": {"object": 0.000001}}
      {"predicates": ["head-title"], "text": "[subject] is run by [object].", "support": 5, "score": 1}
      {"predicates": ["boss"], "text": "[object] heads [subject].", "support": 5, "score": 1, "types": {"object": "person"}}
      {"predicates": ["depth"], "text": "[subject] is [object] deep.", "support": 5, "score": 1}
      {"predicates": ["depth"], "text": "[subject] has a depth of [object].", "support": 1, "score": 1}
      """;

  private static List<Entry> lexicon;

  @BeforeAll
  static void read(@TempDir Path folder) throws IOException {
    lexicon = LexiconFile.read(Files.writeString(folder.resolve("lexicon"), LEXICON), bad -> {});
    assertThat(lexicon).hasSize(29);
  }

  private static Told tell(long seed, String facts) {
    return new Teller(lexicon, seed)
        .tell(Stream.of(facts.split(" ; ", -1)).map(Facts::fact).toList());
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '`',
      textBlock =
          """
          Ann | birthday | "1950-03-09"date ; Ann | born | Akron => Ann was born in Akron on March 9, 1950.
          Ann | birthday | "1950"g year => Ann was born in 1950.
          Akron | in | United States ; Akron | parks | "1" => Akron is in the United States and has 1 park.
          Akron | parks | "1200.0" ; Akron | mayor | Bo => Akron has 1,200 parks and its mayor is Bo.
          Akron | in | Ohio ; Ann | born | Akron => Ann was born in Akron, which is in Ohio.
          Akron | mayor | Ann ; Ann | born | Erie => The mayor of Akron is Ann, who was born in Erie.
          Ann | born | Akron ; Akron | mayor | Bo => Ann was born in Akron, whose mayor is Bo.
          Akron | twin | Kent ; Akron | twin | Erie ; Akron | twin | Reno => Akron is twinned with Kent, Erie and Reno.
          Akron | mayor | Ann ; Akron | mayor | Bo => The mayors of Akron are Ann and Bo.
          Akron | in | Ohio ; Akron | in | Ohio => Akron is in Ohio.
          The Owls | label | Quill Inc. => The Owls are signed to Quill Inc.
          Irish Americans | in | Ohio => Irish Americans are in Ohio.
          Notes on Systems | owner | Acme ; Notes on Systems | owner | Quill => Notes on Systems is owned by Acme and Quill.
          Akron | twin | B postcode area => Akron is twinned with B postcode area.
          Kent Airport | runway | "3500.0" ; Kent Airport | height | "-3.5" => Kent Airport has a runway length of 3,500 and is -3.5 metres above sea level.
          X | serves | Kent ; X | serves | Erie => X serves the cities of Kent and Erie.
          X | lies | Ohio ; X | lies | Iowa => X lies in the north of Ohio and Iowa.
          X | ingredient | "Jam, butter, eggs" => Jam, butter and eggs are ingredients of X.
          X | ingredient | "Mashed" or "fried" yam" => "Mashed" or "fried" yam is an ingredient of X.
          X | twin | "Kent, Ohio, USA" => X is twinned with Kent, Ohio, USA.
          X | twin | "12" single" => X is twinned with 12" single.
          X | ingredient | Almonds => Almonds are an ingredient of X.
          X | twin | 1912 flooding of Kent => X is twinned with the 1912 flooding of Kent.
          X | nation | Americans => X is an American national.
          X | nation | Fox News => X is a Fox News national.
          X | nation | Laos => X is a Laos national.
          Fox News | owner | Acme ; Fox News | owner | Quill => Fox News is owned by Acme and Quill.
          Laos | rank | Y => Laos ranks above Y.
          Olympics | in | Ohio => Olympics is in Ohio.
          X | country | Appalachians => X is in the country of Appalachians.
          Italians | rank | Y => Italians rank above Y.
          X | founder | Ann ; X | founder | Bo => The founders of X are Ann and Bo.
          X | heir | Ann ; X | heir | Bo => Ann and Bo are the heirs of X.
          X | ingredient | Almonds ; X | ingredient | Jam => Almonds and Jam are ingredients of X.
          X | ingredient | "Cheese, cheddar" => Cheese, cheddar is an ingredient of X.
          X | year-sales | "2500000" => X sold 2.5 million units.
          X | head-title | "Governor" => X is run by the Governor.
          X | boss | Prince => Prince heads X.
          X | boss | Welsh Assembly => The Welsh Assembly heads X.
          X | twin | Ann Church, Lady Church of Kent => X is twinned with Ann Church, Lady Church of Kent.
          X | depth | "13" => X has a depth of 13.
          X | origin | Kent, Ohio => X is from Kent, Ohio.
          X | country | Philippines => X is in the country of the Philippines.
          X | twin | "Royal Navy" => X is twinned with the Royal Navy.
          X | twin | Into Battle => X is twinned with Into Battle.
          X | twin | Navajo language => X is twinned with the Navajo language.
          X | twin | Ajax (amateurs) => X is twinned with Ajax (amateurs).
          Kent (Ohio) | twin | Kent (Iowa) => Kent (Ohio) is twinned with Kent (Iowa).
          Don Was | born | Akron => Don Was was born in Akron.
          Port Exports | makes | Rubber => Port Exports exports rubber.
          Akron | league | Premier League => Akron plays in the Premier League.
          Akron (Ohio) | makes | Rubber => Akron exports rubber.
          Akron | mayor | [object] $1 of is => The mayor of Akron is [object] $1 of is.
          Akron | in | Ohio ; Akron | parks | "2" ; Akron | twin | Kent ; Akron | makes | Rubber => Akron is in Ohio, has 2 parks and is twinned with Kent. It exports rubber.
          """)
  void saysEachFactOnce(String facts, String text) {
    Told told = tell(0, facts);

    assertThat(told.text()).isEqualTo(text);
    assertThat(told.plain()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '`',
      textBlock =
          """
          X | melting point | "1538.0" => The melting point of X is 1,538.
          X | postal code | "44301" => The postal code of X is 44301.
          X | revenue | "2.5E9"us dollar => The revenue of X is 2.5 billion US dollars.
          X | wingspan | "28.0"metre => The wingspan of X is 28 metres.
          X | ratio | "12.77998144775496" => The ratio of X is 12.78.
          X | serial | "007" => The serial of X is 007.
          X | launch | "2001-02-03T04:05:00Z"date time => The launch of X is February 3, 2001 at 04:05 UTC.
          X | launch | "2001-02-30"date => The launch of X is 2001-02-30.
          X | number of wheels | "3" => X has 3 wheels.
          X | derived from | Y => X is derived from Y.
          X | member of | Y => X is a member of Y.
          X | is part of | Y => X is part of Y.
          X | has author | Y => The author of X is Y.
          X | works for | Y => X works for Y.
          X | country | Australians => The country of X is Australians.
          X | site | Kent => The site of X is Kent.
          X | filling | "jam, butter, eggs" => The fillings of X are jam, butter and eggs.
          X | birth place | "Sarajevo, Bosnia and Herzegovina" => The birth place of X is Sarajevo, Bosnia and Herzegovina.
          X | publisher | "Harcourt, Brace & World" => The publisher of X is Harcourt, Brace & World.
          X | locations | "Kent, Ohio, USA" => The locations of X include Kent, Ohio, USA.
          X | markets | "France, Spain, Italy" => The markets of X include France, Spain and Italy.
          X | founder | Ann => The founder of X is Ann.
          X | shortname | Y => The short name of X is Y.
          X | nickname | Y => The nickname of X is Y.
          X | editor | "Ann Lee et al." => The editors of X are Ann Lee et al.
          X | genus | Rosa => The genus of X is Rosa.
          X | number of visitors per year | "1500000" => The number of visitors per year of X is 1.5 million.
          X | number of lines of code | "1500000" => The number of lines of code of X is 1.5 million.
          X | cost per year | "15000" => The cost per year of X is 15,000.
          X | markup | "size="large"" => The markup of X is size="large".
          X | line | "Ann:"Hi" to Bo" => The line of X is Ann:"Hi" to Bo.
          X | width | "6½" or so" => The width of X is 6½" or so.
          X | route | "the "Route 66" way" => The route of X is the "Route 66" way.
          X | style | "hot" or "cold" => The style of X is "hot" or "cold".
          X | title | "Go" on" => The title of X is Go" on.
          X | motto | "One land, one hope" => The motto of X is One land, one hope.
          X | reference number in the register of places | "87000823" => The reference number in the register of places of X is 87000823.
          X | compete in | Y => X competes in Y.
          X | knows | Y => X knows Y.
          X | parks | "many" => The parks of X include many.
          """)
  void aFactWithoutAWordingIsSaidFromItsPredicatesName(String fact, String text) {
    Told told = tell(0, fact);

    assertThat(told.text()).isEqualTo(text);
    assertThat(told.plain()).containsExactly(Facts.fact(fact));
  }

  @ParameterizedTest
  @ValueSource(strings = {"<urn:owner>", "urn:a> . <urn:b", "birth place", ""})
  void aPredicateThatIsNoIriCostsItsLine(String iri, @TempDir Path folder) throws IOException {
    String line =
        "{\"predicates\": [\""
            + iri
            + "\"], \"text\": \"[object] owns [subject].\", \"support\": 1}";
    Path file = Files.writeString(folder.resolve("lexicon"), LEXICON + line);
    List<String> reasons = new ArrayList<>();

    assertThat(LexiconFile.read(file, bad -> reasons.add(bad.reason()))).isEqualTo(lexicon);
    assertThat(reasons).singleElement().asString().contains("without angle brackets");
  }

  @Test
  void aWordingWithNoBreakSpacesStillJoinsAnother() {
    List<Entry> pasted =
        List.of(
            Entry.of("in", "[subject]\u00a0is\u00a0in\u00a0[object]."),
            Entry.of("owns", "[subject] owns [object]."));
    List<Fact> facts = List.of(Facts.fact("Acme | in | Ohio"), Facts.fact("Acme | owns | Quill"));

    assertThat(new Teller(pasted, 0).tell(facts).text())
        .isEqualTo("Acme is in Ohio and owns Quill.");
  }

  @Test
  void aPersonGetsAPronounOnlyFromAStatedGender() {
    String facts = "Ann | born | Akron ; Ann | award | Quill";

    assertThat(tell(0, facts).text())
        .isEqualTo("Ann was born in Akron. The award of Ann is Quill.");
    assertThat(tell(0, facts + " ; Ann | gender | \"female\"").text())
        .contains("her award is Quill");
  }

  @Test
  void theSeedAloneVariesTheWording() {
    List<String> texts =
        IntStream.range(0, 20).mapToObj(seed -> tell(seed, "Quill | owner | Acme").text()).toList();

    assertThat(Set.copyOf(texts)).containsOnly("Quill is owned by Acme.", "Acme owns Quill.");
    assertThat(tell(7, "Quill | owner | Acme").text()).isEqualTo(texts.get(7));
  }

  @Test
  void noFactIsLostOrRepeatedInAnyMixture() {
    SplittableRandom random = new SplittableRandom(1);
    List<String> predicates = List.of("born", "in", "mayor", "twin", "owner", "label", "rival");
    for (int round = 0; round < 200; round++) {
      List<String> facts = new ArrayList<>();
      for (int i = random.nextInt(30); i >= 0; i--) {
        facts.add(
            "S" + random.nextInt(3) + " | " + predicates.get(random.nextInt(7)) + " | O" + i + "x");
      }

      assertThat(
              Pattern.compile("O\\d+x")
                  .matcher(tell(round, String.join(" ; ", facts)).text())
                  .results()
                  .map(MatchResult::group))
          .doesNotHaveDuplicates()
          .hasSameSizeAs(facts);
    }
  }
}
