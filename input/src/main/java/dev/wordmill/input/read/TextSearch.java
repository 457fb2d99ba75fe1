package dev.wordmill.input.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordmill.input.InputOptions;
import dev.wordmill.input.internal.format.RecordBatch;
import dev.wordmill.input.internal.format.RecordFormat;
import dev.wordmill.input.internal.range.RangeSource;
import dev.wordmill.input.internal.text.BlockSplitter;
import dev.wordmill.input.internal.text.Blocks;
import dev.wordmill.input.internal.text.DamageLog;
import dev.wordmill.input.internal.text.Origin;
import dev.wordmill.input.internal.text.TextBlock;
import dev.wordmill.input.split.FileRange;
import dev.wordmill.text.Utf8;
import dev.wordmill.tokenizers.Scope;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.apache.hadoop.conf.Configuration;

/**
 * Finds a line or a value by what it holds, and says where it is. It is slow, and meant for
 * messages.
 */
public record TextSearch(InputOptions options, Configuration conf) {
  /** A line or a value, and its file and place. */
  public record Found(String text, String place) {}

  /**
   * The first text of a range that passes a test. A line has its number if the range starts its
   * file.
   */
  public Optional<Found> first(FileRange range, Scope scope, Predicate<String> test)
      throws IOException {
    DamageLog unreported = new DamageLog(true);
    try (RangeSource source = new RangeSource(range, options, scope, conf, unreported)) {
      return source.layout().format() instanceof RecordFormat format
          ? inRecords(format.records(source), source, test)
          : inLines(source.open(new BlockSplitter(scope, unreported)), source, test);
    }
  }

  private static Optional<Found> inRecords(
      RecordFormat.RecordSource records, RangeSource source, Predicate<String> test)
      throws IOException {
    RecordBatch batch = new RecordBatch(source, Scope.RECORD, records::where);
    List<String> values = new ArrayList<>();
    for (; records.next(batch); batch.restart()) {
      values.clear();
      batch
          .take(new Origin(source.file().name(), 0, ""))
          .forEachPart(
              Scope.RECORD,
              false,
              (group, text, start, end) -> values.add(new String(text, start, end - start, UTF_8)));
      for (String value : values) {
        if (test.test(value)) {
          return Optional.of(new Found(value, records.where()));
        }
      }
    }
    return Optional.empty();
  }

  private static Optional<Found> inLines(Blocks blocks, RangeSource source, Predicate<String> test)
      throws IOException {
    long number = 1;
    byte lastEnd = 0;
    for (TextBlock block = blocks.next(); block != null; block = blocks.next()) {
      for (int start = 0, end; start < block.end(); start = end + 1) {
        end = Utf8.lineEnd(block.bytes(), start, block.end());
        String line = new String(block.bytes(), start, end - start, UTF_8);
        if (test.test(line)) {
          return Optional.of(
              new Found(
                  line,
                  source.start() == 0
                      ? source.file().name() + ", line " + number
                      : block.where(start)));
        }
        byte lineEnd = end < block.end() ? block.bytes()[end] : 0;
        number += lineEnd == 0 || (lineEnd == '\n' && lastEnd == '\r' && line.isEmpty()) ? 0 : 1;
        lastEnd = lineEnd;
      }
    }
    return Optional.empty();
  }
}
