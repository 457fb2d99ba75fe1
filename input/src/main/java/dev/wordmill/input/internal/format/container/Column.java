package dev.wordmill.input.internal.format.container;

import java.util.List;
import java.util.stream.Stream;

/**
 * A column that holds no others.
 *
 * @param path the names of the columns around it, and its own. A list's elements have the list's
 *     path, and a map has the columns {@code key} and {@code value}.
 */
record Column(List<String> path, Use use) {
  /** What a column's values can be used for. */
  enum Use {
    TEXT,
    /** A number, a boolean or a date, which can name a group. */
    LABEL,
    NONE,
    /** It can be read only with a key. */
    ENCRYPTED
  }

  Column(String name, Use use) {
    this(List.of(name), use);
  }

  /** The dotted name, which several columns of a file may share. */
  String name() {
    return String.join(".", path);
  }

  static List<String> inside(List<String> parent, String name) {
    return Stream.concat(parent.stream(), Stream.of(name)).toList();
  }
}
