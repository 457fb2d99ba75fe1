package dev.wordmill.input.internal.format.table;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.util.Objects.requireNonNullElse;

import dev.wordmill.input.InputException;
import dev.wordmill.input.InputOptions;
import dev.wordmill.input.Quoting;
import dev.wordmill.input.internal.format.FieldSearch;
import dev.wordmill.text.Message;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds a table's header and separator, by parsing its first rows with each likely separator. */
final class HeaderSearch {
  /** A first line such as {@code sep=;}, with which a file tells Excel its separator. */
  private static final Pattern EXCEL_LINE = Pattern.compile("(?i)\"?sep=([\\t -~])\"?\\1*\\R?");

  private static final int MOST_TITLE_ROWS = 100;
  private static final int ROWS_NEAR_THE_TOP = 5;
  private static final int ROWS_SEEN = 2 * MOST_TITLE_ROWS;

  /** A row that is not blank. Its width runs to its last cell that is not blank. */
  private record Row(long line, List<String> cells, int width) {
    /** A record's own {@code equals} is linked at its first call, which slows a short job. */
    boolean isSameAs(Row other) {
      return line == other.line && width == other.width && cells.equals(other.cells);
    }

    long filled() {
      return cells.stream().filter(cell -> !cell.isBlank()).count();
    }

    boolean isComment() {
      return cells.get(0).startsWith("#");
    }

    /** Whether it has a space after a separator, as a sentence has after its commas. */
    boolean isSpaced() {
      return cells.stream().skip(1).anyMatch(cell -> cell.startsWith(" "));
    }

    boolean isNumber(int column) {
      return column < cells.size() && Shape.of(cells.get(column)) == Shape.NUMBER;
    }

    boolean hasNumber() {
      return IntStream.range(0, width).anyMatch(this::isNumber);
    }
  }

  /** The first rows as one separator divides them. */
  private record Sample(byte separator, List<Row> rows) {
    TableHeader header(int row) {
      return new TableHeader(separator, rows.get(row).line, rows.get(row).cells);
    }

    /** Whether most of the rows below one pass a test. */
    boolean mostBelow(int row, Predicate<Row> test) {
      List<Row> below = rows.subList(row + 1, rows.size());
      return 2 * below.stream().filter(test).count() > below.size();
    }

    boolean isHeaderUnderTitles(int at) {
      Row row = rows.get(at);
      return rows.subList(0, at).stream().allMatch(title -> title.filled() < row.filled())
          && mostBelow(at, data -> data.cells.size() >= row.width && data.width <= row.width);
    }

    /**
     * Whether a row that holds a field's name may be the real header, and not data under the first
     * row. It may if it is wider than the first row. It also may if it has no number, and either
     * the first row reads as a title, or one of its columns has only numbers below.
     */
    boolean mayBeHeaderUnderFirst(int at) {
      Row first = rows.get(0);
      Row row = rows.get(at);
      List<Row> below = rows.subList(at + 1, rows.size());
      boolean underTitle =
          first.isComment() || first.hasNumber() || (first.isSpaced() && !row.isSpaced());
      boolean overNumbers =
          !below.isEmpty()
              && IntStream.range(0, row.width)
                  .filter(column -> !row.cells.get(column).isBlank())
                  .anyMatch(column -> below.stream().allMatch(data -> data.isNumber(column)));
      return row.width > first.cells.size() || (!row.hasNumber() && (underTitle || overNumbers));
    }

    /** Whether the rows below the first all have the same number of cells, and several. */
    boolean hasEvenColumnsBelow() {
      List<Integer> sizes = rows.stream().skip(1).map(row -> row.cells.size()).toList();
      return sizes.size() > 1 && sizes.get(0) > 1 && Set.copyOf(sizes).size() == 1;
    }

    /** Whether at most half of the rows below one are wider than it. */
    boolean coversRowsBelow(int at) {
      return !mostBelow(at, data -> data.width > rows.get(at).width);
    }
  }

  private final InputOptions options;
  private final String file;
  private final List<Sample> samples = new ArrayList<>();

  /** Looks at a table that has not been read from yet. {@code file} is its name in messages. */
  HeaderSearch(TableRows table, InputOptions options, String file) throws IOException {
    this.options = options;
    this.file = file;
    TableRows lines = table.lookAhead(TableRows.NO_SEPARATOR, Quoting.NONE);
    Matcher excel = EXCEL_LINE.matcher(lines.next() ? lines.written() : "");
    String stated = excel.matches() ? excel.group(1) : null;
    long firstLine = options.headerRow() > 0 ? options.headerRow() : stated == null ? 1 : 2;
    for (byte separator :
        requireNonNullElse(options.separator(), requireNonNullElse(stated, TableHeader.SEPARATORS))
            .getBytes(US_ASCII)) {
      TableRows row =
          table.lookAhead(separator, requireNonNullElse(options.quote(), Quoting.DOUBLE));
      List<Row> rows = new ArrayList<>();
      while (rows.size() < ROWS_SEEN && row.next()) {
        if (row.line() < firstLine) {
          row.keepOnlyFirstLine();
        } else if (!row.isWellFormed()) {
          rows.add(new Row(row.line(), List.of(row.written().strip()), 1));
        } else if (row.cells().width() > 0) {
          rows.add(new Row(row.line(), row.cells().strings(), row.cells().width()));
        }
      }
      if (!rows.isEmpty()) {
        samples.add(new Sample(separator, rows));
      }
    }
  }

  /**
   * The header is the first row, if that names a field. Else it is the first row that does, if that
   * has more filled cells than each row above it, and is as wide as most below it. If no row will
   * do, this returns the one that looks most like a header; and null if the table is blank.
   *
   * @throws InputException if two rows could each be the header
   */
  @Nullable TableHeader likeliest() throws InputException {
    if (samples.isEmpty()) {
      return null;
    }
    Sample widest =
        samples.stream()
            .filter(sample -> namesField(sample.rows.get(0)))
            .max(Comparator.comparingInt(sample -> sample.rows.get(0).cells.size()))
            .orElse(null);
    if (widest != null) {
      return options.headerRow() > 0 ? firstRowOf(widest) : firstRowUnlessTitle(widest);
    }
    TableHeader later = options.headerRow() > 0 ? null : underTitles();
    return later != null ? later : withoutField();
  }

  /** The first row that names a field, by the separator that gives it most cells; or null. */
  @Nullable TableHeader firstWithField() {
    return samples.stream()
        .flatMap(
            sample ->
                IntStream.range(0, sample.rows.size())
                    .filter(at -> namesField(sample.rows.get(at)))
                    .mapToObj(sample::header))
        .min(
            Comparator.comparingLong(TableHeader::line)
                .thenComparingInt(header -> -header.names().size()))
        .map(header -> header.names().size() > 1 ? header : header.ofOneColumn())
        .orElse(null);
  }

  private boolean namesField(Row row) {
    return options.fields().stream()
        .anyMatch(field -> !FieldSearch.matches(row.cells, field).isEmpty());
  }

  /** A header of one cell shows no separator, so there is none unless it was stated. */
  private TableHeader firstRowOf(Sample sample) {
    boolean hasOneColumn = sample.rows.get(0).cells.size() == 1 && samples.size() > 1;
    return hasOneColumn ? sample.header(0).ofOneColumn() : sample.header(0);
  }

  /** The first row names a field, but so may a title or a comment. */
  private TableHeader firstRowUnlessTitle(Sample sample) throws InputException {
    Row first = sample.rows.get(0);
    // A spreadsheet pads a title with empty cells, to the table's width.
    boolean isPadded = first.filled() <= 1 && first.cells.size() > 1;
    if (!isPadded) {
      refuseRival(first);
    }
    if (first.filled() > 1 && sample.coversRowsBelow(0)) {
      return firstRowOf(sample);
    }
    TableHeader later = underTitles();
    if (later != null && isPadded && !sample.coversRowsBelow(0)) {
      return later;
    } else if (later != null) {
      throw twoHeaders(first.line, later.line());
    } else if (first.cells.size() == 1
        && samples.size() > 1
        && samples.stream().anyMatch(Sample::hasEvenColumnsBelow)) {
      throw new InputException(
          Message.of(
              file,
              ": the first line has one cell, and the others all have several; if they start with R's row names, write them with col.names = NA; if it is the header of one column, give ",
              Message.option("header-row", first.line),
              ", and else the header's line"),
          null);
    }
    return firstRowOf(sample);
  }

  /** Refuses the table if a row soon after the first names a field too, and may be the header. */
  private void refuseRival(Row first) throws InputException {
    for (Sample sample : samples) {
      for (int at = 1; at < Math.min(sample.rows.size(), ROWS_NEAR_THE_TOP); at++) {
        Row row = sample.rows.get(at);
        // Text in another column's cell is no rival to a header that has several names.
        boolean underNames = sample.rows.get(0).isSameAs(first) && first.cells.size() > 1;
        boolean comparable =
            underNames
                ? sample.mayBeHeaderUnderFirst(at)
                : first.cells.size() == 1 || first.isComment();
        if (comparable && row.filled() > 1 && namesField(row) && !row.cells.equals(first.cells)) {
          throw twoHeaders(first.line, row.line);
        }
      }
    }
  }

  private InputException twoHeaders(long one, long other) {
    return new InputException(
        Message.of(
            file,
            ": lines %s and %s could each be the header; say which with ".formatted(one, other),
            Message.option("header-row", "N")),
        null);
  }

  /** The first later row that names a field among other names, if it looks like a header. */
  private @Nullable TableHeader underTitles() {
    long earliest = Long.MAX_VALUE;
    TableHeader header = null;
    for (Sample sample : samples) {
      for (int at = 1; at < Math.min(sample.rows.size(), MOST_TITLE_ROWS + 1); at++) {
        Row row = sample.rows.get(at);
        if (row.line < earliest && row.filled() > 1 && namesField(row)) {
          earliest = row.line;
          header = sample.isHeaderUnderTitles(at) ? sample.header(at) : null;
        }
      }
    }
    return header;
  }

  /** The first row with several names that the rows below agree with, or else the first row. */
  private TableHeader withoutField() {
    for (int row = 0; row <= MOST_TITLE_ROWS; row++) {
      for (Sample sample : samples) {
        if (row < sample.rows.size()
            && sample.rows.get(row).filled() > 1
            && !namesField(sample.rows.get(row))
            && (row == 0 || sample.isHeaderUnderTitles(row))) {
          return sample.header(row);
        }
      }
    }
    return samples.get(0).header(0);
  }
}
