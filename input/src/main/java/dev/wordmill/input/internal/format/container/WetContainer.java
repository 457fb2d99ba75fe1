package dev.wordmill.input.internal.format.container;

import dev.wordmill.input.InputException;
import dev.wordmill.input.files.InputFile;
import dev.wordmill.input.internal.format.Format;
import dev.wordmill.input.internal.format.RecordBatch;
import dev.wordmill.input.internal.format.container.Column.Use;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.netpreserve.jwarc.WarcReader;
import org.netpreserve.jwarc.WarcRecord;

/** The text of a WET file's conversion records. Their headers can name a group. */
final class WetContainer implements Container {
  private static final Column TEXT = new Column("text", Use.TEXT);

  private final InputFile file;
  private final WarcReader reader;
  private Map<Column, ColumnSink> sinks = Map.of();
  private long records;
  private boolean hadText;

  /** What the file is, if it turns out to have no text; null if it has no other records. */
  private @Nullable String withoutText;

  WetContainer(Format.Source source) throws IOException {
    file = source.file();
    reader = new WarcReader(source.text().bytes());
  }

  @Override
  public List<Column> columns() {
    return List.of(
        TEXT,
        new Column("WARC-Date", Use.LABEL),
        new Column("WARC-Identified-Content-Language", Use.LABEL),
        new Column("WARC-Target-URI", Use.LABEL));
  }

  @Override
  public String usualField() {
    return TEXT.name();
  }

  @Override
  public void select(Map<Column, ColumnSink> sinks, boolean grouped) {
    this.sinks = sinks;
  }

  @Override
  public boolean next(RecordBatch batch) throws IOException {
    while (true) {
      records++;
      WarcRecord record = reader.next().orElse(null);
      if (record == null && withoutText != null && !hadText) {
        throw refusal(withoutText);
      } else if (record == null) {
        return false;
      }
      switch (record.type().toLowerCase(Locale.ROOT)) {
        case "conversion" -> {
          read(record, batch);
          return true;
        }
        case "metadata" -> withoutText = "a WAT file, with only metadata";
        case "warcinfo" -> {}
        case "request", "response", "resource", "revisit", "continuation" ->
            throw refusal("a raw WARC file, with HTTP messages and markup in place of text");
        // The standard has readers skip the kinds of record that they do not know.
        default -> withoutText = "a WARC file with no conversion records";
      }
    }
  }

  private void read(WarcRecord record, RecordBatch batch) throws IOException {
    hadText = true;
    for (Map.Entry<Column, ColumnSink> sink : sinks.entrySet()) {
      if (sink.getKey().equals(TEXT)) {
        byte[] text = record.body().stream().readNBytes(RecordBatch.LARGEST_RECORD + 1);
        sink.getValue().string(text, 0, text.length, batch);
      } else {
        String header = record.headers().first(sink.getKey().name()).orElse(null);
        if (header != null) {
          sink.getValue().label(header, batch);
        }
      }
    }
  }

  private InputException refusal(String what) {
    return new InputException(file.name() + " is " + what + "; give the crawl's WET files");
  }

  @Override
  public boolean skipPart() {
    return false;
  }

  @Override
  public String where() {
    return "record " + records;
  }

  @Override
  public double progress() {
    return Double.NaN;
  }
}
