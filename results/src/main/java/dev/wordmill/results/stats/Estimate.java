package dev.wordmill.results.stats;

import dev.wordmill.results.Figures;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import org.apache.commons.math3.distribution.BinomialDistribution;
import org.apache.commons.math3.distribution.TDistribution;
import org.apache.commons.math3.stat.StatUtils;

/** A value with its 95% interval, whose ends are NaN when there are too few samples for one. */
public record Estimate(double value, double low, double high) {
  static final double ALPHA = 0.05;

  /** With fewer samples there is no interval. */
  public static final int FEWEST_SAMPLES = 3;

  /** With fewer samples, even their whole range is not a 95% interval for the median. */
  private static final int FEWEST_FOR_RANKS = 6;

  /**
   * The median. Its interval is distribution-free, from order statistics. For too few samples it is
   * Student's t interval of their logarithms.
   */
  public static Estimate median(DoubleStream samples) {
    double[] sorted = samples.sorted().toArray();
    int n = sorted.length;
    double median = StatUtils.percentile(sorted, 50);
    if (n < FEWEST_SAMPLES) {
      return of(median);
    }
    if (n >= FEWEST_FOR_RANKS || sorted[0] <= 0 || sorted[0] == sorted[n - 1]) {
      int rank = new BinomialDistribution(null, n, 0.5).inverseCumulativeProbability(ALPHA / 2);
      int outside = Math.max(0, rank - 1);
      return new Estimate(median, sorted[outside], sorted[n - 1 - outside]);
    }
    double[] logs = logs(sorted);
    Estimate t = fromLogs(StatUtils.mean(logs), StatUtils.variance(logs) / n, n - 1, ALPHA);
    return new Estimate(median, Math.min(median, t.low), Math.max(median, t.high));
  }

  /** A value with no interval. */
  public static Estimate of(double value) {
    return new Estimate(value, Double.NaN, Double.NaN);
  }

  static double[] logs(double[] samples) {
    return DoubleStream.of(samples).map(Math::log).toArray();
  }

  static Estimate fromLogs(double mean, double variance, double degrees, double alpha) {
    return student(mean, variance, degrees, alpha).map(Math::exp);
  }

  static Estimate student(double mean, double variance, double degrees, double alpha) {
    double t = new TDistribution(null, degrees).inverseCumulativeProbability(1 - alpha / 2);
    double margin = t * Math.sqrt(variance);
    return new Estimate(mean, mean - margin, mean + margin);
  }

  public Estimate map(DoubleUnaryOperator scale) {
    return new Estimate(
        scale.applyAsDouble(value), scale.applyAsDouble(low), scale.applyAsDouble(high));
  }

  @Override
  public String toString() {
    return Figures.of(value)
        + (low < high ? " (" + Figures.of(low) + "–" + Figures.of(high) + ")" : "");
  }
}
