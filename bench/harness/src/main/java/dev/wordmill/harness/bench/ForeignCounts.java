package dev.wordmill.harness.bench;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.wordmill.job.format.CountWriter;
import dev.wordmill.job.table.CountTable;
import dev.wordmill.storage.JobFiles;
import dev.wordmill.storage.Locations;
import dev.wordmill.storage.Scratch;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.apache.commons.io.function.Uncheck;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.compress.CompressionCodec;
import org.jspecify.annotations.Nullable;

/** Sorts what a user's own program wrote, so that it can be checked like Wordmill's output. */
final class ForeignCounts {
  private static final long TABLE_BYTES = 256 << 20;

  private static final Pattern COUNT = Pattern.compile("\\d{1,18}");

  private final Path folder;
  private final CountTable table;
  private int runs;
  private long lines;

  private ForeignCounts(Path folder) {
    this.folder = folder;
    table =
        new CountTable(
            Math.min(TABLE_BYTES, Runtime.getRuntime().maxMemory() / 4),
            full -> Uncheck.run(this::spill));
  }

  /**
   * Sorts a file or a folder of parts, whose lines may be in any order.
   *
   * @return a folder of sorted runs, or null unless there are lines and each is {@code
   *     word<TAB>count}
   */
  static @Nullable Path sort(Path output, Scratch scratch, Configuration conf) throws IOException {
    ForeignCounts counts = new ForeignCounts(Files.createTempDirectory(scratch.path(), "sorted"));
    for (Path part : parts(output)) {
      CompressionCodec codec = JobFiles.codec(Locations.of(part), conf);
      try (InputStream file = Files.newInputStream(part);
          InputStream in = codec == null ? file : codec.createInputStream(file)) {
        if (!counts.addLines(in)) {
          return null;
        }
      }
    }
    counts.spill();
    return counts.lines == 0 ? null : counts.folder;
  }

  /** Whether the output is missing, or has no bytes in any file at any depth. */
  static boolean isEmpty(Path output) throws IOException {
    return !Files.exists(output) || PathUtils.sizeOf(output) == 0;
  }

  /** Markers and checksum files are not parts. */
  private static List<Path> parts(Path output) throws IOException {
    if (!Files.exists(output)) {
      return List.of();
    }
    try (Stream<Path> all = Files.walk(output, 1)) {
      return all.filter(Files::isRegularFile)
          .filter(file -> !file.getFileName().toString().matches("[_.].*"))
          .toList();
    }
  }

  /** Reads one character for each byte, so that words keep their bytes whatever their charset. */
  private boolean addLines(InputStream in) throws IOException {
    BufferedReader reader = new BufferedReader(new InputStreamReader(in, ISO_8859_1));
    for (String text = reader.readLine(); text != null; text = reader.readLine()) {
      int tab = text.lastIndexOf('\t');
      if (tab < 0 || !COUNT.matcher(text.substring(tab + 1)).matches()) {
        return false;
      }
      table.accept(text.getBytes(ISO_8859_1), 0, tab, Long.parseLong(text.substring(tab + 1)));
      lines++;
    }
    return true;
  }

  private void spill() throws IOException {
    try (CountWriter run =
        new CountWriter(Files.newOutputStream(folder.resolve("run-" + runs++)))) {
      table.drainInOrder(run.asSink());
    }
  }
}
