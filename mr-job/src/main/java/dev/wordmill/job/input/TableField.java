package dev.wordmill.job.input;

import com.fasterxml.jackson.core.JsonProcessingException;
import java.io.IOException;
import java.io.PushbackReader;
import java.io.Reader;
import java.util.List;
import org.apache.commons.io.IOUtils;

/** A column of CSV or TSV. */
final class TableField extends FieldText {
  private static final int SAMPLE_CHARS = 1 << 17;

  private final InputFile file;
  private final Damage damage;
  private final List<String> header;
  private final TableRows rows;
  private final int column;
  private int rowsToSkip;
  private long lastFault = -1;
  private long reportedLine;

  TableField(Reader table, String field, InputFile file, Damage damage) throws IOException {
    this.file = file;
    this.damage = damage;
    char[] sample = new char[(int) Math.min(SAMPLE_CHARS, 64 * file.length() + 1)];
    PushbackReader text = new PushbackReader(table, sample.length);
    int length = IOUtils.read(text, sample);
    text.unread(sample, 0, length);
    TableDialect dialect =
        TableDialect.of(new String(sample, 0, length), length < sample.length, field);
    header = dialect.header();
    List<Integer> columns = dialect.columns(field);
    if (columns.size() > 1) {
      throw new InputException(
          "%s has %s columns named '%s'; rename all but one"
              .formatted(file.name(), columns.size(), field));
    }
    if (columns.isEmpty() && !new String(sample, 0, length).isBlank()) {
      throw noSuchField(file.name(), field, header);
    }
    column = columns.isEmpty() ? 0 : columns.get(0);
    rows = new TableRows(dialect.schema(), text);
    rowsToSkip = dialect.titleRows() + 1;
  }

  @Override
  boolean appendNext(StringBuilder text) throws IOException {
    try {
      List<String> row = rows.next();
      if (row == null) {
        return false;
      } else if (rowsToSkip > 0) {
        rowsToSkip--;
      } else if (!TableDialect.fits(row, header)) {
        report("has " + row.size() + " cells under a header of " + header.size());
      } else if (column < row.size()) {
        text.append(row.get(column));
      }
      return true;
    } catch (JsonProcessingException e) {
      report("has a stray or unclosed quote, or a cell of over 20 million characters");
      boolean moved = rows.position() != lastFault;
      lastFault = rows.position();
      return moved;
    }
  }

  private void report(String problem) throws InputException {
    if (rows.line() != reportedLine) { // A row counts once, however many faults it has.
      reportedLine = rows.line();
      damage.report(
          Damage.Kind.BAD_RECORDS,
          file.name() + ", line " + reportedLine,
          "the row " + problem + "; correct its quoting");
    }
  }
}
