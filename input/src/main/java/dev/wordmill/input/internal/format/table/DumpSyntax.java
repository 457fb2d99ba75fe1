package dev.wordmill.input.internal.format.table;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.wordmill.input.Quoting;
import dev.wordmill.text.Utf8;
import java.io.IOException;

/** The cells and backslash escapes of PostgreSQL's and MySQL's text dumps. */
final class DumpSyntax {
  /** The cell of a missing value. */
  static final String NULL = "\\N";

  /** After a backslash these stand for {@link #CONTROLS}, and any other character for itself. */
  private static final String LETTERS = "ntrbfv0";

  private static final byte[] CONTROLS = "\n\t\r\b\f\013\0".getBytes(US_ASCII);

  private final byte separator;
  private final boolean mayEnclose;
  private final LineEnd rowEnd;
  private int lineBreaks;

  DumpSyntax(byte separator, Quoting quoting, LineEnd rowEnd) {
    this.separator = separator;
    this.rowEnd = rowEnd;
    mayEnclose = quoting == Quoting.ENCLOSED;
  }

  static boolean isDump(Quoting quoting) {
    return quoting == Quoting.DUMP || quoting == Quoting.ENCLOSED;
  }

  /** Whether a row is the line with which PostgreSQL closes its data. */
  static boolean isEnd(Cells row) {
    return row.size() == 1 && row.is(0, "\\.");
  }

  /**
   * The index past the cell at {@code from}, or else {@link Cells#INCOMPLETE} or {@link Cells#BAD}.
   */
  int cellEnd(byte[] text, int from, int end) {
    lineBreaks = 0;
    boolean enclosed = mayEnclose && from < end && text[from] == '"';
    int mark = enclosed ? '"' : separator;
    for (int at = enclosed ? from + 1 : from; at < end; at++) {
      at = Utf8.nextMark(text, at, end, mark, '\\');
      if (at == end) {
        break;
      } else if (text[at] == '\\') {
        if (++at == end) {
          return Cells.INCOMPLETE;
        }
      } else if (enclosed && text[at] == '"') {
        // A CR at the end of what is held may be half of a CRLF.
        boolean atEnd = at + 1 == end || (at + 2 == end && text[at + 1] == '\r');
        return atEnd || endsCell(text, at + 1, end) ? at + 1 : Cells.BAD;
      } else if (!enclosed && endsCell(text, at, end)) {
        return at;
      }
      if (text[at] == '\r' || (text[at] == '\n' && (at == from || text[at - 1] != '\r'))) {
        lineBreaks++;
      }
    }
    // A line break inside the last cell leaves its row without an end.
    return enclosed || LineEnd.before(text, from, end) != LineEnd.UNKNOWN ? Cells.INCOMPLETE : end;
  }

  private boolean endsCell(byte[] text, int at, int end) {
    return (text[at] == '\n' || text[at] == '\r')
        ? rowEnd.admits(LineEnd.at(text, at, end))
        : text[at] == separator;
  }

  /** The line breaks inside the last cell that was read. */
  int lineBreaks() {
    return lineBreaks;
  }

  /** Passes on a cell's text, with each escape as the character that it stands for. */
  static void unescape(byte[] text, int start, int end, Cells.Parts parts) throws IOException {
    int from = start;
    for (int at = nextBackslash(text, from, end);
        at < end - 1;
        at = nextBackslash(text, at + 2, end)) {
      parts.accept(text, from, at);
      int control = LETTERS.indexOf(text[at + 1]);
      if (control >= 0) {
        parts.accept(CONTROLS, control, control + 1);
      }
      from = control >= 0 ? at + 2 : at + 1;
    }
    parts.accept(text, from, end);
  }

  /** Whether a dump with no quotes ever has this character after a backslash in a cell's text. */
  static boolean isPlainEscape(byte escaped, byte separator) {
    return LETTERS.indexOf(escaped) >= 0
        || "\\\n\r\t'".indexOf(escaped) >= 0
        || escaped == separator
        || (separator == TableRows.NO_SEPARATOR && TableHeader.SEPARATORS.indexOf(escaped) >= 0);
  }

  /** Whether MySQL ever has this character after a backslash in an enclosed cell. */
  static boolean isEnclosedEscape(byte escaped) {
    return "\\\n\r\"0".indexOf(escaped) >= 0;
  }

  /** The index of the first backslash from {@code start} on, or at least {@code end}. */
  static int nextBackslash(byte[] text, int start, int end) {
    int at = Utf8.nextMark(text, start, end, '\\', '\\');
    while (at < end && text[at] != '\\') {
      at = Utf8.nextMark(text, at + 1, end, '\\', '\\');
    }
    return at;
  }
}
