package dev.wordmill.input.internal.format.table;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.util.Objects.requireNonNullElse;

import dev.wordmill.input.InputException;
import dev.wordmill.input.InputOptions;
import dev.wordmill.input.Quoting;
import dev.wordmill.input.files.InputFile;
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

/**
 * A table's header, and the separator that it shows. It is the first row, if that names a field to
 * be read. Else it is the first row that does, if that is fuller than all above it, and is as wide
 * as most below it.
 *
 * @param line where it starts, from 1
 */
record TableHeader(byte separator, long line, List<String> names) {
  static final String SEPARATORS = ",\t;|";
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
  private record Reading(byte separator, List<Row> rows) {
    TableHeader header(int row) {
      return new TableHeader(separator, rows.get(row).line, rows.get(row).cells);
    }

    boolean names(int row, InputOptions options) {
      return header(row).namesAField(options);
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
     * Whether a row that holds a field's name may be more than data under the first row. It must be
     * too wide for that; or else have no number, where the first reads as a title, or a column has
     * nothing but numbers below.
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

    boolean agrees(int at) {
      return !mostBelow(at, data -> data.width > rows.get(at).width);
    }
  }

  boolean namesAField(InputOptions options) {
    return options.fields().stream()
        .anyMatch(field -> !FieldSearch.matches(names, field).isEmpty());
  }

  /**
   * The header of a table that has not been read from yet. If no row will do, it is the likeliest,
   * which names no field. It is null if the table is blank.
   */
  static @Nullable TableHeader find(TableRows table, InputOptions options, InputFile file)
      throws IOException {
    List<Reading> readings = read(table, options);
    if (readings.isEmpty()) {
      return null;
    }
    // Of the readings in which the first row names a field, this is the widest.
    Reading first =
        readings.stream()
            .filter(reading -> reading.names(0, options))
            .max(Comparator.comparingInt(reading -> reading.rows.get(0).cells.size()))
            .orElse(null);
    boolean severalNames = first != null && first.rows.get(0).filled() > 1;
    boolean padded = first != null && !severalNames && first.rows.get(0).cells.size() > 1;
    if (first != null && options.headerRow() == 0 && !padded) {
      refuseRival(first.rows.get(0), readings, options, file);
    }
    if (first != null && (options.headerRow() > 0 || (severalNames && first.agrees(0)))) {
      return first.rows.get(0).cells.size() > 1 || readings.size() == 1
          ? first.header(0)
          : first.header(0).ofOneColumn();
    }
    TableHeader later = options.headerRow() > 0 ? null : underTitles(readings, options);
    if (first == null) {
      return later != null ? later : likeliest(readings, options);
    }
    boolean oneCell = first.rows.get(0).cells.size() == 1;
    if (later != null && padded && !first.agrees(0)) {
      return later; // A spreadsheet has padded a title to the table's width.
    } else if (later != null) {
      throw twoHeaders(first.rows.get(0).line, later.line, file);
    } else if (oneCell && readings.size() > 1) {
      if (readings.stream().anyMatch(TableHeader::isWiderTable)) {
        throw new InputException(
            Message.of(
                file.name(),
                ": the first line has one cell, and the others all have several; if they start with R's row names, write them with col.names = NA; if it is the header of one column, give ",
                Message.option("header-row", first.rows.get(0).line),
                ", and else the header's line"),
            null);
      }
      return first.header(0).ofOneColumn();
    }
    return first.header(0);
  }

  /** The first row that names a field, by the separator that gives it most cells; or null. */
  static @Nullable TableHeader firstThatNames(TableRows table, InputOptions options)
      throws IOException {
    return read(table, options).stream()
        .flatMap(reading -> IntStream.range(0, reading.rows.size()).mapToObj(reading::header))
        .filter(header -> header.namesAField(options))
        .min(
            Comparator.comparingLong(TableHeader::line)
                .thenComparingInt(header -> -header.names.size()))
        .map(header -> header.names.size() > 1 ? header : header.ofOneColumn())
        .orElse(null);
  }

  /** A first line that names the field may be a title or a comment, if one soon after does too. */
  private static void refuseRival(
      Row first, List<Reading> readings, InputOptions options, InputFile file)
      throws InputException {
    for (Reading reading : readings) {
      for (int at = 1; at < Math.min(reading.rows.size(), ROWS_NEAR_THE_TOP); at++) {
        Row row = reading.rows.get(at);
        // Text in another column's cell is no rival to a header that has several names.
        boolean underNames = reading.rows.get(0).isSameAs(first) && first.cells.size() > 1;
        boolean comparable =
            underNames
                ? reading.mayBeHeaderUnderFirst(at)
                : first.cells.size() == 1 || first.isComment();
        if (comparable
            && row.filled() > 1
            && reading.names(at, options)
            && !row.cells.equals(first.cells)) {
          throw twoHeaders(first.line, row.line, file);
        }
      }
    }
  }

  private static InputException twoHeaders(long one, long other, InputFile file) {
    return new InputException(
        Message.of(
            file.name(),
            ": lines %s and %s could each be the header; say which with ".formatted(one, other),
            Message.option("header-row", "N")),
        null);
  }

  private TableHeader ofOneColumn() {
    return new TableHeader(TableRows.NO_SEPARATOR, line, names);
  }

  private static boolean isWiderTable(Reading reading) {
    List<Integer> widths = reading.rows.stream().skip(1).map(row -> row.cells.size()).toList();
    return widths.size() > 1 && widths.get(0) > 1 && Set.copyOf(widths).size() == 1;
  }

  private static @Nullable TableHeader underTitles(List<Reading> readings, InputOptions options) {
    long earliest = Long.MAX_VALUE;
    TableHeader header = null;
    for (Reading reading : readings) {
      for (int at = 1; at < Math.min(reading.rows.size(), MOST_TITLE_ROWS + 1); at++) {
        Row row = reading.rows.get(at);
        if (row.line < earliest && row.filled() > 1 && reading.names(at, options)) {
          earliest = row.line;
          header = reading.isHeaderUnderTitles(at) ? reading.header(at) : null;
        }
      }
    }
    return header;
  }

  /** The first row with several names that the rows below agree with, or else the first row. */
  private static TableHeader likeliest(List<Reading> readings, InputOptions options) {
    for (int row = 0; row <= MOST_TITLE_ROWS; row++) {
      for (Reading reading : readings) {
        if (row < reading.rows.size()
            && reading.rows.get(row).filled() > 1
            && !reading.names(row, options)
            && (row == 0 || reading.isHeaderUnderTitles(row))) {
          return reading.header(row);
        }
      }
    }
    return readings.get(0).header(0);
  }

  private static List<Reading> read(TableRows table, InputOptions options) throws IOException {
    TableRows lines = table.ahead(TableRows.NO_SEPARATOR, Quoting.NONE);
    Matcher excel = EXCEL_LINE.matcher(lines.next() ? lines.written() : "");
    String stated = excel.matches() ? excel.group(1) : null;
    long firstLine = options.headerRow() > 0 ? options.headerRow() : stated == null ? 1 : 2;
    List<Reading> readings = new ArrayList<>();
    for (byte separator :
        requireNonNullElse(options.separator(), requireNonNullElse(stated, SEPARATORS))
            .getBytes(US_ASCII)) {
      TableRows sample =
          table.ahead(separator, requireNonNullElse(options.quote(), Quoting.DOUBLE));
      List<Row> rows = new ArrayList<>();
      while (rows.size() < ROWS_SEEN && sample.next()) {
        if (sample.line() < firstLine) {
          sample.keepOnlyFirstLine();
        } else if (!sample.isSound()) {
          rows.add(new Row(sample.line(), List.of(sample.written().strip()), 1));
        } else if (sample.cells().width() > 0) {
          rows.add(new Row(sample.line(), sample.cells().strings(), sample.cells().width()));
        }
      }
      if (!rows.isEmpty()) {
        readings.add(new Reading(separator, rows));
      }
    }
    return readings;
  }
}
