package dev.paramine.core.equivalence.candidates;

import java.util.List;

/** What is stored for a template that proposes others: their ids, sorted. */
public record Neighbours(List<String> nearest) {}
