package dev.paramine.job.batch;

import dev.paramine.job.Generation;
import dev.paramine.job.Tally;
import dev.paramine.job.results.Line;
import dev.paramine.schemas.Rejection;
import org.jspecify.annotations.Nullable;

/** Any one thing that goes into the result. Flink needs it public to avoid Kryo. */
public record Product(
    @Nullable Line line,
    @Nullable Tally tally,
    @Nullable Rejection rejection,
    @Nullable Generation generation) {}
