package dev.wordmill.input.split;

import dev.wordmill.input.InputOptions;
import dev.wordmill.input.files.InputFile;
import dev.wordmill.input.internal.codec.Compression;
import dev.wordmill.input.internal.range.RangeSource;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.apache.hadoop.conf.Configuration;

/** Gives each of the local runner's slots an equal share of the work. */
final class EqualShares {

  /** Work is measured in bytes of plain text. Opening a file costs this much. */
  static final long WORK_TO_OPEN = 1 << 12;

  /** Less work than this is not worth a task of its own. */
  private static final long LEAST_WORK = 1 << 17;

  private EqualShares() {}

  /**
   * Makes one task for each slot, since every further task would shuffle its distinct words again.
   */
  static List<TextSplit> of(
      List<InputFile> files, InputOptions options, int slots, Configuration conf)
      throws IOException {
    long total = 0;
    for (InputFile file : files) {
      total += work(file);
    }
    List<InputFile> unsplittable = new ArrayList<>();
    List<InputFile> splittable = new ArrayList<>();
    for (InputFile file : files) {
      // With fields, the name does not show whether a file splits well, so large files are opened.
      boolean opened =
          !options.fields().isEmpty() && work(file) > Math.max(LEAST_WORK, total / slots);
      boolean splits =
          opened ? splitsEvenly(file, options, slots, conf) : Splits.isSplittable(file, options);
      (splits ? splittable : unsplittable).add(file);
    }
    List<Bin> bins = new ArrayList<>();
    while (bins.size() < Math.max(1, Math.min(slots, total / LEAST_WORK))) {
      bins.add(new Bin());
    }
    long share = total / bins.size() + 1;
    unsplittable.sort((a, b) -> Long.compare(work(b), work(a)));
    long number = 0;
    for (InputFile file : unsplittable) {
      int sharers = (int) Math.max(1, Math.round((double) work(file) / share));
      FileRange range = new FileRange(file, 0, file.length(), sharers, ++number);
      for (int i = 0; i < sharers; i++) {
        Collections.min(bins, Comparator.comparingLong(bin -> bin.work))
            .add(range, work(file) / sharers);
      }
    }
    fillBins(splittable, bins, share);
    return bins.stream()
        .filter(bin -> !bin.ranges.isEmpty())
        .map(bin -> new TextSplit(bin.ranges, new String[0]))
        .toList();
  }

  private static boolean splitsEvenly(
      InputFile file, InputOptions options, int tasks, Configuration conf) throws IOException {
    try (RangeSource source = RangeSource.toInspect(file, options, conf)) {
      return source.layout().isSplittable() && source.layout().format().splitsEvenly(source, tasks);
    }
  }

  /** Fills each bin in turn up to its share, and splits the file at which it becomes full. */
  private static void fillBins(List<InputFile> files, List<Bin> bins, long share) {
    int at = 0;
    for (InputFile file : files) {
      double workPerByte = (double) work(file) / file.length();
      for (long start = 0; start < file.length(); ) {
        while (at < bins.size() - 1 && bins.get(at).work >= share) {
          at++;
        }
        long left = file.length() - start;
        long room = (long) ((share - bins.get(at).work) / workPerByte) + 1;
        long length = at == bins.size() - 1 ? left : Math.min(left, room);
        bins.get(at).add(FileRange.of(file, start, start + length), (long) (length * workPerByte));
        start += length;
      }
    }
  }

  private static long work(InputFile file) {
    return WORK_TO_OPEN + file.length() * Compression.byName(file).workPerByte;
  }

  private static final class Bin {
    final List<FileRange> ranges = new ArrayList<>();
    long work;

    void add(FileRange range, long work) {
      ranges.add(range);
      this.work += work;
    }
  }
}
