package dev.wordmill.input.internal.format.json;

import dev.wordmill.input.internal.format.FieldSearch;
import dev.wordmill.input.internal.format.RecordBatch;
import dev.wordmill.input.internal.format.RecordFormat;
import dev.wordmill.tokenizers.Scope;
import java.io.IOException;
import java.util.Set;

/** The two layouts of JSON. {@link JsonHead} tells them apart. */
public enum JsonFormat implements RecordFormat {
  /** A record a line. */
  LINES,
  /**
   * An array of records, or records that take several lines. Only a parser can find their starts.
   */
  DOCUMENT;

  @Override
  public Set<String> extensions() {
    return Set.of("jsonl", "ndjson", "json");
  }

  @Override
  public boolean startsLike(String head) {
    String text = head.stripLeading();
    return (text.startsWith("{") || text.startsWith("["))
        && JsonHead.isJson(text)
        && JsonHead.hasARecordALine(text) == (this == LINES);
  }

  @Override
  public Splitting splitting() {
    return this == LINES ? Splitting.AT_LINES : Splitting.NEVER;
  }

  @Override
  public RecordSource records(Source source) throws IOException {
    return new JsonRecords(source, this == LINES, null);
  }

  @Override
  public void search(Source source, FieldSearch search) throws IOException {
    JsonRecords records = new JsonRecords(source, this == LINES, search);
    RecordBatch unused = new RecordBatch(source, Scope.LINE, records::where);
    while (search.isOpen() && records.next(unused)) {
      // A search adds nothing to the batch.
    }
  }
}
