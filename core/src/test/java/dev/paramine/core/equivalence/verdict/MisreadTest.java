package dev.paramine.core.equivalence.verdict;

import static org.assertj.core.api.Assertions.assertThat;

import dev.paramine.core.analysis.parse.Arc;
import dev.paramine.core.analysis.parse.Dep;
import dev.paramine.core.analysis.parse.Leaf;
import dev.paramine.core.analysis.parse.Tree;
import dev.paramine.core.knowledge.meanings.MeaningFiles;
import dev.paramine.core.statements.templates.Template;
import dev.paramine.core.statements.templates.TemplateText;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Among millions of sentences, the parser gives any leaf any relation. */
class MisreadTest {
  private static final Judge JUDGE = new Judge(MeaningFiles.BUILT_IN);

  /** The judge remembers a reading by its text, so each tree gets slot names of its own. */
  private static Template misread(String written, int wrong, Dep dep) {
    TemplateText plain = TemplateText.parse(written);
    String mark = "-" + wrong + dep;
    TemplateText text = plain.renamed(plain.distinctSlots().stream().map(s -> s + mark).toList());
    List<Leaf> leaves = text.leaves();
    Tree tree = Tree.parse(leaves);
    List<Arc> arcs =
        IntStream.range(0, tree.size())
            .mapToObj(at -> new Arc(tree.pos(at), tree.head(at), at == wrong ? dep : tree.dep(at)))
            .toList();
    return Template.of(text).withTree(new Tree(leaves, arcs).pack());
  }

  @Test
  void aSlotThatIsTakenForAParticleHasNoRole() {
    Verdict verdict =
        JUDGE.compare(
            misread("[company 1] bought [company 2] in [date 1].", 2, Dep.COMPOUND_PRT),
            misread("[company 1] later bought [company 2] in [date 1].", 3, Dep.COMPOUND_PRT));

    assertThat(verdict.relation()).isNull();
    assertThat(verdict.reasons()).singleElement().asString().contains("things of [company 2");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "[company 1] went on to buy [company 2] for a total of [money 1] in [date 1].",
        "The city of [city 1], which has [number 1] parks, is larger than [city 2].",
        "There are [number 1] people in [state 1] who gave up [work 1] after [person 1] left."
      })
  void noWrongRelationLosesASlot(String written) {
    TemplateText text = TemplateText.parse(written);
    Tree tree = Tree.parse(text.leaves());
    int slots = text.distinctSlots().size();
    for (int at : IntStream.range(0, tree.size()).filter(one -> one != tree.root()).toArray()) {
      for (Dep dep : Dep.values()) {
        Template one = misread(written, at, dep);
        Template other = misread(written.replace(".", " again."), at, dep);

        assertThat(JUDGE.phrasebook().read(one).slots()).as("%s at %d", dep, at).hasSize(slots);
        assertThat(JUDGE.compare(one, other).roles()).as("%s at %d", dep, at).hasSize(slots);
      }
    }
  }
}
