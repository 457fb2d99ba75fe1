package dev.wordmill.planner.calibrate;

import static java.util.Objects.requireNonNullElse;

import dev.wordmill.job.CombinerMode;
import dev.wordmill.planner.model.Accuracy;
import dev.wordmill.planner.model.Costs;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.apache.commons.math3.linear.DiagonalMatrix;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.RealMatrix;
import org.apache.commons.math3.linear.RealVector;
import org.apache.commons.math3.linear.SingularValueDecomposition;
import org.apache.commons.math3.stat.StatUtils;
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

  Costs costs(List<Observation> runs) {
    double job =
        StatUtils.percentile(runs.stream().mapToDouble(Observation::otherSeconds).toArray(), 50);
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
              double[] map = map(runs, warmBytes, perMerged);
              return new Costs(
                  job,
                  map[0],
                  map[1],
                  warmBytes,
                  direct == null ? map[2] : direct.perByte(),
                  map[3] + (direct == null ? 0 : direct.perRecord()),
                  perMerged,
                  reduce[0],
                  reduce[1],
                  perShuffled);
            })
        .min(
            Comparator.comparingDouble(
                costs ->
                    runs.stream()
                        .mapToDouble(
                            run ->
                                Math.pow(
                                    weight(run.mapSeconds())
                                        * (run.mapSecondsBy(costs) - run.mapSeconds()),
                                    2))
                        .sum()))
        .orElseThrow();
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

  private double[] map(List<Observation> runs, double warmBytes, double perMerged) {
    boolean enough = sizes(runs, Observation::textBytes) >= SIZES_FOR_WARM_UP;
    // Pairs have a cost of their own only if some run has fewer of them for as many bytes. Else the
    // bytes take it all.
    boolean pairs =
        mode == CombinerMode.IN_MAPPER
            && (direct != null
                || (enough
                    && runs.stream()
                        .anyMatch(
                            few ->
                                runs.stream()
                                    .anyMatch(
                                        many ->
                                            few.textBytes() > 0.9 * many.textBytes()
                                                && few.emitted() < 0.7 * many.emitted()))));
    return solve(
        runs,
        run ->
            new double[] {
              1,
              Costs.mapWarmth(run.textBytes(), warmBytes),
              direct != null ? 0 : run.textBytes(),
              pairs ? Costs.sortWork(run.emitted()) : 0
            },
        run ->
            run.mapSeconds()
                - (direct == null ? 0 : direct.mapping(run.textBytes(), run.emitted(), 0))
                - perMerged * run.merged(),
        Observation::mapSeconds,
        enough ? null : assumedWarmUp(runs, run -> run.mapSeconds() - perMerged * run.merged()));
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
   * Weighted least squares with no negative cost: the worst one is set to 0, and the rest fitted
   * again.
   *
   * @param warmUp the second cost, if it is not to be fitted
   */
  private static double[] solve(
      List<Observation> runs,
      Function<Observation, double[]> work,
      ToDoubleFunction<Observation> seconds,
      ToDoubleFunction<Observation> whole,
      @Nullable Double warmUp) {
    RealMatrix weights =
        new DiagonalMatrix(runs.stream().mapToDouble(whole).map(Fit::weight).toArray());
    RealMatrix matrix =
        weights.multiply(
            MatrixUtils.createRealMatrix(runs.stream().map(work).toArray(double[][]::new)));
    RealVector times =
        weights.operate(MatrixUtils.createRealVector(runs.stream().mapToDouble(seconds).toArray()));
    if (warmUp != null) {
      times = times.subtract(matrix.getColumnVector(1).mapMultiply(warmUp));
      matrix.setColumn(1, new double[runs.size()]);
    }
    double[] scales = new double[matrix.getColumnDimension()];
    for (int i = 0; i < scales.length; i++) {
      double norm = matrix.getColumnVector(i).getNorm();
      scales[i] = norm > 0 ? 1 / norm : 0;
      matrix.setColumnVector(i, matrix.getColumnVector(i).mapMultiply(scales[i]));
    }
    while (true) {
      RealVector scaled = new SingularValueDecomposition(matrix).getSolver().solve(times);
      if (scaled.getMinValue() > -1e-9) {
        double[] costs =
            IntStream.range(0, scales.length)
                .mapToDouble(i -> Math.max(0, scaled.getEntry(i)) * scales[i])
                .toArray();
        costs[1] = requireNonNullElse(warmUp, costs[1]);
        return costs;
      }
      scales[scaled.getMinIndex()] = 0;
      matrix.setColumn(scaled.getMinIndex(), new double[runs.size()]);
    }
  }
}
