package dev.paramine.job;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.paramine.core.equivalence.candidates.Candidate;
import dev.paramine.core.equivalence.links.LinkChange;
import dev.paramine.core.knowledge.meanings.MeaningFiles;
import dev.paramine.core.mining.MiningOptions;
import dev.paramine.core.mining.Profile;
import dev.paramine.core.statements.overrides.Overrides;
import dev.paramine.core.statements.templates.Occurrence;
import dev.paramine.core.statements.templates.SupportedTemplate;
import dev.paramine.core.statements.templates.Template;
import dev.paramine.core.statements.templates.TemplateText;
import dev.paramine.core.statements.vectors.SparseVector;
import dev.paramine.core.store.state.Change;
import dev.paramine.job.Messages.PointChange;
import dev.paramine.job.Messages.TypeSetChange;
import dev.paramine.schemas.Pair;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.flink.api.common.typeinfo.TypeHint;
import org.junit.jupiter.api.Test;

/** The operators from a sentence's template to a pair. */
class TypeSetOperatorsTest {
  private static final MiningOptions OPTIONS = MiningOptions.of(Profile.DEFAULT);
  private static final List<Template> COUNTIES =
      sorted(
          "[state 1] is divided into [number 1] counties.",
          "[state 1] is split into [number 1] counties.");
  private static final List<Template> SALES =
      sorted("[company 1] bought [company 2].", "[company 1] was bought by [company 2].");

  private static List<Template> sorted(String... texts) {
    return Stream.of(texts)
        .map(text -> Template.of(TemplateText.parse(text)))
        .sorted(Comparator.comparing(Template::id))
        .toList();
  }

  private static TypeSetChange change(Template template, String... examples) {
    SupportedTemplate supported =
        examples.length == 0
            ? null
            : new SupportedTemplate(template, examples.length, List.of(examples), List.of(), true);
    return new TypeSetChange(template.typeSet(), new Change<>(template.id(), supported), null);
  }

  private static PointChange point(Template template, boolean present) {
    return new PointChange(
        template.typeSet(),
        new Change<>(template.id(), present ? OPTIONS.stages().nearness().point(template) : null));
  }

  private static TypeSetChange link(List<Template> pair) {
    return new TypeSetChange(
        pair.get(0).typeSet(),
        null,
        OPTIONS.stages().linker().verify(pair.get(0), pair.get(1)).orElseThrow());
  }

  @Test
  void distinctCountsSupportAcrossARestore() throws Exception {
    Template template = COUNTIES.get(0);
    var distinct =
        Harness.keyed(
            new TypeHint<TypeSetChange>() {},
            () -> new DistinctOperator(OPTIONS),
            (Occurrence occurrence) -> occurrence.template().id());
    distinct.get().processElement(new Occurrence(template, "2", "Second.", List.of(), 0, true), 0);
    distinct.get().processElement(new Occurrence(template, "1", "First.", List.of(), 0, true), 0);
    assertThat(distinct.restart()).containsExactly(change(template, "First.", "Second."));

    distinct.get().processElement(new Occurrence(template, "1", "First.", List.of(), 0, false), 0);
    assertThat(distinct.restart()).containsExactly(change(template, "Second."));
    distinct.get().processElement(new Occurrence(template, "2", "Second.", List.of(), 0, false), 0);
    distinct.get().processWatermark(0);
    assertThat(distinct.take()).containsExactly(change(template));
    assertThat(distinct.take(MiningOperator.TALLIES))
        .containsExactly(new Tally("distinctTemplates", -1));
    assertThat(distinct.take(DistinctOperator.POINTS)).containsExactly(point(template, false));
    distinct.close();
  }

  @Test
  void proposeRebuildsItsIndexAfterARestoreAndKeepsTypeSetsApart() throws Exception {
    var propose =
        Harness.keyed(
            new TypeHint<Candidate>() {}, () -> new ProposeOperator(OPTIONS), PointChange::typeSet);
    propose.get().processElement(point(COUNTIES.get(0), true), 0);
    propose.get().processElement(point(SALES.get(0), true), 0);
    assertThat(propose.restart()).isEmpty();

    propose.get().processElement(point(COUNTIES.get(1), true), 0);
    assertThat(propose.restart())
        .containsExactly(new Candidate(COUNTIES.get(0), COUNTIES.get(1), true));
    propose.get().processElement(point(COUNTIES.get(1), true), 0);
    assertThat(propose.restart()).isEmpty();
    propose.get().processElement(point(COUNTIES.get(0), false), 0);
    assertThat(propose.restart())
        .containsExactly(new Candidate(COUNTIES.get(0), COUNTIES.get(1), false));
    propose.close();
  }

  @Test
  void clusterEmitsPairsAsTheyFormAndRetractsThemAfterARestore() throws Exception {
    var cluster =
        Harness.keyed(
            new TypeHint<Change<Pair>>() {},
            () -> new ClusterOperator(OPTIONS),
            TypeSetChange::typeSet);
    // A link may overtake its templates.
    for (TypeSetChange change :
        List.of(
            link(SALES),
            link(COUNTIES),
            change(SALES.get(0), "A."),
            change(COUNTIES.get(0), "B."))) {
      cluster.get().processElement(change, 0);
    }
    assertThat(cluster.restart()).isEmpty();

    cluster.get().processElement(change(SALES.get(1), "C."), 0);
    Change<Pair> found = cluster.restart().get(0);
    assertThat(found.value().b().text()).matches("\\[company 2] .* \\[company 1].");

    cluster.get().processElement(change(SALES.get(0)), 0);
    cluster.get().processWatermark(0);
    assertThat(cluster.take()).containsExactly(new Change<>(found.id(), null));
    // The other is a known wording, and stays as a cluster by itself.
    assertThat(cluster.take(ClusterOperator.TEMPLATES))
        .extracting(Change::id, change -> change.value() == null ? null : change.value().cluster())
        .containsExactly(
            tuple(SALES.get(0).id(), null), tuple(SALES.get(1).id(), SALES.get(1).id()));
    cluster.close();
  }

  @Test
  void clusterKeepsThePapersCutAcrossARestore() throws Exception {
    MiningOptions paper =
        new MiningOptions(
            Profile.PAPER, Math.log(4), 0, null, null, null, Overrides.NONE, MeaningFiles.BUILT_IN);
    float[] points = {0, 1, 3, 20, 22.5f};
    List<Template> line =
        IntStream.range(0, 5)
            .mapToObj(
                i ->
                    new Template(
                        "t" + i,
                        "[date 1] to [date 2]",
                        List.of("date", "date"),
                        SparseVector.dense(points[i]),
                        ""))
            .toList();
    var cluster =
        Harness.keyed(
            new TypeHint<Change<Pair>>() {},
            () -> new ClusterOperator(paper),
            TypeSetChange::typeSet);
    for (Template template : line) {
      cluster.get().processElement(change(template, "A."), 0);
    }
    for (int i : new int[] {0, 1, 3}) {
      LinkChange link = paper.stages().linker().verify(line.get(i), line.get(i + 1)).orElseThrow();
      cluster.get().processElement(new TypeSetChange(line.get(i).typeSet(), null, link), 0);
    }
    assertThat(cluster.restart())
        .extracting(pair -> pair.value().b().template())
        .containsExactly("t1");
    cluster.get().processElement(change(line.get(2)), 0);
    assertThat(cluster.restart())
        .extracting(pair -> pair.value().b().template())
        .containsExactly("t4");
    cluster.close();
  }
}
