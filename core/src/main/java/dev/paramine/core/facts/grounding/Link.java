package dev.paramine.core.facts.grounding;

/**
 * That a passage has both ends of a fact.
 *
 * @param name the subject's name in the facts
 * @param objectName the same for the object
 * @param fact a hash of the fact's subject and object, whatever its predicate
 */
record Link(
    Filler subject, String name, String predicate, Filler object, String objectName, long fact) {}
