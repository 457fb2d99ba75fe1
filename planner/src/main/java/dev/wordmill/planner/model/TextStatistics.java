package dev.wordmill.planner.model;

import dev.wordmill.job.table.TableBudget;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ToDoubleFunction;
import org.apache.commons.math3.analysis.UnivariateFunction;
import org.apache.commons.math3.analysis.solvers.BisectionSolver;

/**
 * The statistics of a text that the model needs. Profiles store the components by these names.
 *
 * @param expansion bytes of text for each stored byte
 * @param unpackSeconds the time to decompress or decode a byte of text
 * @param readerSeconds the time to load and compile the code that does so, once for each JVM
 * @param fileBytes the stored size of a file if files cannot be split, else 0
 * @param tokenBytes the mean size of a token
 * @param topShare the commonest word's share of the tokens
 * @param growth the vocabulary growth curve (Heaps' law), as points at rising sizes
 */
public record TextStatistics(
    double expansion,
    double unpackSeconds,
    double readerSeconds,
    double fileBytes,
    double tokensPerByte,
    double tokenBytes,
    double topShare,
    List<Growth> growth) {

  /** A line of the counts has a tab, a line feed and mostly one digit. */
  public static final double LINE_OVERHEAD = 3;

  private static final int MOST_DIGITS = 18;

  /** The distinct words in so much text, and their size together. */
  public record Growth(double textBytes, double words, double wordBytes) {
    Growth times(double factor) {
      return new Growth(textBytes, factor * words, factor * wordBytes);
    }
  }

  public TextStatistics {
    boolean rising =
        growth.size() >= 2
            && growth.get(0).textBytes > 0
            && growth.get(0).words > 0
            && growth.get(0).wordBytes > 0;
    for (int i = 1; rising && i < growth.size(); i++) {
      Growth a = growth.get(i - 1);
      Growth b = growth.get(i);
      rising = b.textBytes > a.textBytes && b.words >= a.words && b.wordBytes >= a.wordBytes;
    }
    if (!rising
        || !(expansion > 0 && tokensPerByte > 0 && unpackSeconds >= 0 && readerSeconds >= 0)) {
      throw new IllegalArgumentException("growth must rise, and the ratios must be above 0");
    }
  }

  /** This text with its vocabulary scaled by a factor that depends on the text's size. */
  TextStatistics withMoreWords(DoubleUnaryOperator factor) {
    return new TextStatistics(
        expansion,
        unpackSeconds,
        readerSeconds,
        fileBytes,
        tokensPerByte,
        tokenBytes,
        topShare,
        growth.stream().map(at -> at.times(factor.applyAsDouble(at.textBytes))).toList());
  }

  /** The size of the counts of so much text. */
  double outputBytes(double textBytes) {
    return wordBytes(textBytes) + LINE_OVERHEAD * words(textBytes);
  }

  /** The distinct words in so much text. */
  public double words(double textBytes) {
    return Math.min(
        textBytes * tokensPerByte, interpolate(Growth::textBytes, Growth::words, textBytes));
  }

  double wordBytes(double textBytes) {
    return interpolate(Growth::textBytes, Growth::wordBytes, textBytes);
  }

  /** Interpolates the growth curve linearly in log-log space, and extrapolates past its ends. */
  private double interpolate(ToDoubleFunction<Growth> x, ToDoubleFunction<Growth> y, double at) {
    int i = 1;
    while (i < growth.size() - 1 && x.applyAsDouble(growth.get(i)) < at) {
      i++;
    }
    Growth a = growth.get(i - 1);
    Growth b = growth.get(i);
    double power =
        Math.log(y.applyAsDouble(b) / y.applyAsDouble(a))
            / Math.log(x.applyAsDouble(b) / x.applyAsDouble(a));
    return at <= 0 ? 0 : y.applyAsDouble(a) * Math.pow(at / x.applyAsDouble(a), power);
  }

  /** How much text fills a table with this much memory; more than any task reads if none does. */
  double textToFill(double tableBytes) {
    UnivariateFunction excess =
        power ->
            TableBudget.fullness(
                    words(Math.pow(10, power)), wordBytes(Math.pow(10, power)), tableBytes)
                - 1;
    if (excess.value(0) >= 0 || excess.value(MOST_DIGITS) < 0) {
      return excess.value(0) >= 0 ? 1 : Math.pow(10, MOST_DIGITS);
    }
    return Math.pow(10, new BisectionSolver(1e-10).solve(1000, excess, 0, MOST_DIGITS));
  }
}
