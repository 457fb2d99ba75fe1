package dev.wordmill.job.internal.merge;

import dev.wordmill.job.counts.CountSink;
import dev.wordmill.job.counts.Counts;
import dev.wordmill.job.format.CountWriter;
import dev.wordmill.job.options.WordmillProperty;
import dev.wordmill.job.table.CountTable;
import dev.wordmill.job.table.GroupKeys;
import dev.wordmill.storage.Locations;
import dev.wordmill.storage.Scratch;
import dev.wordmill.storage.Workspace;
import dev.wordmill.text.ByteSize;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.function.Uncheck;
import org.apache.hadoop.conf.Configuration;

/**
 * An external sort by descending count. Each word gets a prefix, its rank, whose byte order is that
 * of descending counts. So the job's own table and merge can do the sorting.
 */
public final class CountSorter implements CountSink, Closeable {
  private static final long MOST_MEMORY = 1 << 30;

  private final boolean grouped;
  private final Configuration conf;
  private final Scratch scratch;
  private final CountTable table;
  private byte[] key = new byte[1 << 8];
  private int runs;

  /** With groups, it sorts within each. */
  public CountSorter(boolean grouped, Configuration conf) throws IOException {
    this.grouped = grouped;
    this.conf = conf;
    table = new CountTable(budget(conf), full -> Uncheck.run(this::spill));
    scratch = Scratch.create();
  }

  /** The most bytes of counts that are sorted in memory. */
  public static long budget(Configuration conf) {
    String given = WordmillProperty.TABLE_BUDGET.get(conf);
    return given != null
        ? ByteSize.parse(given)
        : Math.min(MOST_MEMORY, Runtime.getRuntime().maxMemory() / 4);
  }

  /** Replaces the parts of a job's draft by one, in that order and with this separator. */
  public static void sortDraft(
      Workspace space, boolean grouped, String separator, Configuration conf) throws IOException {
    try (CountSorter sorter = new CountSorter(grouped, conf)) {
      new Counts(space.draft(), conf).forEach(sorter);
      space.replaceParts(
          conf,
          out -> {
            CountWriter lines = new CountWriter(out, separator);
            sorter.finish(lines.asSink());
            lines.flush();
          });
    }
  }

  /** Passes on all that it was given, in order. It takes no more after that. */
  public void finish(CountSink sink) throws IOException {
    spill();
    new Counts(Locations.of(folder()), conf)
        .forEach((key, start, end, count) -> withoutRank(key, start, end, count, sink));
  }

  /**
   * A rank is a letter that is earlier the more digits the count has, and then the nines'
   * complement of each digit.
   */
  @Override
  public void accept(byte[] utf8, int start, int end, long count) {
    int group = groupBytes(utf8, start);
    String digits = Long.toString(count);
    int rank = 1 + digits.length();
    reserve(end - start + rank);
    System.arraycopy(utf8, start, key, 0, group);
    key[group] = (byte) ('z' - rank);
    for (int i = 1; i < rank; i++) {
      key[group + i] = (byte) ('9' - digits.charAt(i - 1) + '0');
    }
    System.arraycopy(utf8, start + group, key, group + rank, end - start - group);
    table.accept(key, 0, end - start + rank, count);
  }

  private void withoutRank(byte[] ranked, int start, int end, long count, CountSink sink) {
    int group = groupBytes(ranked, start);
    int word = start + group + 'z' - ranked[start + group];
    System.arraycopy(ranked, start, key, 0, group);
    System.arraycopy(ranked, word, key, group, end - word);
    sink.accept(key, 0, group + end - word, count);
  }

  private int groupBytes(byte[] utf8, int start) {
    return grouped ? GroupKeys.groupEnd(utf8, start) + 1 - start : 0;
  }

  private void reserve(int length) {
    if (key.length < length) {
      key = new byte[2 * length];
    }
  }

  private void spill() throws IOException {
    try (CountWriter run =
        new CountWriter(Files.newOutputStream(folder().resolve("run-" + runs++)))) {
      table.drainInOrder(run.asSink());
    }
  }

  private Path folder() throws IOException {
    return Files.createDirectories(scratch.path().resolve("runs"));
  }

  @Override
  public void close() {
    scratch.close();
  }
}
