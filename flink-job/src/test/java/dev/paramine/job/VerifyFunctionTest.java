package dev.paramine.job;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchIOException;

import dev.paramine.core.equivalence.candidates.Candidate;
import dev.paramine.core.mining.MiningOptions;
import dev.paramine.core.mining.Profile;
import dev.paramine.core.statements.overrides.Overrides;
import dev.paramine.core.statements.templates.Template;
import dev.paramine.core.statements.templates.TemplateText;
import dev.paramine.job.Messages.TypeSetChange;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.flink.api.common.functions.DefaultOpenContext;
import org.apache.flink.api.common.functions.util.ListCollector;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class VerifyFunctionTest {
  @TempDir Path folder;

  private static Template template(String verb) {
    return Template.of(TemplateText.parse("[company 1] " + verb + " [company 2]."));
  }

  private static List<TypeSetChange> verify(Overrides overrides, Candidate... candidates)
      throws IOException {
    VerifyFunction function =
        new VerifyFunction(MiningOptions.of(Profile.DEFAULT).withOverrides(overrides));
    function.open(DefaultOpenContext.INSTANCE);
    List<TypeSetChange> links = new ArrayList<>();
    for (Candidate candidate : candidates) {
      function.flatMap(candidate, new ListCollector<>(links));
    }
    return links;
  }

  @Test
  void aFaultInTheJudgeGivesTheLineThatPassesThePairOver() throws IOException {
    Template acquired = template("acquired");
    // A tree that cannot be read stands in for any fault.
    Candidate faulty =
        new Candidate(template("bought"), template("\"swiftly\" purchased").withTree("?"), true);
    Candidate sound = new Candidate(template("bought"), acquired, true);

    String message = catchIOException(() -> verify(Overrides.NONE, faulty, sound)).getMessage();
    Path overrides =
        Files.writeString(folder.resolve("overrides.jsonl"), message.split("--overrides: ")[1]);

    assertThat(message).startsWith("the judge failed on two templates");
    assertThat(verify(Overrides.read(overrides), faulty, sound))
        .extracting(change -> change.link().b())
        .containsExactly(acquired.id());
  }
}
