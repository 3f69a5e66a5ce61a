package dev.paramine.schemas;

import org.jspecify.annotations.Nullable;

/**
 * One occurrence of a slot in a sentence.
 *
 * @param name the type and a number, such as {@code state 1}
 * @param text the words that fill it
 * @param type the type that templates are grouped by
 * @param fineType a more specific type, where one is known
 * @param iri the entity's IRI, where the taxonomy has it
 */
public record Slot(
    String name, String text, String type, @Nullable String fineType, @Nullable String iri) {}
