package dev.wordmill.planner.model;

import dev.wordmill.job.CombinerMode;

/**
 * The volume of data through one map task, or several together: emitted, spilled, merged and
 * shuffled.
 *
 * <p>Hadoop's combiner runs again from three spills on, so more text can shuffle less. Times are
 * computed from the {@code timed} figures, which never fall as the text grows, so that no plan is
 * faster for more data.
 *
 * @param emitted the pairs that the mapper writes
 * @param merged the pairs that it reads back from its spills, in all passes
 * @param timedPairs the pairs left after the combiner, made monotonic
 * @param timedBytes {@code shuffleBytes}, made monotonic
 * @param diskBytes written and read again in spills and merges
 */
public record MapVolume(
    double emitted,
    double merged,
    double timedPairs,
    double shuffleBytes,
    double timedBytes,
    double diskBytes) {
  /** The bytes of a shuffled pair beside its word: three lengths and a count. */
  public static final double PAIR_OVERHEAD = 4;

  /** Hadoop spills at 80% of its 100 MiB buffer, where a pair has 18 bytes beside its word. */
  private static final double SORT_BUFFER = 100 << 20;

  private static final double SPILL_BYTES = 0.8 * SORT_BUFFER;
  private static final double BUFFER_OVERHEAD = 18;

  /** The files that one pass merges: Hadoop's default, and what the local runner is given. */
  static final double YARN_MERGE_FACTOR = 10;

  private static final double LOCAL_MERGE_FACTOR = 100;

  private record Pairs(double count, double bytes) {
    Pairs atLeast(Pairs other) {
      return new Pairs(Math.max(count, other.count), Math.max(bytes, other.bytes));
    }
  }

  /** {@code tableText} is how much text fills the in-mapper table. */
  static MapVolume of(
      CombinerMode mode, TextStatistics text, double bytes, double tableText, boolean local) {
    double tokens = bytes * text.tokensPerByte();
    double run =
        mode == CombinerMode.IN_MAPPER
            ? tableText
            : spillText(text.tokensPerByte(), text.tokenBytes());
    Pairs spilled =
        mode == CombinerMode.NONE
            ? new Pairs(tokens, tokens * (text.tokenBytes() + PAIR_OVERHEAD))
            : inRuns(text, bytes, run);
    // The direct shuffle writes each table as it is. Hadoop's takes it through the sort buffer.
    double spills =
        mode == CombinerMode.IN_MAPPER && !local
            ? (spilled.bytes + (BUFFER_OVERHEAD - PAIR_OVERHEAD) * spilled.count) / SPILL_BYTES
            : bytes / run;
    // From three spills on, Hadoop combines again as it merges them.
    Pairs shuffled =
        mode == CombinerMode.HADOOP && spills > 2 ? inRuns(text, bytes, Double.MAX_VALUE) : spilled;
    Pairs timed =
        mode == CombinerMode.HADOOP
            ? shuffled.atLeast(inRuns(text, Math.min(bytes, 2 * run), run))
            : shuffled;
    double passes = passes(spills, local ? LOCAL_MERGE_FACTOR : YARN_MERGE_FACTOR);
    return new MapVolume(
        mode == CombinerMode.IN_MAPPER ? spilled.count : tokens,
        passes * spilled.count,
        timed.count,
        shuffled.bytes,
        timed.bytes,
        timed.bytes + 2 * passes * spilled.bytes);
  }

  /** How often each pair is read to merge so many files into one. */
  static double passes(double files, double factor) {
    return files <= 1 ? 0 : Math.max(1, Math.log(files) / Math.log(factor));
  }

  /** The text whose words fill Hadoop's sort buffer. */
  public static double spillText(double tokensPerByte, double tokenBytes) {
    return SPILL_BYTES / (tokenBytes + BUFFER_OVERHEAD) / tokensPerByte;
  }

  /** The text that fills the table of a task with this heap. */
  static double tableText(TextStatistics text, double heapBytes) {
    return text.textToFill(Math.max(1e6, (heapBytes - SORT_BUFFER) / 2));
  }

  /**
   * The pairs left if each {@code run} bytes of the text, and the remainder, are combined apart.
   */
  private static Pairs inRuns(TextStatistics text, double bytes, double run) {
    double whole = Math.floor(bytes / run);
    double rest = Math.max(0, bytes - whole * run);
    double pairs = text.words(rest) + (whole > 0 ? whole * text.words(run) : 0);
    double size = text.wordBytes(rest) + (whole > 0 ? whole * text.wordBytes(run) : 0);
    return new Pairs(pairs, size + PAIR_OVERHEAD * pairs);
  }

  /** The total of {@code tasks} tasks like this one, and {@code other}. */
  MapVolume times(double tasks, MapVolume other) {
    return new MapVolume(
        tasks * emitted + other.emitted,
        tasks * merged + other.merged,
        tasks * timedPairs + other.timedPairs,
        tasks * shuffleBytes + other.shuffleBytes,
        tasks * timedBytes + other.timedBytes,
        tasks * diskBytes + other.diskBytes);
  }
}
