package dev.paramine.local.live;

import static org.assertj.core.api.Assertions.assertThat;

import dev.paramine.core.statements.templates.Template;
import dev.paramine.core.statements.templates.TemplateText;
import dev.paramine.job.JudgeException;
import java.io.EOFException;
import org.apache.flink.runtime.JobException;
import org.apache.flink.util.SerializedThrowable;
import org.apache.kafka.common.errors.TimeoutException;
import org.junit.jupiter.api.Test;

class BlameTest {
  private static Throwable reported(Exception cause) {
    return new SerializedThrowable(new JobException("the job failed", cause))
        .deserializeError(BlameTest.class.getClassLoader());
  }

  @Test
  void stateIsNotGivenUpForAFaultOfTheJudgeOrTheBroker() {
    Template template = Template.of(TemplateText.parse("[company 1] bought [company 2]."));
    Throwable judge = reported(new JudgeException(template, template, new IllegalStateException()));

    assertThat(Blame.showsDamage(judge)).isFalse();
    assertThat(Blame.mayBeDamage(judge)).isFalse();
    assertThat(Blame.mayBeDamage(reported(new TimeoutException()))).isFalse();
    assertThat(Blame.mayBeDamage(reported(new EOFException()))).isTrue();
  }
}
