package dev.wordmill.planner.calibrate;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.wordmill.job.CombinerMode;
import java.io.IOException;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.TreeMap;

/**
 * Runs of one mode at rising sizes, until one is long enough to show the steady costs.
 *
 * @param first the bytes of the first run
 * @param step the growth from one run to the next; twice that while runs are short
 * @param enoughSeconds how much longer than the first run's mappers the last one's take
 */
record Ladder(long first, int step, double enoughSeconds) {
  private static final int FEWEST_RUNS = 3;

  /** No run has more than this many times the first one's text. */
  private static final int MOST_GROWTH = 1024;

  /** Observes a run of so many bytes. */
  interface Rung {
    Observation run(long bytes) throws IOException, InterruptedException;
  }

  /**
   * A run as large as a ladder's last but one, of copies of a smaller text. Its fewer pairs set
   * their cost apart from that of the bytes.
   */
  static Trial withFewerPairs(NavigableSet<Long> sizes, int slots) {
    Trial like = Trial.of(CombinerMode.IN_MAPPER, requireNonNull(sizes.lower(sizes.last())), slots);
    long part = requireNonNullElse(sizes.floor(like.bytes() / 4), sizes.first());
    return new Trial(like.mode(), null, part, (int) (like.allBytes() / part), slots, like.tasks());
  }

  /** The observations by their runs' bytes. */
  NavigableMap<Long, Observation> climb(Rung rung) throws IOException, InterruptedException {
    NavigableMap<Long, Observation> runs = new TreeMap<>();
    for (long bytes = first; ; ) {
      Observation run = rung.run(bytes);
      runs.put(bytes, run);
      double gained = run.mapSeconds() - runs.firstEntry().getValue().mapSeconds();
      if (bytes >= MOST_GROWTH * first || (runs.size() >= FEWEST_RUNS && gained >= enoughSeconds)) {
        return runs;
      }
      bytes =
          Math.min(
              MOST_GROWTH * first,
              bytes * (gained < enoughSeconds / 3 ? 2L * step : gained < enoughSeconds ? step : 2));
    }
  }
}
