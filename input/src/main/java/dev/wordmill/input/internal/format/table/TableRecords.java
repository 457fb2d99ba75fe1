package dev.wordmill.input.internal.format.table;

import dev.wordmill.input.internal.format.Format;
import dev.wordmill.input.internal.format.RecordBatch;
import dev.wordmill.input.internal.format.RecordFormat;
import java.io.IOException;

/** Reads the fields and the group of each row of data in a table. */
final class TableRecords implements RecordFormat.RecordSource {
  private final Table table;
  private final TableRows rows;
  private final Cells cells;
  private final MissingValues missing;
  private final Columns columns;
  private final RowFilter filter;

  TableRecords(Format.Source source) throws IOException {
    table = new Table(source);
    rows = table.rows;
    cells = rows.cells();
    missing = table.missing;
    columns = table.columns;
    filter = new RowFilter(table, source.damage());
  }

  @Override
  public String where() {
    return table.where();
  }

  @Override
  public boolean next(RecordBatch batch) throws IOException {
    if (filter.hasEnded() || !rows.next()) {
      return false;
    } else if (filter.accepts()) {
      read(batch);
    }
    return true;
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
