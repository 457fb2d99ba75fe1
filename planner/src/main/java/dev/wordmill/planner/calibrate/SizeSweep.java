package dev.wordmill.planner.calibrate;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.wordmill.job.CombinerMode;
import java.io.IOException;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.TreeMap;

/**
 * Runs one combiner mode on geometrically growing inputs, until the map time has grown enough to
 * show the steady cost above the fixed ones.
 *
 * @param first the bytes of the first run
 * @param step the growth factor from one run to the next; twice that while runs are short
 * @param enoughSeconds by how much the last run's map time must exceed the first's
 */
record SizeSweep(long first, int step, double enoughSeconds) {
  private static final int FEWEST_RUNS = 3;

  /** No run has more than this many times the first one's text. */
  private static final int MOST_GROWTH = 1024;

  /** Runs a job on this many bytes. */
  interface Sampler {
    Observation run(long bytes) throws IOException, InterruptedException;
  }

  /**
   * A job as large as the sweep's last but one, made of copies of a smaller text. It has as many
   * bytes but fewer distinct words, which lets the regression separate the two costs.
   */
  static CalibrationJob withFewerPairs(NavigableSet<Long> sizes, int slots) {
    CalibrationJob like =
        CalibrationJob.of(CombinerMode.IN_MAPPER, requireNonNull(sizes.lower(sizes.last())), slots);
    long part = requireNonNullElse(sizes.floor(like.bytes() / 4), sizes.first());
    return new CalibrationJob(
        like.mode(), null, part, (int) (like.allBytes() / part), slots, like.tasks());
  }

  /** Returns the observations by their input's size. */
  NavigableMap<Long, Observation> run(Sampler sampler) throws IOException, InterruptedException {
    NavigableMap<Long, Observation> runs = new TreeMap<>();
    for (long bytes = first; ; ) {
      Observation run = sampler.run(bytes);
      runs.put(bytes, run);
      double extraSeconds = run.mapSeconds() - runs.firstEntry().getValue().mapSeconds();
      if (bytes >= MOST_GROWTH * first
          || (runs.size() >= FEWEST_RUNS && extraSeconds >= enoughSeconds)) {
        return runs;
      }
      long factor =
          extraSeconds < enoughSeconds / 3 ? 2L * step : extraSeconds < enoughSeconds ? step : 2;
      bytes = Math.min(MOST_GROWTH * first, bytes * factor);
    }
  }
}
