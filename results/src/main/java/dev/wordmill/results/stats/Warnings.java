package dev.wordmill.results.stats;

import dev.wordmill.results.Figures;
import dev.wordmill.results.Metric;
import dev.wordmill.results.Results;
import dev.wordmill.results.Row;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;
import org.apache.commons.math3.stat.regression.SimpleRegression;

/** Signs that a run's timings should not be trusted, each with what to try. */
public final class Warnings {
  private static final double OUTLIER = 1.25;
  private static final double DRIFT = 0.05;

  private Warnings() {}

  public static List<String> of(Results run) {
    List<String> warnings = new ArrayList<>();
    if (run.retriedTrials() > 0) {
      warnings.add(
          "Trials that failed and were run again: %s; find the cause before you rely on this run."
              .formatted(run.retriedTrials()));
    }
    SimpleRegression trend = new SimpleRegression();
    for (Row row : run.rows()) {
      double[] times = row.samples(Metric.WALL);
      double median = Estimate.median(times).value();
      double worst = DoubleStream.of(times).max().orElseThrow() / median;
      if (worst > OUTLIER) {
        warnings.add(
            "%s has an outlier at %s times its median; close other programs, or run more --trials in a new folder."
                .formatted(row.variant(), Figures.of(worst)));
      }
      for (int i = 0; i < times.length && times.length > 1; i++) {
        trend.addData(i / (times.length - 1.0), times[i] / median);
      }
    }
    if (Math.abs(trend.getSlope()) > DRIFT && trend.getSignificance() < 0.01) {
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
}
