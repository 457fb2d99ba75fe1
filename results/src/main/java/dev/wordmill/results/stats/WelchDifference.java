package dev.wordmill.results.stats;

import org.apache.commons.math3.stat.StatUtils;

/**
 * The difference between two samples' means, as in Welch's t-test, which allows unequal variances.
 *
 * @param variance that of the difference
 * @param degrees the Welch-Satterthwaite degrees of freedom
 */
record WelchDifference(double value, double variance, double degrees) {
  static WelchDifference of(double[] first, double[] second) {
    double a = StatUtils.variance(first) / first.length;
    double b = StatUtils.variance(second) / second.length;
    double degrees =
        a + b == 0
            ? first.length + second.length - 2
            : (a + b) * (a + b) / (a * a / (first.length - 1) + b * b / (second.length - 1));
    return new WelchDifference(StatUtils.mean(first) - StatUtils.mean(second), a + b, degrees);
  }
}
