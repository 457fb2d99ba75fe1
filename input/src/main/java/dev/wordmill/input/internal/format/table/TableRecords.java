package dev.wordmill.input.internal.format.table;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.wordmill.input.InputException;
import dev.wordmill.input.InputOptions;
import dev.wordmill.input.Quoting;
import dev.wordmill.input.internal.files.InputFile;
import dev.wordmill.input.internal.format.FieldSearch;
import dev.wordmill.input.internal.format.Format;
import dev.wordmill.input.internal.format.RecordBatch;
import dev.wordmill.input.internal.format.RecordFormat;
import dev.wordmill.input.internal.text.Damage;
import dev.wordmill.input.internal.text.ValidUtf8;
import dev.wordmill.tokenizers.internal.Message;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Columns of a table. */
final class TableRecords implements RecordFormat.RecordSource {
  private final InputFile file;
  private final Damage damage;
  private final TableRows rows;
  private final Cells cells;
  private final TableHeader header;
  private final int[] columns;
  private final int groupColumn;

  /** In bytes, with room for quotes and a BOM. */
  private final int longestName;

  /** Null if the user has named the quoting. */
  private final @Nullable TableQuoting guess;

  private @Nullable Quoting quoting;

  /** The last line of the last bad row, as far as it was read. */
  private long badUntil;

  TableRecords(Format.Source source) throws IOException {
    file = source.file();
    damage = source.damage();
    InputOptions options = source.options();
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
    SortedSet<Integer> named = new TreeSet<>();
    for (String field : options.fields()) {
      named.add(FieldSearch.column(header.names(), field, file));
    }
    columns = named.tailSet(0).stream().mapToInt(column -> column).toArray();
    if (columns.length == 0 && found != null && !options.lenient()) {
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
    groupColumn =
        options.by() == null ? -1 : FieldSearch.column(header.names(), options.by(), file);
    longestName =
        5 + header.names().stream().mapToInt(name -> name.getBytes(UTF_8).length).max().orElse(0);
    quoting = options.quote();
    guess = quoting == null ? new TableQuoting(header) : null;
    rows.use(header.separator(), requireNonNullElse(quoting, Quoting.DOUBLE));
    while (columns.length > 0 && rows.next() && rows.line() < header.line()) {
      rows.keepOnlyFirstLine();
    }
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
    if (columns.length == 0 || !rows.next()) {
      return false;
    }
    String problem = cells.hasQuote() ? checkQuotes() : null;
    int width = header.names().size();
    if (problem == null && !rows.isSound()) {
      problem = "is over 32 MiB long";
    } else if (problem == null && cells.size() > width && cells.width() > width) {
      problem = "has %s cells under a header of %s".formatted(cells.size(), width);
    }
    if (problem != null) {
      skipBadRow(problem);
    } else if (isHeaderAgain()) {
      batch.remark(Damage.Kind.REPEATED_HEADERS);
    } else if (cells.size() >= width) {
      badUntil = 0;
      read(batch);
    } else if (cells.width() > 0 && rows.line() > badUntil) {
      batch.remark(Damage.Kind.SHORT_ROWS);
      read(batch);
    }
    return true;
  }

  /** Tables that were joined end to end repeat their header. */
  private boolean isHeaderAgain() throws IOException {
    List<String> names = header.names();
    if (names.size() < 2
        || cells.size() != names.size()
        || cells.length(columns[0]) > longestName
        || !names.contains(withoutBom(cells.string(columns[0])))) {
      return false;
    }
    List<String> row = cells.strings().stream().map(TableRecords::withoutBom).toList();
    if (!row.equals(names) && Set.copyOf(row).equals(Set.copyOf(names)) && !names.contains("")) {
      throw new InputException(
          where()
              + ": the header comes again, in another order; give each table as a file of its own");
    }
    return row.equals(names);
  }

  private static String withoutBom(String cell) {
    return cell.startsWith("\uFEFF") ? cell.substring(1) : cell;
  }

  /** What is wrong with the quotes of the current row, or null. */
  private @Nullable String checkQuotes() throws IOException {
    if (guess != null) {
      if (quoting == null) {
        quoting = guess.choose(rows);
        rows.use(header.separator(), quoting);
        rows.parse();
      }
      if (rows.isSound() && guess.isInDoubt(rows)) {
        throw new InputException(
            Message.of(
                where(),
                ": its quotes may enclose a cell, or be only text; give ",
                Message.option("quote", "double"),
                " or none"),
            null);
      } else if (rows.isSound() && guess.hasStrayQuote(cells, quoting)) {
        return "has a quote inside a cell that is not quoted, in a table that seems to have quoting";
      }
    }
    return rows.isSound() ? null : "has a stray or unclosed quote, or is over 32 MiB long";
  }

  /**
   * Reading goes on with the row's second line, in case its quote should have closed on the first.
   * Lines of it that are no whole row are a part of the same fault.
   */
  private void skipBadRow(String problem) throws IOException {
    if (rows.line() > badUntil || cells.size() == header.names().size()) {
      damage.report(
          Damage.Kind.BAD_RECORDS,
          where(),
          Message.of(
              "the row ",
              problem,
              "; correct it, say how the table is written with ",
              Message.option("quote", "double|backslash|none"),
              " and ",
              Message.option("separator")));
    }
    badUntil = Math.max(badUntil, rows.line() + rows.linesRead() - 1);
    rows.keepOnlyFirstLine();
  }

  private void read(RecordBatch batch) throws IOException {
    for (int column : columns) {
      if (column < cells.size()) {
        cells.copy(column, batch::append);
        batch.endValue();
      }
    }
    if (groupColumn >= 0 && groupColumn < cells.size()) {
      String group = cells.string(groupColumn);
      if (!group.isEmpty()) {
        batch.group(group);
      }
    }
    batch.endRecord();
  }
}
