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
 * Fits the {@link Costs} of one combiner mode to observed runs, by weighted non-negative least
 * squares. Map tasks and reducers are fitted apart. The model is linear in all but the length of
 * the JIT warm-up, which is found by a grid search.
 *
 * @param mergeRatio a mapper's cost to merge a spilled pair, as a multiple of a reducer's cost for
 *     a pair. It is assumed, since too few runs spill to fit it
 * @param leastPerShuffled a lower bound on a reducer's cost for a pair, which runs with few pairs
 *     cannot measure
 * @param direct the costs fitted with the direct shuffle, if these runs used Hadoop's. The cost of
 *     a byte is then kept, and the cost of a pair can only rise
 */
record CostRegression(
    CombinerMode mode, double mergeRatio, double leastPerShuffled, @Nullable Costs direct) {
  /**
   * The merge ratio for a local reducer, which has its pairs in memory, and for one on YARN, which
   * fetches them to its disk.
   */
  static final double LOCAL_MERGE = 2.5;

  static final double YARN_MERGE = 0.8;

  /** Merging is capped at this share of a mapper's time. */
  private static final double MOST_MERGING = 0.35;

  /** The grid of warm-up lengths, in bytes of text. */
  private static final List<Double> WARM_BYTES = List.of(8e6, 4e6, 2e6, 16e6);

  /** With fewer distinct input sizes, the warm-up cannot be told from the steady cost. */
  private static final int SIZES_FOR_WARM_UP = 3;

  /** Two sizes count as distinct if they differ by more than this factor. */
  static final double DISTINCT_SIZE_FACTOR = 1.3;

  /**
   * With too few sizes, the warm-up is assumed to take these seconds, or half the gap between the
   * two shortest runs if that is less.
   */
  private static final double ASSUMED_WARM_UP = 1.5;

  private static final Costs NO_COSTS = new Costs(0, 0, 0, 1, 0, 0, 0, 0, 0, 0);

  Costs costs(List<Observation> runs) {
    Costs known = requireNonNullElse(direct, NO_COSTS);
    double job = Estimate.median(runs.stream().mapToDouble(Observation::otherSeconds)).value();
    double[] reduce =
        solve(
            runs,
            run -> new double[] {1, Costs.reduceWarmUpShare(run.reduced()), run.reduced()},
            Observation::reduceSeconds,
            Observation::reduceSeconds,
            distinctSizes(runs, Observation::reduced) < SIZES_FOR_WARM_UP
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
              double[] map = fitMap(runs, known, warmBytes, perMerged);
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
        .min(Comparator.comparingDouble(costs -> weightedSquaredError(runs, costs)))
        .orElseThrow();
  }

  private static double weightedSquaredError(List<Observation> runs, Costs costs) {
    return runs.stream()
        .mapToDouble(
            run -> weight(run.mapSeconds()) * (run.predictedMapSeconds(costs) - run.mapSeconds()))
        .map(error -> error * error)
        .sum();
  }

  /**
   * Hold-out validation: fits without the largest run and any of about its size, and predicts it.
   */
  Accuracy.Check holdOut(List<Observation> runs) {
    Observation largest = Collections.max(runs, Comparator.comparingDouble(Observation::textBytes));
    Costs without =
        costs(
            runs.stream()
                .filter(run -> DISTINCT_SIZE_FACTOR * run.textBytes() < largest.textBytes())
                .toList());
    return new Accuracy.Check(
        mode,
        (long) largest.textBytes(),
        Math.max(1e-3, largest.predictedTaskSeconds(without)),
        largest.taskSeconds());
  }

  /**
   * Fits a map task's four coefficients, beyond the {@code known} costs: its start, its warm-up, a
   * byte and an emitted pair.
   */
  private double[] fitMap(List<Observation> runs, Costs known, double warmBytes, double perMerged) {
    boolean enough = distinctSizes(runs, Observation::textBytes) >= SIZES_FOR_WARM_UP;
    boolean bytes = direct == null;
    boolean pairs =
        mode == CombinerMode.IN_MAPPER && (!bytes || (enough && separatesPairsFromBytes(runs)));
    ToDoubleFunction<Observation> unmerged = run -> run.mapSeconds() - perMerged * run.merged();
    return solve(
        runs,
        run ->
            new double[] {
              1,
              Costs.mapWarmUpShare(run.textBytes(), warmBytes),
              bytes ? run.textBytes() : 0,
              pairs ? Costs.sortWork(run.emitted()) : 0
            },
        run -> unmerged.applyAsDouble(run) - known.mapSeconds(run.textBytes(), run.emitted(), 0),
        Observation::mapSeconds,
        enough ? null : assumedWarmUp(runs, unmerged));
  }

  /**
   * Bytes and pairs are collinear unless some run has clearly fewer pairs for about as many bytes.
   * Without such a run, the cost of a byte stands for both.
   */
  private static boolean separatesPairsFromBytes(List<Observation> runs) {
    for (Observation few : runs) {
      for (Observation many : runs) {
        if (few.textBytes() > 0.9 * many.textBytes() && few.emitted() < 0.7 * many.emitted()) {
          return true;
        }
      }
    }
    return false;
  }

  /** The number of distinct sizes among the runs. */
  private static int distinctSizes(List<Observation> runs, ToDoubleFunction<Observation> size) {
    int count = 0;
    double last = -1;
    for (double each : runs.stream().mapToDouble(size).sorted().toArray()) {
      if (each > DISTINCT_SIZE_FACTOR * last) {
        count++;
        last = each;
      }
    }
    return count;
  }

  private static double assumedWarmUp(
      List<Observation> runs, ToDoubleFunction<Observation> seconds) {
    double[] times = runs.stream().mapToDouble(seconds).distinct().sorted().toArray();
    return times.length < 2 ? 0 : Math.min(ASSUMED_WARM_UP, (times[1] - times[0]) / 2);
  }

  /** Timing noise grows with a run's length, so longer runs weigh less. */
  private static double weight(double seconds) {
    return 1 / Math.sqrt(seconds + 0.3);
  }

  /**
   * Solves for one coefficient for each predictor. The second predictor must be the warm-up.
   *
   * @param work a run's predictors
   * @param seconds the response: the part of the task's {@code whole} time that they explain
   * @param warmUp the warm-up's coefficient if it is assumed, or null to fit it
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
            done, times, runs.stream().mapToDouble(whole).map(CostRegression::weight).toArray());
    costs[1] = requireNonNullElse(warmUp, costs[1]);
    return costs;
  }
}
