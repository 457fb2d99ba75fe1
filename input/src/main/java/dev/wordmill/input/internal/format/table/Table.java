package dev.wordmill.input.internal.format.table;

import static java.util.Objects.requireNonNullElse;

import dev.wordmill.input.InputException;
import dev.wordmill.input.InputOptions;
import dev.wordmill.input.Quoting;
import dev.wordmill.input.files.InputFile;
import dev.wordmill.input.internal.format.FieldSearch;
import dev.wordmill.input.internal.format.Format;
import dev.wordmill.input.internal.text.ValidUtf8;
import dev.wordmill.text.Message;
import java.io.IOException;
import java.util.List;

/** An open table: its rows, and what is known of its columns. The checks on its rows share it. */
final class Table {
  final InputOptions options;

  /** At first it is at the header. */
  final TableRows rows;

  final TableHeader header;

  /** The number of cells in the header. */
  final int width;

  final Columns columns;
  final MissingValues missing;

  /** The shapes of the columns in the rows that have been read as data. */
  final ColumnShapes shapesAbove;

  private final InputFile file;

  Table(Format.Source source) throws IOException {
    file = source.file();
    options = source.options();
    rows = new TableRows(new TextWindow(new ValidUtf8(source.text(), source.damage())));
    TableHeader found = new HeaderSearch(rows, options, file.name()).likeliest();
    if (found == null && rows.hasText()) {
      throw noHeader();
    }
    header = requireNonNullElse(found, new TableHeader(TableRows.NO_SEPARATOR, 0, List.of()));
    width = header.names().size();
    columns = new Columns(header.names(), options, file);
    if (found != null && !hasField() && !options.lenient()) {
      throw noField();
    }
    rows.use(header.separator(), requireNonNullElse(options.quote(), Quoting.DOUBLE));
    while (hasField() && rows.next() && rows.line() < header.line()) {
      rows.keepOnlyFirstLine();
    }
    rows.useLineEnd();
    missing = new MissingValues(rows.lookAhead(), columns, options.quote());
    shapesAbove = new ColumnShapes(width);
  }

  boolean hasField() {
    return columns.fields().length > 0;
  }

  /** The file and the current line, for messages. */
  String where() {
    return file.name() + ", line " + rows.line();
  }

  private InputException noHeader() {
    return new InputException(
        file.name()
            + " has no header in its first 128 KB"
            + (options.headerRow() > 0 ? ", from line " + options.headerRow() + " on" : "")
            + "; is it a table?");
  }

  private InputException noField() {
    return new InputException(
        Message.of(
            FieldSearch.noSuchField(file.name(), options.fields().get(0), "field", header.names()),
            " (if line %s is not the header, or is divided wrongly, give ".formatted(header.line()),
            Message.option("header-row"),
            " or ",
            Message.option("separator"),
            ")"),
        null);
  }
}
