package dev.paramine.producers;

import java.util.List;

/**
 * What was found in input folders and not read. A folder that is left out whole counts once.
 *
 * @param firstNames the paths of the first few, in sorted order for each argument
 */
public record PassedOver(int count, List<String> firstNames) {
  public PassedOver {
    firstNames = List.copyOf(firstNames);
  }
}
