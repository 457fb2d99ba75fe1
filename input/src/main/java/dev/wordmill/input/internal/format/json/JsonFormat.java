package dev.wordmill.input.internal.format.json;

import dev.wordmill.input.internal.format.FieldSearch;
import dev.wordmill.input.internal.format.RecordBatch;
import dev.wordmill.input.internal.format.RecordFormat;
import dev.wordmill.tokenizers.Scope;
import java.io.IOException;
import java.util.List;
import java.util.Set;

/** The two layouts of JSON. The first line tells them apart. */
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
    List<String> lines = text.lines().limit(2).toList();
    if (!text.startsWith("{")) {
      return this == DOCUMENT && text.startsWith("[");
    }
    boolean oneLine =
        lines.size() == 1
            || lines.get(0).stripTrailing().endsWith("}")
            || lines.get(1).startsWith("{");
    return oneLine == (this == LINES);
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
    RecordBatch unused =
        new RecordBatch(source.options(), Scope.LINE, source.damage(), records::where);
    while (search.isOpen() && records.next(unused)) {
      // A search adds nothing to the batch.
    }
  }
}
