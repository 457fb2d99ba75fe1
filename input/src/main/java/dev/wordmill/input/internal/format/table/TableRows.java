package dev.wordmill.input.internal.format.table;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordmill.input.Quoting;
import dev.wordmill.input.internal.format.RecordBatch;
import dev.wordmill.text.Utf8;
import java.io.IOException;
import org.apache.commons.io.function.IOPredicate;

/**
 * A cursor over a table's rows, which are parsed on their UTF-8 bytes. A CSV library would decode
 * every cell, and could not resume at the line after an unclosed quote, so one bad row would take
 * others with it.
 */
final class TableRows {
  /** The separator of a table that has one column. It never occurs inside a line. */
  static final byte NO_SEPARATOR = '\n';

  /** How many rows it takes to show how a table is written. */
  static final int SAMPLE_ROWS = 200;

  private static final int LOOK_AHEAD_BYTES = 1 << 17;

  /** It starts at the current row. */
  private final TextWindow window;

  private final Cells cells = new Cells();
  private LineEnd headerEnd = LineEnd.UNKNOWN;

  /** The current row's bytes, with its line end. */
  private int length;

  private long line = 1;
  private int lines;
  private int linesRead;
  private boolean wellFormed;

  TableRows(TextWindow window) {
    this.window = window;
  }

  void use(byte separator, Quoting quoting) {
    cells.use(separator, quoting, headerEnd);
  }

  /** Takes the current row for the header, whose line end a dump has after each row. */
  void useLineEnd() {
    headerEnd = lineEnd();
    use(cells.separator(), cells.quoting());
  }

  /** Whether the current row has a line end that a dump would have only inside a cell. */
  boolean hasOddLineEnd() {
    return !headerEnd.admits(lineEnd()) && length < window.size();
  }

  private LineEnd lineEnd() {
    return LineEnd.before(window.bytes(), window.start(), window.start() + length);
  }

  /** A second cursor over the next 128 KB or so. Its first row is this one's current row. */
  TableRows lookAhead() throws IOException {
    return lookAhead(cells.separator(), cells.quoting());
  }

  /** Such a cursor, with another separator or quoting. */
  TableRows lookAhead(byte separator, Quoting quoting) throws IOException {
    if (window.canGrow() && window.size() < LOOK_AHEAD_BYTES) {
      growTo(LOOK_AHEAD_BYTES);
      findCells(); // The current row has moved.
    }
    TableRows sample = new TableRows(window.head(Math.max(length, LOOK_AHEAD_BYTES)));
    sample.headerEnd = headerEnd;
    sample.line = line;
    sample.use(separator, quoting);
    return sample;
  }

  /** Moves on to the first row that passes a test, and returns whether there is one. */
  boolean anyMatch(IOPredicate<TableRows> test) throws IOException {
    while (next()) {
      if (test.test(this)) {
        return true;
      }
    }
    return false;
  }

  /** Moves to the next row, if there is one. A row that is not well formed is one line. */
  boolean next() throws IOException {
    window.skip(length);
    length = 0;
    line += lines;
    return parse();
  }

  /** Reads the current row, by the quoting that is now in use. */
  boolean parse() throws IOException {
    int lineEnd = findCells();
    while (lineEnd == Cells.INCOMPLETE
        && window.canGrow()
        && window.size() <= RecordBatch.LARGEST_RECORD) {
      growTo(Math.max(1, 2 * window.size()));
      lineEnd = findCells();
    }
    wellFormed = lineEnd >= 0;
    lines = cells.lines();
    linesRead = lines;
    boolean isCutOff = !window.canGrow() && !window.endsTable();
    if (lineEnd == Cells.INCOMPLETE && (isCutOff || window.size() == 0)) {
      return false;
    } else if (wellFormed) {
      endAt(lineEnd);
    } else {
      keepOnlyFirstLine();
    }
    return true;
  }

  /** Has the next row start on the line after this one's first. */
  void keepOnlyFirstLine() throws IOException {
    int at = firstLineEnd();
    while (at >= window.end() - 1 && window.canGrow()) {
      if (window.size() > RecordBatch.LARGEST_RECORD) {
        window.skip(at - window.start()); // A line past the limit is not held.
      }
      growTo(2 * window.size() + 2);
      at = firstLineEnd();
    }
    endAt(at);
    lines = 1;
  }

  private int firstLineEnd() {
    return Utf8.lineEnd(window.bytes(), window.start(), window.end());
  }

  /** Ends the current row with the line end at an index. */
  private void endAt(int at) {
    byte[] text = window.bytes();
    boolean isCrLf = at + 1 < window.end() && text[at] == '\r' && text[at + 1] == '\n';
    length = Math.min(window.end(), at + (isCrLf ? 2 : 1)) - window.start();
  }

  /** Finds the cells, and returns the index of the row's line end. */
  private int findCells() {
    return cells.find(window.bytes(), window.start(), window.end(), window.endsTable());
  }

  private void growTo(int wanted) throws IOException {
    window.growTo(Math.min(wanted, RecordBatch.LARGEST_RECORD + 1));
    cells.forgetText();
  }

  /** The current row as it is written. */
  String written() {
    return new String(window.bytes(), window.start(), length, UTF_8);
  }

  /** The cells of the current row. It is the same object for every row. */
  Cells cells() {
    return cells;
  }

  /** The line on which the row starts, from 1. */
  long line() {
    return line;
  }

  int lines() {
    return lines;
  }

  /** The lines that were read as this row, before it was found to be bad. */
  int linesRead() {
    return linesRead;
  }

  /** Whether what is held of the table has more than white space. */
  boolean hasText() {
    return !new String(window.bytes(), window.start(), window.size(), UTF_8).isBlank();
  }

  /** Whether every quoted cell is closed where it ends, within the limit on a record. */
  boolean isWellFormed() {
    return wellFormed;
  }
}
