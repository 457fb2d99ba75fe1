package dev.wordmill.input.internal.format.table;

import static java.util.Objects.requireNonNullElse;

import dev.wordmill.input.InputException;
import dev.wordmill.input.InputOptions;
import dev.wordmill.input.Quoting;
import dev.wordmill.input.files.InputFile;
import dev.wordmill.input.internal.format.FieldSearch;
import dev.wordmill.input.internal.format.Format;
import dev.wordmill.input.internal.format.RecordBatch;
import dev.wordmill.input.internal.format.RecordFormat;
import dev.wordmill.input.internal.text.DamageLog;
import dev.wordmill.input.internal.text.ValidUtf8;
import dev.wordmill.input.read.Damage;
import dev.wordmill.text.Message;
import java.io.IOException;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Columns of a table. */
final class TableRecords implements RecordFormat.RecordSource {
  /** What psql prints under a table. */
  private static final Pattern ROW_COUNT = Pattern.compile("\\(\\d+ rows?\\)");

  private final InputFile file;
  private final InputOptions options;
  private final DamageLog damage;
  private final TableRows rows;
  private final Cells cells;
  private final TableHeader header;
  private final int width;
  private final Columns columns;
  private final MissingValues missing;
  private final ColumnShapes shapes;
  private final LaterHeaders laterHeaders;
  private final RowWidths widths;

  /** Null if the user has named the quoting. */
  private final @Nullable TableQuoting guess;

  private boolean ended;

  /** Whether the first rows have been learned from, and the row above was whole. */
  private boolean isSteady;

  /** The last line of the last bad row, as far as it was read. */
  private long badUntil;

  TableRecords(Format.Source source) throws IOException {
    file = source.file();
    damage = source.damage();
    options = source.options();
    rows = new TableRows(new ValidUtf8(source.text(), damage));
    cells = rows.cells();
    TableHeader found = TableHeader.find(rows, options, file);
    if (found == null && rows.hasText()) {
      throw new InputException(
          file.name()
              + " has no header in its first 128 KB"
              + (options.headerRow() > 0 ? ", from line " + options.headerRow() + " on" : "")
              + "; is it a table?");
    }
    header = requireNonNullElse(found, new TableHeader(TableRows.NO_SEPARATOR, 0, List.of()));
    width = header.names().size();
    columns = new Columns(header.names(), options, file);
    ended = columns.fields().length == 0;
    if (ended && found != null && !options.lenient()) {
      throw new InputException(
          Message.of(
              FieldSearch.noSuchField(
                  file.name(), options.fields().get(0), "field", header.names()),
              " (if line %s is not the header, or is divided wrongly, give "
                  .formatted(header.line()),
              Message.option("header-row"),
              " or ",
              Message.option("separator"),
              ")"),
          null);
    }
    rows.use(header.separator(), requireNonNullElse(options.quote(), Quoting.DOUBLE));
    while (!ended && rows.next() && rows.line() < header.line()) {
      rows.keepOnlyFirstLine();
    }
    rows.useLineEnd();
    missing = new MissingValues(rows.ahead(), columns, options.quote());
    shapes = new ColumnShapes(width);
    laterHeaders = new LaterHeaders(header, columns, shapes);
    widths = new RowWidths(header, columns, shapes, options.quote() != null);
    guess =
        options.quote() == null
            ? new TableQuoting(header, new DumpSigns(header, cells, columns, missing), this::where)
            : null;
  }

  List<String> names() {
    return header.names();
  }

  @Override
  public String where() {
    return file.name() + ", line " + rows.line();
  }

  @Override
  public boolean next(RecordBatch batch) throws IOException {
    if (ended || !rows.next()) {
      return false;
    } else if (isLikeRowAbove() || isData(batch)) {
      read(batch);
    }
    return true;
  }

  /** The quick test, which passes nearly every row that {@link #isData} would. */
  private boolean isLikeRowAbove() throws IOException {
    return isSteady
        && rows.isSound()
        && cells.size() == width
        && (guess == null || guess.isUntouchedBy(rows))
        && !laterHeaders.mayBeHeader(cells);
  }

  /** Whether the current row is to be read. It reports the row if that is bad. */
  private boolean isData(RecordBatch batch) throws IOException {
    isSteady = false;
    if (guess != null) {
      guess.chooseAtFirstQuote(rows);
    }
    if (!rows.isSound()) {
      skipBadRow(
          cells.hasQuote() || DumpSyntax.isDump(cells.quoting())
              ? "has a stray or unclosed quote or escape, or is over 32 MiB long"
              : "is over 32 MiB long");
      return false;
    } else if (isFooter() || isHeader(batch)) {
      return false;
    }
    String problem = guess == null ? null : guess.problem(rows);
    boolean isShort = cells.size() < width;
    if (problem == null
        && cells.size() != width
        && (cells.width() == 0 || (isShort && rows.line() <= badUntil))) {
      return false; // The line is blank, or a part of a bad row.
    }
    problem = problem == null ? widths.problem(rows) : problem;
    if (problem != null) {
      skipBadRow(problem);
      return false;
    } else if (isShort) {
      batch.remark(Damage.Kind.SHORT_ROWS);
    } else {
      badUntil = 0;
      // In a dump with one column, the closing line looks like any row.
      isSteady = shapes.isFull() && (width > 1 || !DumpSyntax.isDump(cells.quoting()));
    }
    if (!shapes.isFull()) {
      laterHeaders.learn(cells);
    }
    return true;
  }

  private boolean isFooter() throws IOException {
    if (DumpSyntax.isEnd(cells)) {
      return width > 1 || DumpSyntax.isDump(cells.quoting());
    }
    return cells.size() == 1 && width > 1 && ROW_COUNT.matcher(cells.string(0)).matches();
  }

  /** Tables that were joined end to end each have a header. */
  private boolean isHeader(RecordBatch batch) throws IOException {
    LaterHeaders.Verdict verdict = laterHeaders.judge(rows);
    if (verdict == LaterHeaders.Verdict.DATA
        || (verdict == LaterHeaders.Verdict.LIKELY_HEADER && options.headerRow() > 0)) {
      return false;
    } else if (verdict == LaterHeaders.Verdict.SAME_HEADER) {
      batch.remark(Damage.Kind.REPEATED_HEADERS);
    } else if (verdict == LaterHeaders.Verdict.OTHER_HEADER) {
      skipRest(
          "the header comes again, with other names or in another order; give each table as a file of its own");
    } else {
      skipRest(
          Message.of(
              "the row looks like the header of another table; give each table as a file of its own, say with ",
              Message.option("header-row", header.line()),
              " that there is only one"));
    }
    return true;
  }

  private void skipRest(Object problem) throws InputException {
    damage.report(Damage.Kind.DAMAGED_FILES, where(), problem);
    ended = true;
  }

  /**
   * Reading goes on with the row's second line, in case its quote should have closed on the first.
   * Lines of it that are no whole row are a part of the same fault.
   */
  private void skipBadRow(String problem) throws IOException {
    if (guess != null && !options.lenient()) {
      guess.refuseIfDump(rows);
    }
    if (rows.line() > badUntil || cells.size() == width) {
      damage.report(
          Damage.Kind.BAD_RECORDS,
          where(),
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
  }

  private void read(RecordBatch batch) throws IOException {
    for (int column : columns.fields()) {
      if (hasValue(column)) {
        cells.copy(column, batch);
        batch.endValue();
      }
    }
    if (columns.group() >= 0 && hasValue(columns.group())) {
      String group = cells.string(columns.group());
      if (!group.isEmpty()) {
        batch.group(group);
      }
    }
    batch.endRecord();
  }

  private boolean hasValue(int column) {
    return column < cells.size() && !missing.isMissing(cells, column);
  }
}
