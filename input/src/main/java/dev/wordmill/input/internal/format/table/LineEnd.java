package dev.wordmill.input.internal.format.table;

/**
 * The line end of a table's header. MySQL escapes only the line end that it writes after each row,
 * and leaves the other kinds in a cell as they are.
 */
enum LineEnd {
  LF,
  CRLF,
  CR,
  /** The header has not been read, so every kind ends a row. */
  UNKNOWN;

  /** The line end that some text closes with. */
  static LineEnd before(byte[] text, int start, int end) {
    if (end > start && text[end - 1] == '\n') {
      return end - 1 > start && text[end - 2] == '\r' ? CRLF : LF;
    }
    return end > start && text[end - 1] == '\r' ? CR : UNKNOWN;
  }

  /** The line end that starts with the CR or LF at an index. */
  static LineEnd at(byte[] text, int at, int end) {
    return text[at] == '\n' ? LF : at + 1 < end && text[at + 1] == '\n' ? CRLF : CR;
  }

  /** Whether a line end closes a row of a dump whose header has this one. */
  boolean admits(LineEnd other) {
    return other == this || other == CRLF || this == UNKNOWN;
  }
}
