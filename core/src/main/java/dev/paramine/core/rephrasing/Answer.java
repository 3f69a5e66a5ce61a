package dev.paramine.core.rephrasing;

import dev.paramine.schemas.ClusteredTemplate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a {@link Rephraser} found.
 *
 * @param input the sentence or template that was given
 * @param template the input with its slots marked
 * @param rephrasings of the whole input, the best first
 * @param reason why there are none, for people to read; null if there are some
 * @param nearest if there are none, the mined templates that come nearest. They are no paraphrases
 * @param parts if there are none, the answers for shorter sentences within the input. Each says
 *     less than the input does
 */
public record Answer(
    String input,
    String template,
    List<Rephrasing> rephrasings,
    @Nullable String reason,
    List<ClusteredTemplate> nearest,
    List<Answer> parts) {}
