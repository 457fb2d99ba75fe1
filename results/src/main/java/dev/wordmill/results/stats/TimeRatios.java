package dev.wordmill.results.stats;

import dev.wordmill.results.Metric;
import dev.wordmill.results.Row;
import java.util.List;
import java.util.Map;
import org.apache.commons.math3.stat.StatUtils;

/**
 * Ratios of geometric mean times, with simultaneous 95% intervals: Welch's on log times, with a
 * Bonferroni correction.
 *
 * <p>A few trials estimate their own variance poorly, so it is moderated by the variance that is
 * pooled over all rows, which adds a few degrees of freedom. Moderation only ever raises a
 * variance, since some rows really are noisier than the rest.
 */
public final class TimeRatios {
  /** The pooled variance counts for at most this many degrees of freedom. */
  private static final int MOST_POOLED_DEGREES = 4;

  private static final int ROWS_PER_POOLED_DEGREE = 4;

  private final int comparisons;
  private final double pooledVariance;
  private final int pooledDegrees;

  /** Pools the variance of these rows' samples, for this many simultaneous comparisons. */
  TimeRatios(List<double[]> rows, int comparisons) {
    this.comparisons = Math.max(1, comparisons);
    int degrees = rows.stream().mapToInt(row -> row.length - 1).sum();
    pooledVariance =
        rows.stream().mapToDouble(TimeRatios::sumOfSquares).sum() / Math.max(1, degrees);
    pooledDegrees =
        Math.min(MOST_POOLED_DEGREES, Math.max(0, rows.size() - 2) / ROWS_PER_POOLED_DEGREE);
  }

  /** How many times as fast one row is as another, as a single comparison. */
  public static Estimate timesAsFast(Row row, Row other) {
    List<double[]> times = List.of(other.samples(Metric.WALL), row.samples(Metric.WALL));
    return new TimeRatios(times, 1).of(times.get(0), times.get(1));
  }

  /** The ratio of the geometric means. */
  Estimate of(double[] numerator, double[] denominator) {
    double mean =
        StatUtils.mean(Estimate.logs(numerator)) - StatUtils.mean(Estimate.logs(denominator));
    if (Math.min(numerator.length, denominator.length) < Estimate.FEWEST_SAMPLES) {
      return Estimate.of(Math.exp(mean));
    }
    WelchDifference own = WelchDifference.of(Estimate.logs(numerator), Estimate.logs(denominator));
    double pooled = pooledVariance / numerator.length + pooledVariance / denominator.length;
    double degrees = own.degrees() + pooledDegrees;
    double moderated = (own.degrees() * own.variance() + pooledDegrees * pooled) / degrees;
    return Estimate.fromLogs(
        mean, Math.max(own.variance(), moderated), degrees, Estimate.ALPHA / comparisons);
  }

  /**
   * The ratio for times that were taken back to back, by round: the paired t interval of their
   * logarithms. Noise that a pair shares cancels out.
   */
  static Estimate paired(
      Map<Integer, Double> numerator, Map<Integer, Double> denominator, int comparisons) {
    double[] logs =
        numerator.entrySet().stream()
            .mapToDouble(
                time ->
                    Math.log(time.getValue() / denominator.getOrDefault(time.getKey(), Double.NaN)))
            .filter(Double::isFinite)
            .toArray();
    double mean = StatUtils.mean(logs);
    return logs.length < Estimate.FEWEST_SAMPLES
        ? Estimate.of(Math.exp(mean))
        : Estimate.fromLogs(
            mean,
            StatUtils.variance(logs) / logs.length,
            logs.length - 1,
            Estimate.ALPHA / comparisons);
  }

  private static double sumOfSquares(double[] samples) {
    return StatUtils.variance(Estimate.logs(samples)) * (samples.length - 1);
  }
}
