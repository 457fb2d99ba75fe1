package dev.wordmill.planner.calibrate;

import dev.wordmill.harness.process.CountRun;
import dev.wordmill.job.CombinerMode;
import dev.wordmill.job.ShuffleMode;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * One run that a calibration asks for.
 *
 * @param shuffle null for the usual one
 * @param bytes of text like the sample, which is counted {@code copies} times
 * @param slots those of the local runner, or 0 on a cluster
 */
record Trial(
    CombinerMode mode,
    @Nullable ShuffleMode shuffle,
    long bytes,
    int copies,
    int slots,
    int tasks) {
  /** More text than this is copies of it. */
  private static final long LARGEST = 256_000_000;

  /** Runs trials. Tests supply their own timings. */
  interface Timer {
    CountRun run(Trial trial) throws IOException, InterruptedException;
  }

  /** With one task for each slot. */
  static Trial of(CombinerMode mode, long bytes, int slots) {
    int copies = (int) ((bytes + LARGEST - 1) / LARGEST);
    return new Trial(mode, null, Math.min(bytes, LARGEST), copies, slots, Math.max(1, slots));
  }

  Trial withShuffle(ShuffleMode other) {
    return new Trial(mode, other, bytes, copies, slots, tasks);
  }

  long allBytes() {
    return bytes * copies;
  }
}
