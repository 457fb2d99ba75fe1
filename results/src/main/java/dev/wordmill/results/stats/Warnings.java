package dev.wordmill.results.stats;

import dev.wordmill.results.Environment;
import dev.wordmill.results.Figures;
import dev.wordmill.results.Metric;
import dev.wordmill.results.Results;
import dev.wordmill.results.Row;
import dev.wordmill.results.Trial;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.StatUtils;
import org.apache.commons.math3.stat.regression.SimpleRegression;

/** Signs that a run's timings should not be trusted, each with what to try. */
public final class Warnings {
  private static final double OUTLIER_FACTOR = 1.25;
  private static final double MOST_DRIFT = 0.05;

  /** The share of the cores that other work, or the host, may take without remark. */
  public static final double BUSY = 0.15;

  /** A local job keeps at least one core busy, so with less CPU time than this it was waiting. */
  private static final double LEAST_CPU_SHARE = 0.7;

  /** What was measured in one trial of a job, or over the forks of one JMH benchmark. */
  private record Sample(String row, Map<String, Double> values, boolean keepsACoreBusy) {
    double value(Metric metric) {
      return values.getOrDefault(metric.id(), Double.NaN);
    }
  }

  private Warnings() {}

  public static List<String> of(Results run) {
    List<String> warnings = new ArrayList<>();
    if (run.retriedTrials() > 0) {
      warnings.add(
          "Trials that failed and were run again: %s; find the cause before you rely on this run."
              .formatted(run.retriedTrials()));
    }
    warnings.addAll(ofMachine(run));
    warnings.addAll(ofOutliers(run));
    List<Row> rows = run.rows();
    long startUp = rows.stream().filter(row -> SteadyState.isMostlyStartUp(row, rows)).count();
    if (startUp > 0) {
      warnings.add(
          "Start-up is over a third of the time in %s of %s rows, marked *; use larger inputs, or two sizes of generated text for the steady MB/s."
              .formatted(startUp, rows.size()));
    }
    SimpleRegression trend = new SimpleRegression();
    for (Row row : rows) {
      double[] times = row.samples(Metric.WALL);
      double median = row.median(Metric.WALL);
      for (int i = 0; i < times.length && times.length > 1; i++) {
        trend.addData(i / (times.length - 1.0), times[i] / median);
      }
    }
    if (Math.abs(trend.getSlope()) > MOST_DRIFT && trend.getSignificance() < 0.01) {
      warnings.add(
          "Times drifted by %s%% from the first round to the last; let the machine settle, and run again."
              .formatted(Figures.points(trend.getSlope())));
    }
    if (Comparison.times(run).values().stream()
        .anyMatch(row -> row.length < Estimate.FEWEST_SAMPLES)) {
      warnings.add(
          "Rows with fewer than 3 trials have no interval; run more --trials in a new folder.");
    }
    return warnings;
  }

  /** Signs that other work competed for the machine, which can make any row wrong. */
  public static List<String> ofMachine(Results run) {
    if (!run.environment().ranLocally()) {
      return List.of(); // The trials measured only the client.
    }
    List<Sample> trials = samples(run);
    int cores = run.environment().cores();
    return Stream.of(
            Optional.ofNullable(run.environment().facts().get(Environment.AGENTS))
                .map(
                    agents ->
                        "The JVM ran with a profiler or an agent ("
                            + agents
                            + "), which may have slowed it. Take it out of WORDMILL_OPTS and JAVA_TOOL_OPTIONS, and run again in a new folder."),
            warnIfPast(
                trials,
                trial -> trial.value(Metric.OTHER_CORES),
                Math.max(0.5, BUSY * cores),
                "The machine was busy in %s of %s trials: other work took up to %s cores (%s). Close other programs, and run again in a new folder."),
            warnIfPast(
                trials,
                trial -> 100 * trial.value(Metric.STOLEN) / trial.value(Metric.WALL) / cores,
                100 * BUSY / 3,
                "The host took time from this virtual machine in %s of %s trials, up to %s%% (%s). Use a machine that is not shared."),
            warnIfPast(
                trials,
                trial ->
                    trial.keepsACoreBusy ? trial.value(Metric.WALL) / trial.value(Metric.CPU) : 0,
                1 / LEAST_CPU_SHARE,
                "The job waited in %s of %s trials: wall time was up to %s times its CPU time (%s). The machine or its disk was busy; run again in a new folder."))
        .flatMap(Optional::stream)
        .toList();
  }

  private static List<String> ofOutliers(Results run) {
    List<Sample> multiples = new ArrayList<>();
    Comparison.times(run)
        .forEach(
            (row, times) -> {
              double median = StatUtils.percentile(times, 50);
              for (double time : times) {
                multiples.add(
                    new Sample(row.toString(), Map.of(Metric.WALL.id(), time / median), false));
              }
            });
    return warnIfPast(
            multiples,
            multiple -> multiple.value(Metric.WALL),
            OUTLIER_FACTOR,
            "There is an outlier in %s of %s trials, at up to %s times its row's median (%s). Close other programs, or run more --trials in a new folder.")
        .stream()
        .toList();
  }

  private static List<Sample> samples(Results run) {
    return Stream.concat(
            run.trials().stream()
                .filter(Trial::succeeded)
                .map(
                    one ->
                        new Sample(
                            one.variant().toString(), one.values(), one.variant().byWordmill())),
            run.micro().stream().map(one -> new Sample(one.label(), one.values(), true)))
        .toList();
  }

  /**
   * A warning if any trial's figure is past the limit.
   *
   * @param text a format for how many trials are past it, out of how many, the worst figure, and
   *     its variant
   */
  private static Optional<String> warnIfPast(
      List<Sample> trials, ToDoubleFunction<Sample> figure, double limit, String text) {
    List<Sample> past =
        trials.stream().filter(trial -> figure.applyAsDouble(trial) > limit).toList();
    return past.stream()
        .max(Comparator.comparingDouble(figure))
        .map(
            trial ->
                text.formatted(
                    past.size(),
                    trials.size(),
                    Figures.of(figure.applyAsDouble(trial)),
                    trial.row));
  }
}
