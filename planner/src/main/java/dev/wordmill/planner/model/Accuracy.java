package dev.wordmill.planner.model;

import dev.wordmill.job.CombinerMode;
import java.util.List;

/**
 * What a calibration knows of its own errors.
 *
 * @param checks runs that were left out of a fit, and then predicted by it
 * @param wordsError the logarithm of the factor by which an eighth of the sample misjudged the
 *     distinct words of all of it
 * @param warnings reasons to doubt it, each a sentence or two that say what to do
 */
public record Accuracy(List<Check> checks, double wordsError, List<String> warnings) {
  public static final Accuracy UNCHECKED = new Accuracy(List.of(), 0, List.of());

  // The errors below are root mean squares of log ratios. Those of the model were measured on the
  // texts that it was developed with, and rounded up; docs/planning.md has how they held on others.

  /**
   * What a calibration's own checks cannot see, as they run on text that is only like the real one.
   */
  static final double LOCAL_MODEL = 0.06;

  /** The same, with YARN's scheduling and the network. */
  static final double YARN_MODEL = 0.12;

  /** Assumed for a fit that had no run to spare for a check. */
  private static final double WITHOUT_CHECKS = 0.25;

  /** Of the distinct words at ten times a sample. */
  private static final double WORDS_MODEL = 0.08;

  /** An interval reaches this many errors to each side. */
  static final double REACH = 2;

  /** The times of a run's tasks, without the job's start, where each mapper had so much text. */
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

  /** A mode's own check counts as much as all of them together, as one check alone may be lucky. */
  double ofCosts(CombinerMode mode) {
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
  double ofWords(double times) {
    double tenfolds = Math.log10(Math.max(1, times));
    // An error of the exponent grows with each tenfold step. An uneven sample errs anew at each, to
    // either side.
    return Math.hypot(WORDS_MODEL * tenfolds, wordsError * Math.min(tenfolds, Math.sqrt(tenfolds)));
  }
}
