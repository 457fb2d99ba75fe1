package dev.wordmill.input;

import java.util.Locale;

/** How a table writes a cell that holds its separator, a line break or a quote. */
public enum Quoting {
  /** In quotes, with each quote inside doubled, as in RFC 4180, Excel and Python. */
  DOUBLE,
  /** In quotes, with a backslash before each quote or backslash inside, as Spark does. */
  BACKSLASH,
  /** It has no such cells, and a quote is a character like any other. */
  NONE,
  /**
   * With backslash escapes and no quotes, as in the text dumps of PostgreSQL and MySQL. {@code \N}
   * is a missing value.
   */
  DUMP,
  /** As in a {@link #DUMP}, but cells may be in quotes, as with MySQL's {@code ENCLOSED BY}. */
  ENCLOSED;

  /** The name that users know. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
