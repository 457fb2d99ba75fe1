package dev.wordmill.input.internal.format.table;

import dev.wordmill.input.Quoting;
import java.io.IOException;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * Tells the placeholders for a missing value from text. Databases write {@code \N}, and {@code
 * mysql --batch} writes {@code NULL}. R and others leave {@code NA} or {@code NULL} bare in a
 * column whose text they always quote.
 */
final class MissingValues {
  private static final String NULL = "NULL";

  private final @Nullable Quoting named;
  private final BitSet alwaysQuoted = new BitSet();

  /** The columns in which cells such as LaTeX's {@code \R} show that {@code \N} is text. */
  private final BitSet withMacros = new BitSet();

  private boolean hasEscapedNull;

  /**
   * Learns the placeholders from a table's first rows.
   *
   * @param sample the rows from the header on
   * @param named the quoting that the user has named, if any
   */
  MissingValues(TableRows sample, Columns columns, @Nullable Quoting named) throws IOException {
    this.named = named;
    Cells row = sample.cells();
    if (sample.next() && named != Quoting.NONE && named != Quoting.DUMP) {
      columns.all().filter(at -> at < row.size() && row.isInQuotes(at)).forEach(alwaysQuoted::set);
    }
    for (int i = 0; i < TableRows.SAMPLE_ROWS && sample.next(); i++) {
      for (int column = 0; sample.isWellFormed() && column < row.size(); column++) {
        if (row.is(column, DumpSyntax.NULL)) {
          hasEscapedNull = true;
        } else if (columns.isRead(column) && !row.isInQuotes(column)) {
          learnBareCell(row, column);
        }
      }
    }
  }

  private void learnBareCell(Cells row, int column) throws IOException {
    Shape shape = Shape.of(row, column);
    if (shape == Shape.WORD || shape == Shape.PROSE) {
      alwaysQuoted.clear(column);
    }
    if (named == null && shape == Shape.WORD && isMacro(row.string(column))) {
      withMacros.set(column);
    }
  }

  private static boolean isMacro(String word) {
    return word.length() > 1
        && word.charAt(0) == '\\'
        && Character.isLetter(word.charAt(1))
        && !DumpSyntax.isPlainEscape((byte) word.charAt(1), TableRows.NO_SEPARATOR);
  }

  boolean isMissing(Cells row, int column) {
    if (!mayBePlaceholder(row, column)) {
      return false;
    } else if (row.is(column, DumpSyntax.NULL)) {
      return named == null ? !withMacros.get(column) : DumpSyntax.isDump(named);
    }
    return alwaysQuoted.get(column)
        ? row.is(column, "NA") || row.is(column, NULL)
        : named == Quoting.DUMP && isBatchNull(row, column);
  }

  /** The first byte is a better test than the length, whose branch is hard to predict. */
  private static boolean mayBePlaceholder(Cells row, int column) {
    int start = row.start(column);
    return start < row.end(column) && (row.text()[start] == 'N' || row.text()[start] == '\\');
  }

  /** Whether a cell would be missing if the table were from {@code mysql --batch}. */
  boolean isBatchNull(Cells row, int column) {
    return mayBePlaceholder(row, column)
        && row.is(column, NULL)
        && !hasEscapedNull
        && !alwaysQuoted.get(column);
  }
}
