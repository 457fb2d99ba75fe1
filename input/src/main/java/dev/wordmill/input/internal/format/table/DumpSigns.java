package dev.wordmill.input.internal.format.table;

import dev.wordmill.input.Quoting;
import java.io.IOException;
import java.util.BitSet;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Watches a table whose quoting is only guessed for signs that it is a database's dump. {@code
 * a\nb} may be a line break or a piece of code, so a table is read as a dump only if the user says
 * so. Until some row rules a dump out, a row that a dump would read differently is refused.
 */
final class DumpSigns {
  /** Windows paths, LaTeX's commands and SQL's apostrophes, which only look like escapes. */
  private static final Pattern NO_ESCAPES =
      Pattern.compile("\\b[C-H]:(?:\\\\[a-z][^\\\\\\s]++)++|\\\\[a-z]{2,}+\\{|\\\\'");

  private final TableRows rows;
  private final byte separator;
  private final int width;
  private final Columns columns;
  private final MissingValues missing;
  private final BitSet cellsWithEscapes = new BitSet();

  // The kinds of dump that no row has ruled out: Quoting.DUMP and Quoting.ENCLOSED.
  private boolean mayBePlain;
  private boolean mayBeEnclosed = true;

  /** The table must be at its header. */
  DumpSigns(Table table) {
    rows = table.rows;
    separator = table.header.separator();
    width = table.width;
    columns = table.columns;
    missing = table.missing;
    // Only a dump with enclosed cells has quotes around its names.
    Cells names = rows.cells();
    mayBePlain = names.size() == 0 || !names.isInQuotes(names.size() - 1);
  }

  /** The quick test: whether the current row has anything that a dump might mean otherwise. */
  boolean mayDiffer() {
    return (mayBePlain || mayBeEnclosed)
        && (rows.cells().hasBackslash() || hasLineEndOrNullOfDump());
  }

  /** The kind of dump in which the current, well-formed row would give other words; or null. */
  @Nullable Quoting dumpThatDiffers() throws IOException {
    return mayDiffer() && (hasLineEndOrNullOfDump() || hasEscapes(rows.cells()) || mayHaveJoined())
        ? ruleOut(Integer.MAX_VALUE)
        : null;
  }

  private boolean hasLineEndOrNullOfDump() {
    return mayBePlain && ((width > 1 && rows.hasOddLineEnd()) || hasBatchNull(rows.cells()));
  }

  /** The kind of dump that the current, bad row would be a good row of; or null. */
  @Nullable Quoting dumpThatExplains() throws IOException {
    return rows.lookAhead(TableRows.NO_SEPARATOR, Quoting.NONE)
            .anyMatch(line -> line.written().contains("\\") || line.hasOddLineEnd())
        ? ruleOut(Integer.MAX_VALUE)
        : null;
  }

  /** Tries so many rows from the current one on as a dump, and returns a kind that is left. */
  @Nullable Quoting ruleOut(int mostRows) throws IOException {
    if ((mayBePlain || mayBeEnclosed) && doublesQuotes(mostRows)) {
      mayBePlain = false;
      mayBeEnclosed = false;
    }
    mayBePlain = mayBePlain && fits(Quoting.DUMP, mostRows);
    mayBeEnclosed = mayBeEnclosed && fits(Quoting.ENCLOSED, mostRows);
    if (mayBeEnclosed && (!mayBePlain || hasEnclosedEscape())) {
      return Quoting.ENCLOSED;
    }
    return mayBePlain ? Quoting.DUMP : null;
  }

  /** Where both kinds fit, a row with an escape inside quotes speaks for the enclosed one. */
  private boolean hasEnclosedEscape() throws IOException {
    TableRows row = rows.lookAhead(separator, Quoting.ENCLOSED);
    return row.next()
        && row.written().contains("\\")
        && IntStream.range(0, row.cells().size()).anyMatch(row.cells()::isInQuotes);
  }

  /** Whether the rows are well quoted as by Excel, and have a doubled quote to show it. */
  private boolean doublesQuotes(int mostRows) throws IOException {
    TableRows row = rows.lookAhead(separator, Quoting.DOUBLE);
    boolean doubled = false;
    for (int i = 0; i < mostRows && row.next(); i++) {
      if (!row.isWellFormed() || row.cells().hasBareQuote()) {
        return false;
      }
      doubled |= row.cells().hasEscapes();
    }
    return doubled;
  }

  /** Whether so many rows from the current one on are all good rows of this kind of dump. */
  private boolean fits(Quoting dump, int mostRows) throws IOException {
    TableRows row = rows.lookAhead(separator, dump);
    Cells cells = row.cells();
    for (int i = 0; i < mostRows && row.next(); i++) {
      if (!row.isWellFormed()) {
        return false;
      } else if (DumpSyntax.isEnd(cells)) {
        break;
      } else if (cells.width() > width || (cells.size() < width && cells.width() > 0)) {
        return false;
      }
      for (int cell = 0; cell < cells.size(); cell++) {
        if (!hasOnlyEscapesOf(dump, cells, cell)) {
          return false;
        }
      }
    }
    return true;
  }

  private boolean hasOnlyEscapesOf(Quoting dump, Cells cells, int cell) {
    byte[] text = cells.text();
    int end = cells.end(cell);
    for (int at = DumpSyntax.nextBackslash(text, cells.start(cell), end);
        at < end && !cells.is(cell, DumpSyntax.NULL);
        at = DumpSyntax.nextBackslash(text, at + 2, end)) {
      if (!isEscapeOf(dump, cells, cell, text[at + 1])) {
        return false;
      }
    }
    return true;
  }

  private boolean isEscapeOf(Quoting dump, Cells cells, int cell, byte escaped) {
    return dump == Quoting.DUMP
        ? DumpSyntax.isPlainEscape(escaped, separator)
        : cells.isInQuotes(cell) && DumpSyntax.isEnclosedEscape(escaped);
  }

  /** Whether a dump would join two of the row's cells or lines, or change a cell that is read. */
  private boolean hasEscapes(Cells cells) throws IOException {
    byte[] text = cells.text();
    int end = cells.end(cells.size() - 1);
    cellsWithEscapes.clear();
    int cell = 0;
    for (int at = DumpSyntax.nextBackslash(text, cells.start(0), end);
        at < end;
        at = DumpSyntax.nextBackslash(text, at + 2, end)) {
      while (at >= cells.end(cell)) {
        cell++;
      }
      if (at + 1 == cells.end(cell) || DumpSyntax.isEnd(cells)) {
        return true;
      } else if (!cells.is(cell, DumpSyntax.NULL)) {
        byte escaped = text[at + 1];
        mayBePlain &= isEscapeOf(Quoting.DUMP, cells, cell, escaped);
        mayBeEnclosed &= isEscapeOf(Quoting.ENCLOSED, cells, cell, escaped);
        boolean isReadAlike =
            cells.quoting() == Quoting.BACKSLASH && (escaped == '\\' || escaped == '"');
        if (columns.isRead(cell) && !isReadAlike) {
          cellsWithEscapes.set(cell);
        }
      }
    }
    for (int at = cellsWithEscapes.nextSetBit(0);
        at >= 0;
        at = cellsWithEscapes.nextSetBit(at + 1)) {
      if (NO_ESCAPES.matcher(cells.string(at)).replaceAll("").contains("\\")) {
        return true;
      }
    }
    return false;
  }

  /** Whether quotes that are only text may have joined several of a dump's cells or rows. */
  private boolean mayHaveJoined() throws IOException {
    if (rows.lines() == 1 && rows.cells().size() >= width) {
      return false;
    }
    mayBePlain = mayBePlain && fits(Quoting.DUMP, Integer.MAX_VALUE);
    return mayBePlain;
  }

  private boolean hasBatchNull(Cells row) {
    if (separator == '\t' || separator == TableRows.NO_SEPARATOR) {
      for (int column : columns.fields()) {
        if (column < row.size() && missing.isBatchNull(row, column)) {
          return true;
        }
      }
    }
    return false;
  }
}
