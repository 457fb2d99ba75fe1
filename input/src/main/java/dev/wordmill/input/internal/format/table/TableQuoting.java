package dev.wordmill.input.internal.format.table;

import dev.wordmill.input.Quoting;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Works out a table's quoting, if the user has not named it. Rows with no quote read the same in
 * any, so it is chosen at the first row that has one: it is the quoting that the rows from there on
 * break least often. Later rows that speak against it are refused.
 */
final class TableQuoting {
  /** So many rows that only a writer with quoting would write settle that there is some. */
  private static final int ENOUGH_PROOFS = 3;

  private final byte separator;
  private final int width;

  /** Tables with tabs or bars often have no quoting. Those with commas always have. */
  private final boolean mayHaveNone;

  private int proofs;

  TableQuoting(TableHeader header) {
    separator = header.separator();
    width = header.names().size();
    mayHaveNone = separator == '\t' || separator == '|';
  }

  Quoting choose(TableRows table) throws IOException {
    Quoting best = Quoting.DOUBLE;
    int fewest = breaks(table, best);
    for (Quoting other :
        mayHaveNone ? List.of(Quoting.BACKSLASH, Quoting.NONE) : List.of(Quoting.BACKSLASH)) {
      int breaks = fewest == 0 ? 0 : breaks(table, other);
      if (breaks < fewest) {
        best = other;
        fewest = breaks;
      }
    }
    return best;
  }

  private int breaks(TableRows table, Quoting quoting) throws IOException {
    TableRows row = table.ahead(separator, quoting);
    Cells cells = row.cells();
    int breaks = 0;
    while (row.next()) {
      boolean looksQuoted =
          quoting == Quoting.NONE && IntStream.range(0, cells.size()).anyMatch(cells::isInQuotes);
      breaks +=
          !row.isSound()
                  || cells.size() != width
                  || looksQuoted
                  || hasStrayQuote(cells, quoting)
                  || (quoting != Quoting.NONE && cells.hasBareQuote())
              ? 1
              : 0;
    }
    return breaks;
  }

  /** Whether this sound row might be unquoted text, and the rows so far leave that open. */
  boolean isInDoubt(TableRows row) {
    if (proofs >= ENOUGH_PROOFS) {
      return false;
    }
    boolean inDoubt = readsWellUnquoted(row);
    proofs += !inDoubt && (row.cells().hasEscapes() || row.lines() > 1) ? 1 : 0;
    return inDoubt;
  }

  /** Whether the row has a quote that a writer with this quoting would not have left as it is. */
  boolean hasStrayQuote(Cells row, Quoting quoting) {
    return quoting != Quoting.NONE
        && ((mayHaveNone && row.hasBareQuote())
            || (quoting == Quoting.DOUBLE && row.hasEscapedQuote()));
  }

  /**
   * Whether the row is short or has several lines, and each would be a whole row with no quoting.
   */
  private boolean readsWellUnquoted(TableRows row) {
    return mayHaveNone
        && (row.lines() > 1 || row.cells().size() < width)
        && row.written()
            .lines()
            .allMatch(
                line ->
                    line.isEmpty()
                        || line.chars().filter(c -> c == separator).count() == width - 1);
  }
}
