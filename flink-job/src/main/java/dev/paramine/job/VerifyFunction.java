package dev.paramine.job;

import dev.paramine.core.equivalence.candidates.Candidate;
import dev.paramine.core.equivalence.links.LinkChange;
import dev.paramine.core.equivalence.links.Linker;
import dev.paramine.core.mining.MiningOptions;
import dev.paramine.core.statements.templates.Template;
import dev.paramine.job.Messages.TypeSetChange;
import java.util.Optional;
import org.apache.flink.api.common.functions.OpenContext;
import org.apache.flink.api.common.functions.RichFlatMapFunction;
import org.apache.flink.util.Collector;

/** Turns candidates into links. Keyed by pair only to spread the work and keep a pair in order. */
final class VerifyFunction extends RichFlatMapFunction<Candidate, TypeSetChange> {
  private static final long serialVersionUID = 1L;

  private final MiningOptions options;
  private transient Linker verifier;

  VerifyFunction(MiningOptions options) {
    this.options = options;
  }

  @Override
  public void open(OpenContext context) {
    verifier = options.stages().linker();
  }

  @Override
  public void flatMap(Candidate candidate, Collector<TypeSetChange> out) throws JudgeException {
    if (options.overrides().forbids(candidate.a(), candidate.b())) {
      return;
    }
    Optional<LinkChange> change =
        candidate.present()
            ? verify(candidate.a(), candidate.b())
            : Optional.of(LinkChange.retraction(candidate.a().id(), candidate.b().id()));
    change.ifPresent(link -> out.collect(new TypeSetChange(candidate.a().typeSet(), null, link)));
  }

  private Optional<LinkChange> verify(Template a, Template b) throws JudgeException {
    try {
      return verifier.verify(a, b);
    } catch (RuntimeException e) {
      throw new JudgeException(a, b, e);
    }
  }
}
