package dev.wordmill.results.stats;

import java.util.List;
import org.apache.commons.math3.stat.StatUtils;

/**
 * Ratios of times, with intervals that hold together at 95% (Bonferroni). A few trials say little
 * of their own spread, so each pair's is blended with the spread of all the rows.
 */
public final class Ratios {
  /** The most degrees of freedom that the other rows lend. */
  private static final int MOST_LENT = 12;

  private final int comparisons;
  private final double typicalVariance;
  private final int lent;

  /** For a number of comparisons among these sets of samples. */
  public Ratios(List<double[]> rows, int comparisons) {
    this.comparisons = Math.max(1, comparisons);
    int degrees = rows.stream().mapToInt(row -> row.length - 1).sum();
    typicalVariance = rows.stream().mapToDouble(Ratios::squares).sum() / Math.max(1, degrees);
    lent = rows.size() <= 2 ? 0 : Math.min(MOST_LENT, degrees - 2 * degrees / rows.size());
  }

  /** The ratio of the geometric means. */
  public Estimate of(double[] above, double[] below) {
    double mean = StatUtils.mean(Estimate.logs(above)) - StatUtils.mean(Estimate.logs(below));
    if (Math.min(above.length, below.length) < Estimate.FEWEST_SAMPLES) {
      return Estimate.of(Math.exp(mean));
    }
    int degrees = above.length + below.length - 2 + lent;
    double variance = (squares(above) + squares(below) + lent * typicalVariance) / degrees;
    return Estimate.fromLogs(
        mean,
        variance / above.length + variance / below.length,
        degrees,
        Estimate.ALPHA / comparisons);
  }

  private static double squares(double[] samples) {
    return StatUtils.variance(Estimate.logs(samples)) * (samples.length - 1);
  }
}
