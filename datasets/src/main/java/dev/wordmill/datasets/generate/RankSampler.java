package dev.wordmill.datasets.generate;

import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;

/**
 * Draws word ranks from 0 up in constant time and memory, by inverse transform sampling from a
 * table of quantiles.
 */
final class RankSampler {
  private static final int STEPS = 1 << 13;
  private static final double HIGHEST = 1e17;

  /** The shift of the Zipf-Mandelbrot law. It makes the commonest word about one in twenty. */
  private static final double SHIFT = 2;

  private final DoubleUnaryOperator quantile;
  private final double[] table = new double[STEPS];

  private RankSampler(DoubleUnaryOperator quantile) {
    this.quantile = quantile;
    Arrays.setAll(table, step -> quantile.applyAsDouble((double) step / STEPS));
  }

  /**
   * Natural text: Zipf's law up to a core vocabulary, and then an endless steeper tail, from which
   * distinct words grow as size to the power {@code heaps}.
   */
  static RankSampler natural(double core, double heaps) {
    double head = StrictMath.log(core / SHIFT);
    double tail = heaps / (1 - heaps);
    return new RankSampler(
        u -> {
          double mass = u * (head + tail);
          return mass < head
              ? SHIFT * StrictMath.exp(mass) - SHIFT
              : core * StrictMath.pow((1 - u) * (head + tail) / tail, -tail) - SHIFT;
        });
  }

  /** Zipf's law with any exponent, over a set number of words. */
  static RankSampler zipf(long words, double skew) {
    double power = skew == 1 ? 1e-9 : 1 - skew;
    double low = StrictMath.pow(0.5, power);
    double high = StrictMath.pow(words + 0.5, power);
    return new RankSampler(
        u -> Math.min(words - 1e-3, StrictMath.pow(low + u * (high - low), 1 / power) - 0.5));
  }

  long draw(SeededRandom random) {
    double at = random.fraction() * STEPS;
    int step = (int) at;
    return (long)
        (step < STEPS - 4
            ? table[step] + (at - step) * (table[step + 1] - table[step])
            : Math.min(HIGHEST, quantile.applyAsDouble(at / STEPS)));
  }
}
