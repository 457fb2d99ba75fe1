package dev.wordmill.input.internal.format.table;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordmill.input.InputException;
import dev.wordmill.input.InputOptions;
import dev.wordmill.input.Quoting;
import dev.wordmill.input.read.SmallTable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Parses every cell of a table that is held in memory, with the quoting of a spreadsheet. */
public final class WholeTable {
  private WholeTable() {}

  /** As {@link SmallTable#read}. {@code file} is the name for messages. */
  public static Optional<SmallTable> parse(String text, String column, String file)
      throws IOException {
    byte[] utf8 = text.getBytes(UTF_8);
    TableRows table = new TableRows(new TextWindow(utf8, 0, utf8.length, true));
    TableHeader header =
        new HeaderSearch(table, InputOptions.DEFAULT.withField(column), file).firstWithField();
    if (header == null) {
      return Optional.empty();
    }
    table.use(header.separator(), Quoting.DOUBLE);
    List<SmallTable.Row> rows = new ArrayList<>();
    while (table.next()) {
      if (table.line() < header.line()) {
        table.keepOnlyFirstLine();
      } else if (!table.isWellFormed()) {
        throw new InputException(
            "%s, line %s: the row has a stray or unclosed quote; correct it"
                .formatted(file, table.line()));
      } else if (table.cells().width() > 0) {
        List<String> cells = table.cells().strings().stream().map(String::strip).toList();
        rows.add(new SmallTable.Row(table.line(), cells));
      }
    }
    return Optional.of(
        new SmallTable((char) header.separator(), rows.get(0), rows.subList(1, rows.size())));
  }
}
