package dev.wordmill.planner.model;

import dev.wordmill.job.CombinerMode;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/**
 * The coefficients of the cost model for one combiner mode, in seconds, with all of a node's cores
 * busy. A task's time is a fixed cost, a JIT warm-up, and terms that are linear in its work.
 * Profiles store the components by these names.
 *
 * @param job the fixed cost of starting and ending a job
 * @param mapTask the fixed cost of a map task, as {@code reduceTask} is of a reducer
 * @param warmUp the time lost to JIT compilation in a mapper's JVM, as {@code reduceWarmUp} is in a
 *     reducer's
 * @param warmBytes the text that a mapper has read when its warm-up is over
 * @param perByte for each byte of text that a mapper reads and tokenizes
 * @param perRecord for each emitted pair and each level of the sort. Where a mapper emits every
 *     word, pairs are proportional to bytes, so {@code perByte} may stand for both
 * @param perMerged for each pair that a mapper reads back from its spills
 * @param perShuffled for each pair that a reducer reads or writes
 */
public record Costs(
    double job,
    double mapTask,
    double warmUp,
    double warmBytes,
    double perByte,
    double perRecord,
    double perMerged,
    double reduceTask,
    double reduceWarmUp,
    double perShuffled) {

  private static final double WARM_PAIRS = 2e5;

  public Costs {
    if (!(warmBytes > 0)
        || DoubleStream.of(
                job,
                mapTask,
                warmUp,
                perByte,
                perRecord,
                perMerged,
                reduceTask,
                reduceWarmUp,
                perShuffled)
            .anyMatch(cost -> !(cost >= 0 && cost < 1e9))) {
      throw new IllegalArgumentException("a cost is negative, or out of all proportion");
    }
  }

  /** A mapper's time, without its task's start and its warm-up. */
  public double mapSeconds(double textBytes, double emitted, double merged) {
    return perByte * textBytes + perRecord * sortWork(emitted) + perMerged * merged;
  }

  /** The warm-up time that a mapper pays while it reads this much text. */
  public double mapWarmUpSeconds(double textBytes) {
    return warmUp * mapWarmUpShare(textBytes, warmBytes);
  }

  /** A reducer's time in a new JVM, without its task's start. */
  public double reduceSeconds(double pairs) {
    return reduceWarmUp * reduceWarmUpShare(pairs) + perShuffled * pairs;
  }

  /** These costs with higher fixed costs for the job, a map task and a reducer. */
  public Costs plus(double forJob, double forMap, double forReduce) {
    return new Costs(
        job + forJob,
        mapTask + forMap,
        warmUp,
        warmBytes,
        perByte,
        perRecord,
        perMerged,
        reduceTask + forReduce,
        reduceWarmUp,
        perShuffled);
  }

  /**
   * The share of the warm-up that is paid after this much text. The JIT compiles the hottest code
   * first, so the curve is concave.
   */
  public static double mapWarmUpShare(double textBytes, double warmBytes) {
    return Math.min(1, Math.cbrt(textBytes / warmBytes));
  }

  public static double reduceWarmUpShare(double pairs) {
    return Math.min(1, Math.sqrt(pairs / WARM_PAIRS));
  }

  /** A sort compares each pair log n times. */
  public static double sortWork(double pairs) {
    return pairs * Math.log(2 + pairs);
  }

  /** A sanity check: returns what these costs imply that no machine can do, or null. */
  public @Nullable String impossibility(CombinerMode mode, double tokensPerByte) {
    double forByte = perByte + (mode == CombinerMode.IN_MAPPER ? 0 : perRecord * tokensPerByte);
    if (forByte < 1e-10) {
      return "a core counts over 10 GB of text a second";
    } else if (mode != CombinerMode.IN_MAPPER && forByte / tokensPerByte < 1e-8) {
      return "a core sorts over 100 million words a second";
    } else if (mode == CombinerMode.NONE && perShuffled < 5e-9) {
      return "a reducer sums over 200 million pairs a second";
    }
    return null;
  }
}
