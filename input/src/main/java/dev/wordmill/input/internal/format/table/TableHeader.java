package dev.wordmill.input.internal.format.table;

import java.util.List;

/**
 * A table's header, and the separator that it shows.
 *
 * @param line where it starts, from 1
 */
record TableHeader(byte separator, long line, List<String> names) {
  /** The separators that are tried if the user names none. */
  static final String SEPARATORS = ",\t;|";

  /** The same header, of a table in which no character is a separator. */
  TableHeader ofOneColumn() {
    return new TableHeader(TableRows.NO_SEPARATOR, line, names);
  }
}
