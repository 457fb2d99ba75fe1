package dev.wordmill.input.internal.format.table;

import java.io.IOException;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Judges the rows that have more or fewer cells than the header. Some programs end each row with a
 * separator, and some leave out a row's last, empty cells. Any other such row may have its text in
 * the wrong column.
 */
final class RowWidths {
  /** Names for a column that numbers the rows. */
  private static final Pattern COUNTER =
      Pattern.compile(
          "(?i).*(id|key|index)|(.*[ _.])?(#|n|no|nr|num|number|rank|row|line|seq)\\.?");

  /** An ID such as A-17, which may stand among numbers. */
  private static final Pattern CODE = Pattern.compile("[^\\s\\d]*+\\d\\S*");

  private static final Pattern COMMENT = Pattern.compile("#[# ]");

  private final Table table;
  private final TableRows rows;
  private final int width;
  private final Columns columns;

  /** The shapes of the columns from the first short row on; null until there is one. */
  private @Nullable ColumnShapes below;

  /** The number of cells in a full row, with the empty ones that trailing separators add. */
  private int usualSize;

  private boolean isFirstRow = true;
  private boolean isUnderFullRow = true;
  private boolean hasRowNames;
  private boolean isInEndNotes;

  RowWidths(Table table) {
    this.table = table;
    rows = table.rows;
    width = table.width;
    columns = table.columns;
    usualSize = width;
  }

  /**
   * Why the current row's columns may have shifted, or null. A full row under a full row need not
   * be checked.
   */
  @Nullable String problem() throws IOException {
    // A user who names the quoting has said where the rows end, so then any row may be short.
    boolean isQuotingNamed = table.options.quote() != null;
    int size = rows.cells().size();
    String problem = null;
    if (size > width) {
      problem = problemOfWideRow();
    } else if (size < width && !isQuotingNamed && isOutOfPlace() && !isEndNote()) {
      problem =
          "has only %s of %s cells, which are unlike those of their columns, as when a line break is not in quotes"
              .formatted(size, width);
    }
    isFirstRow = false;
    isInEndNotes &= size < width;
    isUnderFullRow = size >= width || (size == 1 && isUnderFullRow);
    return problem;
  }

  private @Nullable String problemOfWideRow() throws IOException {
    if (isFirstRow) {
      hasRowNames = startWithRowNames();
      learnTrailingSeparators();
    }
    if (!hasRowNames && !isTooWide(rows.cells())) {
      return null;
    }
    return "has %s cells under a header of %s%s"
        .formatted(
            rows.cells().size(),
            width,
            hasRowNames ? ", as when R writes row names without col.names = NA" : "");
  }

  /**
   * Whether the table's first row, which is the current one, and those after it start with a name
   * that the header has no cell for, as R writes them.
   */
  private boolean startWithRowNames() throws IOException {
    TableRows row = rows.lookAhead();
    Cells cells = row.cells();
    ColumnShapes shapes = new ColumnShapes(width + 1);
    boolean filled = true;
    boolean hasLastCell = false;
    while (!shapes.isFull() && row.next()) {
      if (row.isWellFormed() && cells.width() > 0) {
        if (cells.size() != width + 1 || hasSplitSentence(cells)) {
          return false;
        }
        shapes.add(cells);
        hasLastCell |= cells.start(width) < cells.end(width);
        filled &= !cells.isBlank(0);
      }
    }
    int field = columns.fields()[0];
    Shape asNamed = shapes.get(field);
    Shape shifted = shapes.get(field + 1);
    if (!filled || shifted == Shape.BLANK) {
      return false;
    }
    return hasLastCell
        || (shapes.get(0) == Shape.NUMBER
            && (asNamed == Shape.NUMBER
                ? shifted != Shape.NUMBER
                : shifted.compareTo(asNamed) >= 0
                    && !COUNTER.matcher(table.header.names().get(0).strip()).matches()));
  }

  /** Notes the separators that the table's first row and those after it all end with. */
  private void learnTrailingSeparators() throws IOException {
    TableRows row = rows.lookAhead();
    Cells cells = row.cells();
    int fewest = Integer.MAX_VALUE;
    boolean shown = false;
    for (int i = 0; i < TableRows.SAMPLE_ROWS && row.next(); i++) {
      // The header may come again, with no separator at its end.
      if (row.isWellFormed()
          && cells.size() >= width
          && !cells.strings().equals(table.header.names())) {
        fewest = Math.min(fewest, cells.size());
        shown |= !hasSplitSentence(cells);
      }
    }
    usualSize = shown ? fewest : width;
  }

  /**
   * Whether some separators have a space after them, as a sentence's commas do, but not the first.
   */
  private boolean hasSplitSentence(Cells row) throws IOException {
    for (int cell = 1; cell < row.size() && table.header.separator() != '\t'; cell++) {
      if (!row.isBlank(cell) && row.text()[row.start(cell)] == ' ') {
        return cell > 1;
      }
    }
    return false;
  }

  /** Whether a row with more cells than the header may have a cell that a separator has split. */
  private boolean isTooWide(Cells row) throws IOException {
    if (row.width() > width) {
      return true;
    }
    for (int cell = 0; row.size() > usualSize && cell <= columns.last(); cell++) {
      if (mayContinueInNext(row, cell)) {
        return true;
      }
    }
    return false;
  }

  /** Whether the next cell may be the rest of this one. */
  private static boolean mayContinueInNext(Cells row, int cell) throws IOException {
    if (row.isBlank(cell + 1)) {
      return false;
    } else if (row.isInQuotes(cell)) {
      return row.isInQuotes(row.size() - 1); // That is a cell, and no separator at the row's end.
    }
    return Shape.of(row, cell) != Shape.NUMBER
        || (row.separator() == ',' && Shape.isDigit(row.text()[row.start(cell + 1)]));
  }

  /**
   * Whether the current row, which is short, has a cell that is unlike the others of its column. It
   * may then have lost a cell, or be the rest of a cell with a line break.
   */
  private boolean isOutOfPlace() throws IOException {
    Cells row = rows.cells();
    if (row.size() == 1 && isUnderFullRow && !columns.isRead(0)) {
      // No text is lost if the line is a comment, or the rest of a last cell that is not read.
      if (!columns.isRead(width - 1) || COMMENT.matcher(row.string(0)).lookingAt()) {
        return false;
      }
    }
    if (below == null) {
      below = ColumnShapes.of(rows.lookAhead(), width);
    }
    for (int cell = 0; cell < row.size() && cell <= columns.last(); cell++) {
      Shape usual = table.shapesAbove.get(cell).with(below.get(cell));
      if ((usual == Shape.NUMBER || (usual == Shape.WORD && !columns.isField(cell)))
          && Shape.of(row, cell).compareTo(usual) > 0
          && !CODE.matcher(row.string(cell)).matches()) {
        return true;
      }
    }
    return false;
  }

  /** Whether the current row stops short of the fields, and no full row comes after it. */
  private boolean isEndNote() throws IOException {
    if (!isUnderFullRow || rows.cells().size() > columns.fields()[0]) {
      return false;
    }
    isInEndNotes =
        isInEndNotes
            || !rows.lookAhead()
                .anyMatch(row -> row.cells().size() >= width && row.cells().width() > 0);
    return isInEndNotes;
  }
}
