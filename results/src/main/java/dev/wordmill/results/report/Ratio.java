package dev.wordmill.results.report;

import dev.wordmill.results.Figures;
import dev.wordmill.results.Row;
import dev.wordmill.results.Variant;
import dev.wordmill.results.page.Chart.Point;
import dev.wordmill.results.stats.Estimate;
import dev.wordmill.results.stats.TimeRatios;
import java.math.BigDecimal;
import java.math.MathContext;

/** How many times as fast a row is as its reference. */
record Ratio(Row row, Row reference, Estimate speedUp) {
  static Ratio of(Row row, Row reference) {
    return new Ratio(row, reference, TimeRatios.timesAsFast(row, reference));
  }

  Variant variant() {
    return row.variant();
  }

  double value() {
    return speedUp.value();
  }

  boolean hasInterval() {
    return !Double.isNaN(speedUp.low());
  }

  boolean isFaster() {
    return speedUp.low() > 1;
  }

  boolean isSlower() {
    return speedUp.high() < 1;
  }

  /** A bar whose colour tells which side of 1 its interval is on. */
  Point bar(String label) {
    return Point.bar(isFaster() ? "faster" : isSlower() ? "slower" : "not clear", label, speedUp);
  }

  /** The ratio for a sentence, as in {@code 1.6 times as fast}. */
  String words() {
    return (Math.abs(value() - 1.025) < 0.075 ? Figures.of(value()) : rounded(value()))
        + " times as fast";
  }

  /** What a sentence must add if the interval does not bear the ratio out; else nothing. */
  String doubt() {
    if (!hasInterval()) {
      return " (from too few trials to be sure)";
    }
    return isFaster() || isSlower() ? "" : " (no clear difference)";
  }

  /** Two significant digits, which is all that a sentence needs. */
  static String rounded(double value) {
    return Figures.of(new BigDecimal(value, new MathContext(2)).doubleValue());
  }
}
