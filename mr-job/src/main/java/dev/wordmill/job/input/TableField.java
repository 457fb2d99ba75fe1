package dev.wordmill.job.input;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.MappingIterator;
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
  private final MappingIterator<String[]> rows;
  private final int column;
  private int rowsToSkip;
  private long lastFault = -1;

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
      throw noSuchField(file, field, header);
    }
    column = columns.isEmpty() ? 0 : columns.get(0);
    rows = TableDialect.rows(dialect.schema(), text);
    rowsToSkip = dialect.titleRows() + 1;
  }

  @Override
  boolean appendNext(StringBuilder text) throws IOException {
    long line = 0;
    try {
      if (!rows.hasNextValue()) {
        return false;
      }
      line = rows.getCurrentLocation().getLineNr();
      String[] row = rows.nextValue();
      if (rowsToSkip > 0) {
        rowsToSkip--;
      } else if (!TableDialect.fits(row, header)) {
        report(line, "has " + row.length + " cells under a header of " + header.size());
      } else if (column < row.length) {
        text.append(row[column]);
      }
      return true;
    } catch (JsonProcessingException e) {
      if (e.getCause() instanceof InputException badBytes) {
        throw badBytes;
      }
      long at = rows.getCurrentLocation().getCharOffset();
      boolean moved = at != lastFault;
      lastFault = at;
      if (line > 0) { // Otherwise it is more of the row that was just reported.
        report(line, "has a stray or unclosed quote, or a cell of over 20 million characters");
      }
      return moved;
    }
  }

  private void report(long line, String problem) throws InputException {
    damage.report(
        Damage.Kind.BAD_RECORDS,
        file.name() + ", line " + line,
        "the row " + problem + "; correct its quoting");
  }
}
