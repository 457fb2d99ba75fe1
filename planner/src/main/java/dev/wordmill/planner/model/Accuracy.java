package dev.wordmill.planner.model;

import dev.wordmill.job.CombinerMode;
import java.util.List;

/**
 * A calibration's estimate of its own errors, from which prediction intervals are made.
 *
 * @param checks hold-out checks: runs that were left out of a fit, and then predicted by it
 * @param wordsError the absolute log error of predicting the sample's vocabulary from an eighth of
 *     it
 * @param warnings reasons to doubt the calibration, each saying what to do
 */
public record Accuracy(List<Check> checks, double wordsError, List<String> warnings) {
  static final Accuracy UNCHECKED = new Accuracy(List.of(), 0, List.of());

  // The errors below are root mean squares of log ratios. Those of the model were measured on the
  // texts that it was developed with, and rounded up; docs/planning.md has how they held on others.

  /**
   * The model's error on the local runner. The hold-out checks cannot see it, as they run on text
   * that only resembles the real one.
   */
  static final double LOCAL_MODEL = 0.06;

  /** The model's error on YARN, which adds scheduling and the network. */
  static final double YARN_MODEL = 0.12;

  /** Assumed for a fit that had no run to spare for a check. */
  private static final double WITHOUT_CHECKS = 0.25;

  /** The error of the vocabulary, extrapolated to ten times a sample. */
  private static final double WORDS_MODEL = 0.08;

  /** An interval extends this many standard errors to each side, in log space. */
  static final double STANDARD_ERRORS = 2;

  /**
   * One hold-out check. The times are those of the tasks without the job's start-up, and {@code
   * textBytes} is for each mapper.
   */
  public record Check(
      CombinerMode combiner, long textBytes, double predictedSeconds, double seconds) {
    public Check {
      if (!(predictedSeconds > 0 && seconds > 0)) {
        throw new IllegalArgumentException("a check's times must be above 0");
      }
    }
  }

  public Accuracy {
    if (!(wordsError >= 0 && wordsError < 20)) {
      throw new IllegalArgumentException("wordsError must be 0 to 20");
    }
  }

  /**
   * The log error of a mode's costs. Its own check is averaged with all the checks, as one alone
   * may be lucky.
   */
  double costError(CombinerMode mode) {
    List<Check> own = checks.stream().filter(check -> check.combiner == mode).toList();
    return own.isEmpty() ? WITHOUT_CHECKS : Math.sqrt((meanSquare(own) + meanSquare(checks)) / 2);
  }

  private static double meanSquare(List<Check> checks) {
    return checks.stream()
        .mapToDouble(check -> Math.pow(Math.log(check.predictedSeconds / check.seconds), 2))
        .average()
        .orElseThrow();
  }

  /** The log error of the distinct words in this many times the measured text. */
  double vocabularyError(double times) {
    double tenfolds = Math.log10(Math.max(1, times));
    // The error of Heaps' exponent grows linearly with each tenfold step. That of an uneven sample
    // is independent at each step, so it grows as the square root.
    return Math.hypot(WORDS_MODEL * tenfolds, wordsError * Math.min(tenfolds, Math.sqrt(tenfolds)));
  }
}
