package dev.wordmill.planner.calibrate;

import dev.wordmill.harness.process.CountRun;
import dev.wordmill.job.CombinerMode;
import dev.wordmill.job.ShuffleMode;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * One job that a calibration runs.
 *
 * @param shuffle null for the default
 * @param bytes the size of the text, which the job reads {@code copies} times
 * @param slots the local runner's map slots, or 0 on a cluster
 * @param tasks the number of map tasks
 */
record CalibrationJob(
    CombinerMode mode,
    @Nullable ShuffleMode shuffle,
    long bytes,
    int copies,
    int slots,
    int tasks) {
  /** A larger input is made of copies of a text of this size. */
  private static final long LARGEST = 256_000_000;

  /** Runs these jobs. Tests supply their own timings. */
  interface Runner {
    CountRun run(CalibrationJob spec) throws IOException, InterruptedException;
  }

  /** With one task for each slot. */
  static CalibrationJob of(CombinerMode mode, long bytes, int slots) {
    int copies = (int) ((bytes + LARGEST - 1) / LARGEST);
    return new CalibrationJob(
        mode, null, Math.min(bytes, LARGEST), copies, slots, Math.max(1, slots));
  }

  CalibrationJob withShuffle(ShuffleMode other) {
    return new CalibrationJob(mode, other, bytes, copies, slots, tasks);
  }

  long allBytes() {
    return bytes * copies;
  }
}
