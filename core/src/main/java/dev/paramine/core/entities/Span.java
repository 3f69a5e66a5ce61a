package dev.paramine.core.entities;

/** The tokens from {@code from} up to but not including {@code to}. */
record Span(int from, int to) {
  int length() {
    return to - from;
  }
}
