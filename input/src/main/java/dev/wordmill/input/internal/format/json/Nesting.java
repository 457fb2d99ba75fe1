package dev.wordmill.input.internal.format.json;

import org.jspecify.annotations.Nullable;

/**
 * An object or an array that is open in a record, and those around it.
 *
 * @param number how many had been opened by then, with this one. So it holds all that has been read
 *     since the count was this high.
 */
record Nesting(JsonPath place, boolean isArray, long number, @Nullable Nesting outer) {
  /** The deepest one that was already open when so many had been opened, or null. */
  @Nullable Nesting openSince(long count) {
    Nesting level = this;
    while (level != null && level.number > count) {
      level = level.outer;
    }
    return level;
  }
}
