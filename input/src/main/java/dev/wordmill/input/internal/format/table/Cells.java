package dev.wordmill.input.internal.format.table;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordmill.input.Quoting;
import dev.wordmill.input.internal.format.RecordBatch;
import dev.wordmill.text.Utf8;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the cells of one row in a table's UTF-8 bytes, and reads them where they lie. */
final class Cells {
  /** The row goes on past the text that is held. */
  static final int INCOMPLETE = -1;

  /** A quoted cell has more text after its closing quote. */
  static final int BAD = -2;

  private byte separator = TableRows.NO_SEPARATOR;
  private Quoting quoting = Quoting.DOUBLE;
  private @Nullable DumpSyntax dump;
  private SpecialBytes marks = new SpecialBytes(separator);
  private byte[] text = {};
  private int end;
  private boolean endsTable;

  /** For each cell its start and end, with any quotes around it. */
  private int[] bounds = new int[64];

  private int size;
  private int lines;
  private boolean hasQuote;
  private boolean hasBareQuote;
  private boolean hasEscapedQuote;
  private boolean hasEscapes;
  private boolean hasBackslash;

  void use(byte separator, Quoting quoting, LineEnd rowEnd) {
    this.separator = separator;
    this.quoting = quoting;
    marks = new SpecialBytes(separator);
    dump = DumpSyntax.isDump(quoting) ? new DumpSyntax(separator, quoting, rowEnd) : null;
  }

  /** To be called when the text has moved or grown. */
  void forgetText() {
    marks.forget();
  }

  /**
   * Finds the cells of the row at {@code start}.
   *
   * @param endsTable whether no text follows {@code end}
   * @return the index of the row's line end, which is negative if the row is incomplete or bad
   */
  int find(byte[] text, int start, int end, boolean endsTable) {
    this.text = text;
    this.end = end;
    this.endsTable = endsTable;
    size = 0;
    lines = 1;
    hasQuote = false;
    hasBareQuote = false;
    hasEscapedQuote = false;
    hasEscapes = false;
    hasBackslash = false;
    boolean isLast = endsTable && start < end;
    int at = start;
    // The fast path takes cells with no special bytes inside, which is most of them.
    while (dump == null && at < end && text[at] != '"') {
      int mark = marks.next(text, at, end);
      if (mark == end || (text[mark] != separator && text[mark] != '\n')) {
        break;
      }
      add(at, mark);
      if (text[mark] == '\n') {
        return mark;
      }
      at = mark + 1;
    }
    for (; ; at++) {
      at = dump == null ? cell(at) : dumpCell(at, dump);
      if (at < 0) {
        return at;
      } else if (at == end || text[at] == '\r') {
        return isLast || at < end - 1 ? at : INCOMPLETE; // A CR may be half of a CRLF.
      } else if (text[at] == '\n') {
        return at;
      }
    }
  }

  private int dumpCell(int from, DumpSyntax syntax) {
    int to = syntax.cellEnd(text, from, end);
    lines += syntax.lineBreaks();
    if (to >= 0) {
      add(from, to);
    }
    return to;
  }

  private int cell(int from) {
    if (from < end && text[from] == '"' && quoting != Quoting.NONE) {
      return quotedCell(from, from);
    }
    int mark = marks.next(text, from, end);
    return mark < end && text[mark] == '"' && quoting != Quoting.NONE && skipSpaces(from) == mark
        ? quotedCell(from, mark)
        : plainCell(from, mark);
  }

  private int quotedCell(int from, int open) {
    hasQuote = true;
    int linesBefore = lines;
    int mark = Utf8.nextMark(text, open + 1, end, '"', '\\');
    if (mark + 1 < end && text[mark] == '"' && endsCell(text[mark + 1])) {
      add(open, mark + 1);
      return mark + 1;
    }
    int close = closingQuote(mark);
    int after = close < 0 ? close : skipSpaces(close + 1);
    if (after >= 0 && (after == end || endsCell(text[after]))) {
      add(open, close + 1);
      return after;
    } else if (after == INCOMPLETE && (open == from || !endsTable)) {
      return INCOMPLETE;
    } else if (open == from) {
      return BAD;
    }
    lines = linesBefore; // After a space, a quote that opens no cell is only text.
    return plainCell(from, open);
  }

  private int skipSpaces(int from) {
    int at = from;
    while (at < end && text[at] == ' ' && separator != ' ') {
      at++;
    }
    return at;
  }

  private boolean endsCell(byte b) {
    return b == separator || b == '\n' || b == '\r';
  }

  private int plainCell(int from, int firstMark) {
    int at = firstMark;
    for (; at < end && !endsCell(text[at]); at = marks.next(text, at + 1, end)) {
      if (text[at] == '"') {
        boolean escaped = at > from && text[at - 1] == '\\';
        hasQuote = true;
        hasEscapedQuote |= escaped;
        hasBareQuote |= !escaped;
      } else if (text[at] == '\\') {
        if (at == from && at + 2 < end && text[at + 1] == 'N' && endsCell(text[at + 2])) {
          at += 2;
          break;
        }
        hasBackslash = true;
      }
    }
    add(from, at);
    return at;
  }

  private int closingQuote(int from) {
    for (int at = from; ; at++) {
      at = Utf8.nextMark(text, at, end, '"', '\\');
      if (at == end) {
        return INCOMPLETE;
      }
      hasBackslash |= text[at] == '\\';
      if (QuoteEscapes.isEscape(text, at, end, escape())) {
        hasEscapes = true;
        at++;
      } else if (text[at] == '"') {
        return at;
      } else if (text[at] == '\r' || (text[at] == '\n' && text[at - 1] != '\r')) {
        lines++;
      }
    }
  }

  private int escape() {
    return quoting == Quoting.BACKSLASH ? '\\' : '"';
  }

  private void add(int from, int to) {
    if (2 * size == bounds.length) {
      bounds = Arrays.copyOf(bounds, 4 * size);
    }
    bounds[2 * size] = from;
    bounds[2 * size++ + 1] = to;
  }

  interface Parts {
    void accept(byte[] utf8, int start, int end) throws IOException;
  }

  /** Adds a cell's text to a batch's current value. Most cells need no look at their quotes. */
  void copy(int cell, RecordBatch batch) throws IOException {
    if (dump == null && !hasQuote && !hasBackslash) {
      batch.append(text, bounds[2 * cell], bounds[2 * cell + 1]);
    } else {
      copy(cell, batch::append);
    }
  }

  /** Passes on the parts of a cell's text, which are those between its escapes. */
  private void copy(int cell, Parts parts) throws IOException {
    boolean quoted = quoting != Quoting.NONE && quoting != Quoting.DUMP && isInQuotes(cell);
    int from = bounds[2 * cell] + (quoted ? 1 : 0);
    int to = bounds[2 * cell + 1] - (quoted ? 1 : 0);
    if (dump != null) {
      DumpSyntax.unescape(text, from, to, parts);
    } else if (quoting == Quoting.BACKSLASH ? hasBackslash : quoted && hasEscapes) {
      QuoteEscapes.unescape(text, from, to, escape(), parts);
    } else {
      parts.accept(text, from, to);
    }
  }

  /** Whether the cell is written with a quote at each end. */
  boolean isInQuotes(int cell) {
    int from = bounds[2 * cell];
    int to = bounds[2 * cell + 1];
    return to - from >= 2 && text[from] == '"' && text[to - 1] == '"';
  }

  String string(int cell) throws IOException {
    if (quoting != Quoting.BACKSLASH && dump == null && !isInQuotes(cell)) {
      return new String(text, bounds[2 * cell], bounds[2 * cell + 1] - bounds[2 * cell], UTF_8);
    }
    StringBuilder value = new StringBuilder();
    copy(cell, (utf8, from, to) -> value.append(new String(utf8, from, to - from, UTF_8)));
    return value.toString();
  }

  List<String> strings() throws IOException {
    List<String> all = new ArrayList<>();
    for (int i = 0; i < size; i++) {
      all.add(string(i));
    }
    return all;
  }

  /** Whether a cell is written as exactly these ASCII characters. */
  boolean is(int cell, String written) {
    int from = start(cell);
    boolean same = end(cell) - from == written.length();
    for (int i = 0; same && i < written.length(); i++) {
      same = text[from + i] == written.charAt(i);
    }
    return same;
  }

  /** The bytes that {@link #start} and {@link #end} point into. */
  byte[] text() {
    return text;
  }

  /** Where a cell starts as it is written, with any quotes. */
  int start(int cell) {
    return bounds[2 * cell];
  }

  int end(int cell) {
    return bounds[2 * cell + 1];
  }

  /** Whether a quoted cell has an escaped quote or backslash. */
  boolean hasEscapes() {
    return hasEscapes;
  }

  /** Whether there may be a backslash other than that of a {@code \N}. It is false in a dump. */
  boolean hasBackslash() {
    return hasBackslash;
  }

  Quoting quoting() {
    return quoting;
  }

  byte separator() {
    return separator;
  }

  int size() {
    return size;
  }

  /** The number of cells up to the last that is not blank. */
  int width() throws IOException {
    int width = size;
    while (width > 0 && isBlank(width - 1)) {
      width--;
    }
    return width;
  }

  boolean isBlank(int cell) throws IOException {
    return start(cell) == end(cell) || string(cell).isBlank();
  }

  boolean hasQuote() {
    return hasQuote;
  }

  /** Whether a cell that is not quoted holds a quote with no backslash before it. */
  boolean hasBareQuote() {
    return hasBareQuote;
  }

  /** Whether a cell that is not quoted holds a quote after a backslash. */
  boolean hasEscapedQuote() {
    return hasEscapedQuote;
  }

  /** The lines that were read to find them. */
  int lines() {
    return lines;
  }
}
