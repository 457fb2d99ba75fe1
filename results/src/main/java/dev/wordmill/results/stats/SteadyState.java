package dev.wordmill.results.stats;

import dev.wordmill.results.Metric;
import dev.wordmill.results.Row;
import dev.wordmill.results.Variant;
import java.util.Comparator;
import java.util.List;
import org.apache.commons.math3.stat.StatUtils;

/**
 * Splits a row's time into a fixed cost and a steady-state rate: the intercept and slope of the
 * line through the variant's mean times at two input sizes. Time is not quite linear in size, so
 * two rates can be compared only if they come from the same two sizes.
 *
 * @param mbPerSecond NaN if there is no other size, or if the larger is not clearly slower
 */
public record SteadyState(Estimate mbPerSecond, double fixedSeconds) {
  private static final SteadyState UNKNOWN = new SteadyState(Estimate.of(Double.NaN), Double.NaN);

  /** Uses the row's size and the next smaller, or for the smallest size the next larger. */
  private static SteadyState of(Row row, List<Row> all) {
    Variant variant = row.variant();
    List<Row> sizes =
        all.stream()
            .filter(other -> other.variant().dataset().equals(variant.dataset()))
            .filter(other -> other.variant().setup().equals(variant.setup()))
            .sorted(Comparator.comparingLong(other -> other.variant().bytes()))
            .toList();
    int upper = Math.max(1, sizes.indexOf(row));
    return sizes.size() < 2 ? UNKNOWN : between(sizes.get(upper - 1), sizes.get(upper));
  }

  public static SteadyState between(Row small, Row large) {
    double[] shorter = small.samples(Metric.WALL);
    double[] longer = large.samples(Metric.WALL);
    WelchDifference extra = WelchDifference.of(longer, shorter);
    Estimate seconds =
        Math.min(shorter.length, longer.length) < Estimate.FEWEST_SAMPLES
            ? Estimate.of(extra.value())
            : Estimate.student(extra.value(), extra.variance(), extra.degrees(), Estimate.ALPHA);
    if (seconds.value() <= 0 || seconds.low() <= 0) {
      return UNKNOWN;
    }
    double mb = (large.variant().bytes() - small.variant().bytes()) / 1e6;
    double rate = mb / seconds.value();
    double fixed = StatUtils.mean(shorter) - small.variant().bytes() / 1e6 / rate;
    // A negative intercept means that time grows faster than the input, so no fixed cost is known.
    return new SteadyState(
        new Estimate(rate, mb / seconds.high(), mb / seconds.low()),
        fixed < 0 ? Double.NaN : fixed);
  }

  /**
   * Whether start-up is over a third of the row's time. With no fixed cost known, that is the time
   * outside the job's phases.
   */
  public static boolean isMostlyStartUp(Row row, List<Row> all) {
    double wall = row.median(Metric.WALL);
    double fixed = of(row, all).fixedSeconds;
    double outside =
        wall - row.median(Metric.MAP) - row.median(Metric.SHUFFLE) - row.median(Metric.REDUCE);
    return 3 * (Double.isNaN(fixed) ? outside : fixed) > wall;
  }
}
