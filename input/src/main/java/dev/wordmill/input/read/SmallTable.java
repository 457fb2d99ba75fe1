package dev.wordmill.input.read;

import dev.wordmill.input.InputException;
import dev.wordmill.input.InputOptions;
import dev.wordmill.input.internal.format.table.WholeTable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * A whole CSV or TSV file that a person typed or saved from a spreadsheet. Cells have no quotes or
 * spaces around them.
 *
 * @param separator a comma, tab, semicolon or bar; a line feed if the table has one column
 * @param rows those below the header that are not blank, which may be of any width
 */
public record SmallTable(char separator, Row header, List<Row> rows) {
  /** The cells of a row, and the line on which it starts, from 1. */
  public record Row(long line, List<String> cells) {}

  /**
   * Reads a file on this machine. The header is the first row that names {@code column}, in any
   * letter case. Rows above it are titles, and are left out.
   *
   * @param advice what the user should do if the file has over {@code mostLines} lines
   * @return empty if no row names the column
   * @throws InputException if the file is missing, too long or not text, or has an unclosed quote
   */
  public static Optional<SmallTable> read(Path file, String column, int mostLines, String advice)
      throws IOException {
    StringBuilder text = new StringBuilder();
    TextLines.forEach(
        file,
        InputOptions.DEFAULT,
        (number, line) -> {
          if (number > mostLines) {
            throw new InputException("%s has over %s lines; %s".formatted(file, mostLines, advice));
          }
          text.append(line).append('\n');
        });
    return WholeTable.parse(text.toString(), column, file.toString());
  }
}
