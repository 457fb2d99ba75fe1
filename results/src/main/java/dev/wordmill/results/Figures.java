package dev.wordmill.results;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;

/** Formats numbers for reports, the same in every locale. */
public final class Figures {
  private Figures() {}

  /** Three significant digits, or a whole number from 100 on. */
  public static String of(double value) {
    if (!Double.isFinite(value)) {
      return "-";
    }
    return Math.abs(value) >= 99.95
        ? String.format(Locale.ROOT, "%,.0f", value)
        : new BigDecimal(value, new MathContext(3)).stripTrailingZeros().toPlainString();
  }

  /** A share from 0 to 1 as a percentage with one decimal, without the sign. */
  public static String points(double share) {
    return String.format(Locale.ROOT, "%.1f", 100 * share);
  }

  /** A time in the largest unit that suits it. */
  public static String time(double seconds) {
    if (seconds < 120) {
      return of(seconds) + " s";
    }
    return seconds < 7200 ? of(seconds / 60) + " min" : of(seconds / 3600) + " h";
  }
}
