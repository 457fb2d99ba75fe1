package dev.wordmill.input.internal.format.table;

import dev.wordmill.input.internal.format.FieldSearch;
import dev.wordmill.input.internal.format.RecordFormat;
import java.io.IOException;
import java.util.Set;

/** CSV, TSV and their kin. */
public final class TableFormat implements RecordFormat {
  @Override
  public Set<String> extensions() {
    return Set.of("csv", "tsv", "tab");
  }

  /** A line break may be inside quotes, and only a reader from the start knows whether it is. */
  @Override
  public Splitting splitting() {
    return Splitting.NEVER;
  }

  @Override
  public RecordSource records(Source source) throws IOException {
    return new TableRecords(source);
  }

  @Override
  public void search(Source source, FieldSearch search) throws IOException {
    search.sawColumns(new Table(source).header.names());
  }
}
