package dev.wordmill.planner;

/**
 * What flows through one map task, or through several together.
 *
 * @param emitted the pairs that the mapper writes
 * @param shuffled the pairs left after the combiner
 * @param diskBytes written and read again in spills and merges
 */
record MapFlow(double emitted, double shuffled, double shuffleBytes, double diskBytes) {
  /** A shuffled pair has three sizes and a count beside its word. */
  static final double BESIDE_WORD = 4;

  /** Hadoop spills at 80% of its 100 MiB buffer, where a pair has 18 bytes beside its word. */
  static final double SPILL_BYTES = 0.8 * (100 << 20);

  private static final double BUFFER_BESIDE_WORD = 18;
  private static final double MERGE_FACTOR = 10;

  /** {@code tableText} is how much text fills the in-mapper table. */
  static MapFlow of(Combiner mode, TextShape text, double bytes, double tableText) {
    double tokens = bytes * text.tokensPerByte();
    double spillText =
        SPILL_BYTES / (text.tokenBytes() + BUFFER_BESIDE_WORD) / text.tokensPerByte();
    MapFlow flow =
        switch (mode) {
          case NONE -> new MapFlow(tokens, tokens, tokens * (text.tokenBytes() + BESIDE_WORD), 0);
          case HADOOP -> {
            // From three spills on, Hadoop combines again as it merges them.
            MapFlow apart = inRuns(text, Math.min(bytes, 2 * spillText), spillText);
            MapFlow merged = inRuns(text, bytes, Double.MAX_VALUE);
            MapFlow larger = apart.shuffled > merged.shuffled ? apart : merged;
            yield new MapFlow(
                tokens, larger.shuffled, Math.max(apart.shuffleBytes, merged.shuffleBytes), 0);
          }
          case IN_MAPPER -> inRuns(text, bytes, tableText);
        };
    double spills =
        Math.ceil(flow.emitted * (text.tokenBytes() + BUFFER_BESIDE_WORD) / SPILL_BYTES);
    double passes = spills <= 1 ? 0 : Math.ceil(Math.log(spills) / Math.log(MERGE_FACTOR));
    return new MapFlow(
        flow.emitted, flow.shuffled, flow.shuffleBytes, flow.shuffleBytes * (1 + 2 * passes));
  }

  /** The distinct words of each run of so much text, and of the shorter last one. */
  private static MapFlow inRuns(TextShape text, double bytes, double run) {
    double whole = Math.floor(bytes / run);
    double rest = Math.max(0, bytes - whole * run);
    double pairs = text.words(rest) + (whole > 0 ? whole * text.words(run) : 0);
    double size = text.wordBytes(rest) + (whole > 0 ? whole * text.wordBytes(run) : 0);
    return new MapFlow(pairs, pairs, size + BESIDE_WORD * pairs, 0);
  }

  /** This many of these tasks, and one other. */
  MapFlow times(double tasks, MapFlow other) {
    return new MapFlow(
        tasks * emitted + other.emitted,
        tasks * shuffled + other.shuffled,
        tasks * shuffleBytes + other.shuffleBytes,
        tasks * diskBytes + other.diskBytes);
  }
}
