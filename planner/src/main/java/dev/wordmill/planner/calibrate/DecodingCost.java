package dev.wordmill.planner.calibrate;

import dev.wordmill.input.InputOptions;
import dev.wordmill.input.files.InputFile;
import dev.wordmill.input.files.InputFiles;
import dev.wordmill.input.read.Block;
import dev.wordmill.input.read.BlockReader;
import dev.wordmill.input.read.Storage;
import dev.wordmill.input.split.FileRange;
import dev.wordmill.results.stats.Estimate;
import dev.wordmill.tokenizers.Scope;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.hadoop.conf.Configuration;

/**
 * The cost of getting text out of input that is compressed, in another encoding or in a format such
 * as CSV.
 *
 * @param expansion bytes of text for each stored byte
 * @param perByte the CPU seconds for a byte of text
 * @param startSeconds the CPU seconds to load and JIT-compile the reader
 */
record DecodingCost(double expansion, double perByte, double startSeconds) {
  private static final int MOST_FILES = 16;

  /** The input is read repeatedly for this long, so that the JIT has compiled the reader. */
  private static final double SECONDS = 2.5;

  private record Pass(double stored, double text, double seconds) {}

  /** Measures it. Call this before anything else reads the input, or class loading is missed. */
  static DecodingCost of(InputFiles input, InputOptions options, long limit, Configuration conf)
      throws IOException {
    long started = System.nanoTime();
    double cpuBefore = cpuSeconds();
    List<InputFile> all = input.files().stream().filter(file -> file.length() > 0).toList();
    int count = Math.min(MOST_FILES, all.size());
    List<InputFile> files =
        IntStream.range(0, count)
            .mapToObj(i -> all.get((int) ((i + 0.5) * all.size() / count)))
            .toList();
    boolean verbatim = true;
    for (InputFile file : files) {
      verbatim &= Storage.of(file, options, conf).verbatim();
    }
    if (verbatim) {
      return new DecodingCost(1, 0, 0);
    }
    BlockReader.requireField(input, options, conf);
    List<Pass> passes = new ArrayList<>();
    while (passes.size() < 2 || System.nanoTime() - started < SECONDS * 1e9) {
      Pass pass = read(files, options, limit / count, conf);
      if (pass.text == 0 || pass.stored == 0) {
        return new DecodingCost(1, 0, 0);
      }
      passes.add(pass);
    }
    Pass best = Collections.min(passes, Comparator.comparingDouble(Pass::seconds));
    double usual =
        Estimate.median(passes.stream().skip(passes.size() / 2).mapToDouble(Pass::seconds)).value();
    return new DecodingCost(
        best.text / best.stored,
        usual / best.text,
        Math.max(0, cpuSeconds() - cpuBefore - passes.size() * usual));
  }

  private static Pass read(
      List<InputFile> files, InputOptions options, long limitForEach, Configuration conf)
      throws IOException {
    double started = cpuSeconds();
    double stored = 0;
    long text = 0;
    for (InputFile file : files) {
      try (BlockReader reader =
          new BlockReader(List.of(FileRange.whole(file)), options, Scope.LINE, conf)) {
        long end = text + limitForEach;
        for (Block block; text < end && (block = reader.next()) != null; ) {
          text += block.end();
        }
        stored += (double) reader.progress() * (double) file.length();
      }
    }
    return new Pass(stored, (double) text, cpuSeconds() - started);
  }

  private static double cpuSeconds() {
    return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() / 1e9;
  }
}
