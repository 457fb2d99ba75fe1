package dev.wordmill.cli.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.dataformat.csv.CsvFactory;
import com.fasterxml.jackson.dataformat.csv.CsvGenerator;
import dev.wordmill.job.counts.Count;
import dev.wordmill.job.counts.Counts;
import dev.wordmill.job.format.CountWriter;
import dev.wordmill.job.table.GroupKeys;
import dev.wordmill.results.page.Grid;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import org.apache.commons.io.function.IOConsumer;

/** The values of {@code count --format}. */
public enum CountFormat {
  TSV {
    @Override
    public void print(Counts counts, boolean grouped, OutputStream out) throws IOException {
      counts.writeTo(out);
    }

    @Override
    void print(Rows rows, boolean grouped, OutputStream out) throws IOException {
      CountWriter lines = new CountWriter(out);
      rows.forEach(lines::write);
      lines.flush();
    }
  },
  CSV {
    @Override
    void print(Rows rows, boolean grouped, OutputStream out) throws IOException {
      CsvGenerator csv = new CsvFactory().createGenerator(out);
      csv.enable(CsvGenerator.Feature.STRICT_CHECK_FOR_QUOTING);
      String[] header =
          grouped ? new String[] {"group", "word", "count"} : new String[] {"word", "count"};
      csv.writeArray(header, 0, header.length);
      rows.forEach(
          (utf8, start, end, count) -> {
            csv.writeStartArray();
            for (String cell :
                new String(utf8, start, end - start, UTF_8).split("\t", header.length - 1)) {
              // Quote tabs, spaces and semicolons too, as a spreadsheet may split cells at them.
              csv.configure(
                  CsvGenerator.Feature.ALWAYS_QUOTE_STRINGS,
                  cell.chars().anyMatch(c -> c == ';' || c <= ' '));
              csv.writeString(Grid.inert(cell));
            }
            csv.writeNumber(count);
            csv.writeEndArray();
          });
      csv.flush();
    }
  },
  JSON {
    @Override
    void print(Rows rows, boolean grouped, OutputStream out) throws IOException {
      JsonGenerator json = new JsonFactory().createGenerator(out);
      json.writeStartArray();
      rows.forEach(
          (utf8, start, end, count) -> {
            json.writeStartObject();
            int word = grouped ? GroupKeys.groupEnd(utf8, start) + 1 : start;
            if (grouped) {
              json.writeFieldName("group");
              json.writeUTF8String(utf8, start, word - 1 - start);
            }
            json.writeFieldName("word");
            json.writeUTF8String(utf8, word, end - word);
            json.writeNumberField("count", count);
            json.writeEndObject();
          });
      json.writeEndArray();
      json.writeRaw('\n');
      json.flush();
    }
  };

  abstract void print(Rows rows, boolean grouped, OutputStream out) throws IOException;

  public void print(Counts counts, boolean grouped, OutputStream out) throws IOException {
    print(
        row ->
            counts.forEach(
                (utf8, start, end, count) -> {
                  try {
                    row.write(utf8, start, end, count);
                  } catch (IOException e) {
                    throw new UncheckedIOException(e);
                  }
                }),
        grouped,
        out);
  }

  /** Prints the most frequent words, of each group if there are groups. */
  public void printTop(int n, Counts counts, boolean grouped, OutputStream out) throws IOException {
    print(
        row -> {
          IOConsumer<Count> writer =
              count -> {
                byte[] word = count.word().getBytes(UTF_8);
                row.write(word, 0, word.length, count.count());
              };
          if (grouped) {
            counts.topOfEachGroup(n, writer.asConsumer());
          } else {
            counts.top(n, writer.asConsumer());
          }
        },
        grouped,
        out);
  }

  interface Rows {
    void forEach(Row row) throws IOException;
  }

  interface Row {
    void write(byte[] utf8, int start, int end, long count) throws IOException;
  }
}
