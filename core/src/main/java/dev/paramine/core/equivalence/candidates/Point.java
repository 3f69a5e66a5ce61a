package dev.paramine.core.equivalence.candidates;

import dev.paramine.core.statements.templates.Template;
import dev.paramine.core.statements.vectors.SparseVector;
import java.util.Arrays;
import java.util.List;

/**
 * A template, with what a {@link Nearness} has computed of it.
 *
 * @param sketch never changed
 */
@SuppressWarnings("ArrayRecordComponent") // Flink stores arrays compactly; equality is by content.
public record Point(Template template, long[] sketch) {
  /** About how much of the heap it takes. */
  public int bytes() {
    return 700 + template.text().length() + 8 * template.vector().size();
  }

  /** The same with no more of its template than a {@link Nearness} reads: its id and vector. */
  Point bare() {
    SparseVector vector = template.vector().size() == 0 ? SparseVector.EMPTY : template.vector();
    return new Point(new Template(template.id(), "", List.of(), vector, ""), sketch);
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Point point
        && template.equals(point.template)
        && Arrays.equals(sketch, point.sketch);
  }

  @Override
  public int hashCode() {
    return template.hashCode();
  }
}
