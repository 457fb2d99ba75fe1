package dev.wordmill.input.internal.format.table;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordmill.input.Quoting;
import dev.wordmill.input.internal.format.RecordBatch;
import dev.wordmill.input.internal.text.Blocks;
import dev.wordmill.input.internal.text.TextBlock;
import dev.wordmill.text.Utf8;
import java.io.IOException;

/**
 * The rows of a table, parsed on their UTF-8 bytes. CSV libraries decode every cell, and cannot go
 * back to the line after an unclosed quote, which is how a bad row costs no other.
 */
final class TableRows {
  /** The separator of a table that has one column. Valid UTF-8 has it only as a line end. */
  static final byte NO_SEPARATOR = '\n';

  /** How many rows it takes to show how a table is written. */
  static final int SAMPLE_ROWS = 200;

  private static final int SAMPLE_BYTES = 1 << 17;

  private final Blocks blocks;

  /** Holds the rows that lie in more than one block. All others are read in their block. */
  private byte[] buffer = {};

  private byte[] text = buffer;
  private int end;
  private boolean ended;

  /** Whether this is a look ahead that stops short of the table's end. */
  private boolean partial;

  private LineEnd rowEnd = LineEnd.UNKNOWN;

  // The current row.
  private int start;
  private int next;
  private long line = 1;
  private int lines;
  private int linesRead;
  private boolean sound;
  private final Cells cells = new Cells();

  TableRows(Blocks blocks) {
    this.blocks = blocks;
  }

  /** The rows of a table that is all in memory. */
  static TableRows of(byte[] utf8) {
    TableRows rows = new TableRows(() -> null);
    rows.text = utf8;
    rows.end = utf8.length;
    rows.ended = true;
    return rows;
  }

  void use(byte separator, Quoting quoting) {
    cells.use(separator, quoting, rowEnd);
  }

  /** Takes the current row for the header, whose line end a dump has after each row. */
  void useLineEnd() {
    rowEnd = LineEnd.before(text, start, next);
    use(cells.separator(), cells.quoting());
  }

  /** Whether the current row has a line end that a dump would have only inside a cell. */
  boolean hasOddLineEnd() {
    return !rowEnd.admits(LineEnd.before(text, start, next)) && next < end;
  }

  /** Another reader of the next 128 KB or so, from the current row on. */
  TableRows ahead() throws IOException {
    return ahead(cells.separator(), cells.quoting());
  }

  /** Such a reader, with another separator or quoting. */
  TableRows ahead(byte separator, Quoting quoting) throws IOException {
    if (!ended && end - start < SAMPLE_BYTES) {
      fill(SAMPLE_BYTES);
      findCells(); // The current row has moved.
    }
    TableRows sample = new TableRows(() -> null);
    sample.rowEnd = rowEnd;
    sample.use(separator, quoting);
    sample.text = text;
    sample.next = start;
    sample.end = Math.min(end, Math.max(next, start + SAMPLE_BYTES));
    sample.ended = true;
    sample.partial = !ended || sample.end < end;
    sample.line = line;
    return sample;
  }

  /** Moves to the next row, if there is one. A row that is not {@link #isSound} is one line. */
  boolean next() throws IOException {
    start = next;
    line += lines;
    lines = 0;
    return parse();
  }

  /** Reads the current row, by the quoting that is now in use. */
  boolean parse() throws IOException {
    int lineEnd = findCells();
    while (lineEnd == Cells.INCOMPLETE && !ended && end - start <= RecordBatch.LARGEST_RECORD) {
      fill(Math.max(1, Math.min(2 * (end - start), RecordBatch.LARGEST_RECORD + 1)));
      lineEnd = findCells();
    }
    sound = lineEnd >= 0;
    lines = cells.lines();
    linesRead = lines;
    if (lineEnd == Cells.INCOMPLETE && (partial || start == end)) {
      return false;
    } else if (sound) {
      next = afterLineEnd(lineEnd);
    } else {
      keepOnlyFirstLine();
    }
    return true;
  }

  /** Has the next row start on the line after this one's first. */
  void keepOnlyFirstLine() throws IOException {
    int at = Utf8.lineEnd(text, start, end);
    while (at >= end - 1 && !ended) {
      if (end - start > RecordBatch.LARGEST_RECORD) {
        start = at; // A line past the limit is not held.
      }
      fill(Math.min(2 * (end - start) + 2, RecordBatch.LARGEST_RECORD + 1));
      at = Utf8.lineEnd(text, start, end);
    }
    next = afterLineEnd(at);
    lines = 1;
  }

  private int afterLineEnd(int at) {
    return Math.min(end, at + (at + 1 < end && text[at] == '\r' && text[at + 1] == '\n' ? 2 : 1));
  }

  /** Finds the cells, and returns the index of the row's line end. */
  private int findCells() {
    return cells.find(text, start, end, ended && !partial);
  }

  /** Reads on until so many bytes from the current row's start are held, or the table has ended. */
  private void fill(int wanted) throws IOException {
    while (!ended && end - start < wanted) {
      if (text != buffer) {
        gather(wanted, 0); // The next block takes the place of this one.
      }
      TextBlock block = blocks.next();
      if (block == null) {
        ended = true;
      } else if (start == end) {
        moveTo(block.bytes());
        end = block.end();
      } else {
        gather(wanted, block.end());
        System.arraycopy(block.bytes(), 0, text, end, block.end());
        end += block.end();
      }
    }
  }

  /** Moves what is left of the text to the start of the buffer, with room for more bytes. */
  private void gather(int wanted, int more) {
    int held = end - start;
    if (held + more > buffer.length) {
      buffer = new byte[Math.max(held, wanted) + 2 * more];
    }
    System.arraycopy(text, start, buffer, 0, text == buffer && start == 0 ? 0 : held);
    moveTo(buffer);
  }

  /** Takes the current row to be at the start of another array. */
  private void moveTo(byte[] other) {
    text = other;
    next -= start;
    end -= start;
    start = 0;
    cells.forgetText();
  }

  /** The row as it is written. */
  String written() {
    return new String(text, start, next - start, UTF_8);
  }

  /** The cells of the current row. */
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
    return !new String(text, start, end - start, UTF_8).isBlank();
  }

  /** Whether every quoted cell is closed where it ends, within the limit on a record. */
  boolean isSound() {
    return sound;
  }
}
