package dev.wordmill.results.page;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * Maps values to places on a chart.
 *
 * @param ticks round values in rising order, whose first and last are the axis's ends
 */
record Axis(List<Double> ticks, boolean logarithmic, double from, double to) {
  private static final int MOST_STEPS = 5;

  /** An axis that holds all finite values. A linear one starts at 0. */
  static Axis of(DoubleStream values, boolean logarithmic, double from, double to) {
    DoubleSummaryStatistics range =
        values.filter(value -> Double.isFinite(value) && value > 0).summaryStatistics();
    double least = range.getCount() == 0 ? 1 : range.getMin();
    double most = Math.max(least, range.getMax());
    return new Axis(logarithmic ? powers(least, most) : steps(most), logarithmic, from, to);
  }

  private static List<Double> steps(double most) {
    double unit = Math.pow(10, Math.floor(Math.log10(most / MOST_STEPS)));
    double step =
        unit
            * DoubleStream.of(1, 2, 5)
                .filter(times -> times * unit * MOST_STEPS >= most)
                .findFirst()
                .orElse(10);
    return IntStream.rangeClosed(0, (int) Math.ceil(most / step)).mapToObj(i -> i * step).toList();
  }

  private static List<Double> powers(double least, double most) {
    double base = most / least > 32 ? 10 : 2;
    int first = (int) Math.floor(Math.log(least) / Math.log(base));
    int last = Math.max(first + 1, (int) Math.ceil(Math.log(most) / Math.log(base)));
    return IntStream.rangeClosed(first, last).mapToObj(power -> Math.pow(base, power)).toList();
  }

  /** The place of a value, or the nearer end if it lies outside. */
  double at(double value) {
    double first = ticks.get(0);
    double last = ticks.get(ticks.size() - 1);
    double within = Math.max(first, Math.min(last, value));
    double share = logarithmic ? Math.log(within / first) / Math.log(last / first) : within / last;
    return from + share * (to - from);
  }
}
