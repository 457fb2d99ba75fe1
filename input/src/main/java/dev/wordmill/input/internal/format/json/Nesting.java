package dev.wordmill.input.internal.format.json;

import org.jspecify.annotations.Nullable;

/**
 * An object or an array that is open in a record, linked to those around it.
 *
 * @param number its serial number. Objects and arrays are numbered in the order in which they open.
 */
record Nesting(JsonPath place, boolean isArray, long number, @Nullable Nesting outer) {
  /**
   * The deepest of these that was already open when the one numbered {@code count} opened, or null.
   */
  @Nullable Nesting openSince(long count) {
    Nesting level = this;
    while (level != null && level.number > count) {
      level = level.outer;
    }
    return level;
  }
}
