package dev.wordmill.planner.model;

import dev.wordmill.job.CombinerMode;

/**
 * What flows through one map task, or through several together.
 *
 * @param emitted the pairs that the mapper writes
 * @param merged the pairs that it reads back from its spills, in all passes
 * @param timedPairs the pairs left after the combiner, or more if less text would leave more: no
 *     plan takes less time for more text
 * @param timedBytes the shuffle's bytes, held up in the same way
 * @param diskBytes written and read again in spills and merges
 */
public record MapFlow(
    double emitted,
    double merged,
    double timedPairs,
    double shuffleBytes,
    double timedBytes,
    double diskBytes) {
  /** A shuffled pair has three sizes and a count beside its word. */
  public static final double BESIDE_WORD = 4;

  /** Hadoop spills at 80% of its 100 MiB buffer, where a pair has 18 bytes beside its word. */
  private static final double SORT_BUFFER = 100 << 20;

  private static final double SPILL_BYTES = 0.8 * SORT_BUFFER;
  private static final double BUFFER_BESIDE_WORD = 18;

  /** The files that one pass merges: Hadoop's default, and what the local runner is given. */
  static final double YARN_MERGE_FACTOR = 10;

  private static final double LOCAL_MERGE_FACTOR = 100;

  private record Pairs(double count, double bytes) {
    Pairs atLeast(Pairs other) {
      return new Pairs(Math.max(count, other.count), Math.max(bytes, other.bytes));
    }
  }

  /** {@code tableText} is how much text fills the in-mapper table. */
  static MapFlow of(
      CombinerMode mode, TextShape text, double bytes, double tableText, boolean local) {
    double tokens = bytes * text.tokensPerByte();
    double run =
        mode == CombinerMode.IN_MAPPER
            ? tableText
            : spillText(text.tokensPerByte(), text.tokenBytes());
    Pairs spilled =
        mode == CombinerMode.NONE
            ? new Pairs(tokens, tokens * (text.tokenBytes() + BESIDE_WORD))
            : inRuns(text, bytes, run);
    // The direct shuffle writes each table as it is. Hadoop's takes it through the sort buffer.
    double spills =
        mode == CombinerMode.IN_MAPPER && !local
            ? (spilled.bytes + (BUFFER_BESIDE_WORD - BESIDE_WORD) * spilled.count) / SPILL_BYTES
            : bytes / run;
    // From three spills on, Hadoop combines again as it merges them.
    Pairs shuffled =
        mode == CombinerMode.HADOOP && spills > 2 ? inRuns(text, bytes, Double.MAX_VALUE) : spilled;
    Pairs timed =
        mode == CombinerMode.HADOOP
            ? shuffled.atLeast(inRuns(text, Math.min(bytes, 2 * run), run))
            : shuffled;
    double passes = passes(spills, local ? LOCAL_MERGE_FACTOR : YARN_MERGE_FACTOR);
    return new MapFlow(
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
    return SPILL_BYTES / (tokenBytes + BUFFER_BESIDE_WORD) / tokensPerByte;
  }

  /** The text that fills the table of a task with this heap. */
  static double tableText(TextShape text, double heapBytes) {
    return text.textToFill(Math.max(1e6, (heapBytes - SORT_BUFFER) / 2));
  }

  /** The distinct words of each run of so much text, and of the shorter last one. */
  private static Pairs inRuns(TextShape text, double bytes, double run) {
    double whole = Math.floor(bytes / run);
    double rest = Math.max(0, bytes - whole * run);
    double pairs = text.words(rest) + (whole > 0 ? whole * text.words(run) : 0);
    double size = text.wordBytes(rest) + (whole > 0 ? whole * text.wordBytes(run) : 0);
    return new Pairs(pairs, size + BESIDE_WORD * pairs);
  }

  /** This many of these tasks, and one other. */
  MapFlow times(double tasks, MapFlow other) {
    return new MapFlow(
        tasks * emitted + other.emitted,
        tasks * merged + other.merged,
        tasks * timedPairs + other.timedPairs,
        tasks * shuffleBytes + other.shuffleBytes,
        tasks * timedBytes + other.timedBytes,
        tasks * diskBytes + other.diskBytes);
  }
}
