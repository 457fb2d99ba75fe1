package dev.wordmill.planner.calibrate;

import static java.util.Objects.requireNonNullElse;

import dev.wordmill.job.CombinerMode;
import dev.wordmill.planner.model.Accuracy;
import dev.wordmill.planner.model.Costs;
import dev.wordmill.results.stats.Estimate;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * Finds the costs that best explain some runs of one mode.
 *
 * @param mergeRatio a mapper's time to merge a pair from its spills, against a reducer's time for
 *     one. Too few runs merge to fit it
 * @param leastPerShuffled a floor for a cost that runs with few pairs cannot show
 * @param direct the costs with the direct shuffle, if these runs had Hadoop's. That only adds to
 *     the cost of a pair
 */
record Fit(CombinerMode mode, double mergeRatio, double leastPerShuffled, @Nullable Costs direct) {
  /**
   * That ratio for a local reducer, which has its pairs in memory, and for one that fetches them to
   * its disk.
   */
  static final double LOCAL_MERGE = 2.5;

  static final double YARN_MERGE = 0.8;

  /** Merging takes this share of a mapper's time at most. */
  private static final double MOST_MERGING = 0.35;

  /** The sizes of a warm-up that are tried. */
  private static final List<Double> WARM_BYTES = List.of(8e6, 4e6, 2e6, 16e6);

  /** Runs of fewer sizes than this cannot tell the warm-up from the steady work. */
  private static final int SIZES_FOR_WARM_UP = 3;

  /** Two sizes are told apart from this factor on. */
  static final double APART = 1.3;

  /**
   * With too few sizes, the warm-up is taken to be this long, or half of the smallest run's work.
   */
  private static final double USUAL_WARM_UP = 1.5;

  private static final Costs FREE = new Costs(0, 0, 0, 1, 0, 0, 0, 0, 0, 0);

  Costs costs(List<Observation> runs) {
    Costs known = requireNonNullElse(direct, FREE);
    double job = Estimate.median(runs.stream().mapToDouble(Observation::otherSeconds)).value();
    double[] reduce =
        solve(
            runs,
            run -> new double[] {1, Costs.reduceWarmth(run.reduced()), run.reduced()},
            Observation::reduceSeconds,
            Observation::reduceSeconds,
            sizes(runs, Observation::reduced) < SIZES_FOR_WARM_UP
                ? assumedWarmUp(runs, Observation::reduceSeconds)
                : null);
    double perShuffled = Math.max(leastPerShuffled, reduce[2]);
    double perMerged =
        runs.stream()
            .filter(run -> run.merged() > 0)
            .mapToDouble(run -> MOST_MERGING * run.mapSeconds() / run.merged())
            .reduce(mergeRatio * perShuffled, Math::min);
    return WARM_BYTES.stream()
        .map(
            warmBytes -> {
              double[] map = map(runs, known, warmBytes, perMerged);
              return new Costs(
                  job,
                  map[0],
                  map[1],
                  warmBytes,
                  known.perByte() + map[2],
                  known.perRecord() + map[3],
                  perMerged,
                  reduce[0],
                  reduce[1],
                  perShuffled);
            })
        .min(Comparator.comparingDouble(costs -> mapError(runs, costs)))
        .orElseThrow();
  }

  private static double mapError(List<Observation> runs, Costs costs) {
    return runs.stream()
        .mapToDouble(run -> weight(run.mapSeconds()) * (run.mapSecondsBy(costs) - run.mapSeconds()))
        .map(error -> error * error)
        .sum();
  }

  /** Leaves the largest run out of the fit, with any that is as large, and predicts it. */
  Accuracy.Check check(List<Observation> runs) {
    Observation largest = Collections.max(runs, Comparator.comparingDouble(Observation::textBytes));
    Costs without =
        costs(runs.stream().filter(run -> APART * run.textBytes() < largest.textBytes()).toList());
    return new Accuracy.Check(
        mode,
        (long) largest.textBytes(),
        Math.max(1e-3, largest.taskSecondsBy(without)),
        largest.taskSeconds());
  }

  /** What a mapper's start, its warm-up, a byte and a pair cost beyond what is known. */
  private double[] map(List<Observation> runs, Costs known, double warmBytes, double perMerged) {
    boolean enough = sizes(runs, Observation::textBytes) >= SIZES_FOR_WARM_UP;
    boolean bytes = direct == null;
    boolean pairs = mode == CombinerMode.IN_MAPPER && (!bytes || (enough && showPairsApart(runs)));
    ToDoubleFunction<Observation> unmerged = run -> run.mapSeconds() - perMerged * run.merged();
    return solve(
        runs,
        run ->
            new double[] {
              1,
              Costs.mapWarmth(run.textBytes(), warmBytes),
              bytes ? run.textBytes() : 0,
              pairs ? Costs.sortWork(run.emitted()) : 0
            },
        run -> unmerged.applyAsDouble(run) - known.mapping(run.textBytes(), run.emitted(), 0),
        Observation::mapSeconds,
        enough ? null : assumedWarmUp(runs, unmerged));
  }

  /**
   * Pairs have a cost of their own only if some run has fewer of them for as many bytes. Else the
   * bytes take it all.
   */
  private static boolean showPairsApart(List<Observation> runs) {
    for (Observation few : runs) {
      for (Observation many : runs) {
        if (few.textBytes() > 0.9 * many.textBytes() && few.emitted() < 0.7 * many.emitted()) {
          return true;
        }
      }
    }
    return false;
  }

  /** How many of the runs differ from the next smaller by enough to tell. */
  private static int sizes(List<Observation> runs, ToDoubleFunction<Observation> size) {
    int sizes = 0;
    double last = -1;
    for (double each : runs.stream().mapToDouble(size).sorted().toArray()) {
      if (each > APART * last) {
        sizes++;
        last = each;
      }
    }
    return sizes;
  }

  private static double assumedWarmUp(
      List<Observation> runs, ToDoubleFunction<Observation> seconds) {
    double[] times = runs.stream().mapToDouble(seconds).distinct().sorted().toArray();
    return times.length < 2 ? 0 : Math.min(USUAL_WARM_UP, (times[1] - times[0]) / 2);
  }

  /** Longer runs vary by more seconds. */
  private static double weight(double seconds) {
    return 1 / Math.sqrt(seconds + 0.3);
  }

  /**
   * The costs of each kind of work, of which the second is the warm-up.
   *
   * @param seconds the part of a task's {@code whole} time that this work is to explain
   * @param warmUp its cost, if that is not to be fitted
   */
  private static double[] solve(
      List<Observation> runs,
      Function<Observation, double[]> work,
      ToDoubleFunction<Observation> seconds,
      ToDoubleFunction<Observation> whole,
      @Nullable Double warmUp) {
    double[][] done = runs.stream().map(work).toArray(double[][]::new);
    double[] times = runs.stream().mapToDouble(seconds).toArray();
    for (int run = 0; warmUp != null && run < done.length; run++) {
      times[run] -= warmUp * done[run][1];
      done[run][1] = 0;
    }
    double[] costs =
        LeastSquares.solve(
            done, times, runs.stream().mapToDouble(whole).map(Fit::weight).toArray());
    costs[1] = requireNonNullElse(warmUp, costs[1]);
    return costs;
  }
}
