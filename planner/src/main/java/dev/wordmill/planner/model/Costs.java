package dev.wordmill.planner.model;

import dev.wordmill.job.CombinerMode;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/**
 * The seconds that each part of the job takes in one combiner mode, with all of a node's cores
 * busy.
 *
 * @param job starting and ending it
 * @param warmUp compiling the mappers' code, once for each JVM
 * @param warmBytes the text that a mapper has read when that is done
 * @param perByte of text that a mapper reads and cuts
 * @param perRecord for each pair that it emits and each level of their sort. A mapper that emits
 *     every word has as many pairs as bytes, so there {@code perByte} may stand for both
 * @param perMerged for each pair that it reads back from its spills
 * @param perShuffled for each pair that a reducer takes or writes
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
  public double mapping(double textBytes, double emitted, double merged) {
    return perByte * textBytes + perRecord * sortWork(emitted) + perMerged * merged;
  }

  /** The part of the warm-up that falls in so much text. */
  public double warming(double textBytes) {
    return warmUp * mapWarmth(textBytes, warmBytes);
  }

  /** A reducer's time in a new JVM, without its task's start. */
  public double reducing(double pairs) {
    return reduceWarmUp * reduceWarmth(pairs) + perShuffled * pairs;
  }

  /** These costs, with more for the job and for each task. */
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

  /** The hottest code is compiled first, so most of the warm-up falls early. */
  public static double mapWarmth(double textBytes, double warmBytes) {
    return Math.min(1, Math.cbrt(textBytes / warmBytes));
  }

  public static double reduceWarmth(double pairs) {
    return Math.min(1, Math.sqrt(pairs / WARM_PAIRS));
  }

  /** A sort compares each pair log n times. */
  public static double sortWork(double pairs) {
    return pairs * Math.log(2 + pairs);
  }

  /** What these costs claim that no machine does, or null. */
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
