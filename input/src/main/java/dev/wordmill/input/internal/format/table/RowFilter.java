package dev.wordmill.input.internal.format.table;

import dev.wordmill.input.InputException;
import dev.wordmill.input.internal.text.DamageLog;
import dev.wordmill.input.read.Damage;
import dev.wordmill.text.Message;
import java.io.IOException;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Passes a table's rows of data. It skips footers and blank lines, and reports bad rows. */
final class RowFilter {
  /** What psql prints under a table. */
  private static final Pattern ROW_COUNT = Pattern.compile("\\(\\d+ rows?\\)");

  private final Table table;
  private final TableRows rows;
  private final Cells cells;
  private final int width;
  private final DamageLog damage;
  private final LaterHeaders laterHeaders;
  private final RowWidths widths;

  /** Null if the user has named the quoting. */
  private final @Nullable QuotingGuess guess;

  private boolean ended;

  /** Whether the first rows have been learned from, and the row above had all its cells. */
  private boolean isSteady;

  /** The last line of the last bad row, as far as it was read. */
  private long badUntil;

  RowFilter(Table table, DamageLog damage) {
    this.table = table;
    this.damage = damage;
    rows = table.rows;
    cells = rows.cells();
    width = table.width;
    laterHeaders = new LaterHeaders(table);
    widths = new RowWidths(table);
    guess = table.options.quote() == null ? new QuotingGuess(table) : null;
    ended = !table.hasField();
  }

  /** Whether no later row is to be read. */
  boolean hasEnded() {
    return ended;
  }

  /** Whether the current row is to be read. */
  boolean accepts() throws IOException {
    return isOrdinary() || passesChecks();
  }

  /** The fast path, which takes nearly every row that {@link #passesChecks} would. */
  private boolean isOrdinary() throws IOException {
    return isSteady
        && rows.isWellFormed()
        && cells.size() == width
        && (guess == null || guess.isOrdinaryRow())
        && !laterHeaders.mayBeHeader();
  }

  private boolean passesChecks() throws IOException {
    isSteady = false;
    if (guess != null) {
      guess.chooseAtFirstQuote();
    }
    if (skipIf(syntaxProblem())
        || isFooter()
        || isHeader()
        || skipIf(guess == null ? null : guess.problem())
        || isBlankOrRestOfBadRow()
        || skipIf(widths.problem())) {
      return false;
    }
    if (cells.size() < width) {
      damage.remark(Damage.Kind.SHORT_ROWS, table::where);
    } else {
      badUntil = 0;
      // In a dump with one column, the closing line looks like any row.
      isSteady = table.shapesAbove.isFull() && (width > 1 || !DumpSyntax.isDump(cells.quoting()));
    }
    if (!table.shapesAbove.isFull()) {
      laterHeaders.learn();
    }
    return true;
  }

  private @Nullable String syntaxProblem() {
    if (rows.isWellFormed()) {
      return null;
    }
    return cells.hasQuote() || DumpSyntax.isDump(cells.quoting())
        ? "has a stray or unclosed quote or escape, or is over 32 MiB long"
        : "is over 32 MiB long";
  }

  private boolean isBlankOrRestOfBadRow() throws IOException {
    return cells.size() != width
        && (cells.width() == 0 || (cells.size() < width && rows.line() <= badUntil));
  }

  private boolean isFooter() throws IOException {
    if (DumpSyntax.isEnd(cells)) {
      return width > 1 || DumpSyntax.isDump(cells.quoting());
    }
    return cells.size() == 1 && width > 1 && ROW_COUNT.matcher(cells.string(0)).matches();
  }

  /** Tables that were joined end to end each have a header. */
  private boolean isHeader() throws IOException {
    LaterHeaders.Verdict verdict = laterHeaders.judge();
    if (verdict == LaterHeaders.Verdict.DATA
        || (verdict == LaterHeaders.Verdict.LIKELY_HEADER && table.options.headerRow() > 0)) {
      return false;
    } else if (verdict == LaterHeaders.Verdict.SAME_HEADER) {
      damage.remark(Damage.Kind.REPEATED_HEADERS, table::where);
    } else if (verdict == LaterHeaders.Verdict.OTHER_HEADER) {
      skipRest(
          "the header comes again, with other names or in another order; give each table as a file of its own");
    } else {
      skipRest(
          Message.of(
              "the row looks like the header of another table; give each table as a file of its own, say with ",
              Message.option("header-row", table.header.line()),
              " that there is only one"));
    }
    return true;
  }

  private void skipRest(Object problem) throws InputException {
    damage.report(Damage.Kind.DAMAGED_FILES, table.where(), problem);
    ended = true;
  }

  /**
   * Reports the current row if it has a problem, and returns whether it has. Reading goes on with
   * the row's second line, in case its quote should have closed on the first. Its other lines that
   * are too short for rows count as the same fault.
   */
  private boolean skipIf(@Nullable String problem) throws IOException {
    if (problem == null) {
      return false;
    }
    if (guess != null && !table.options.lenient()) {
      guess.refuseIfDump();
    }
    if (rows.line() > badUntil || cells.size() == width) {
      damage.report(
          Damage.Kind.BAD_RECORDS,
          table.where(),
          Message.of(
              "the row ",
              problem,
              "; correct it, say how the table is written with ",
              Message.option("quote", "double|backslash|none|dump|enclosed"),
              " and ",
              Message.option("separator")));
    }
    badUntil = Math.max(badUntil, rows.line() + rows.linesRead() - 1);
    rows.keepOnlyFirstLine();
    return true;
  }
}
