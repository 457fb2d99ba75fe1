package dev.wordmill.results;

import dev.wordmill.results.stats.Estimate;
import java.util.List;

/**
 * One JMH benchmark.
 *
 * @param benchmark {@code tokenizer} or {@code table}
 * @param subject the tokenizer, or the table's vocabulary
 * @param mbPerSecond a sample for each fork
 * @param bytesPerWord the heap allocated for each word
 */
public record MicroResult(
    String benchmark,
    String subject,
    String language,
    List<Double> mbPerSecond,
    double bytesPerWord) {

  public MicroResult {
    if (mbPerSecond.isEmpty()) {
      throw new IllegalArgumentException("mbPerSecond needs a sample");
    }
  }

  /** The median of the forks. */
  public Estimate speed() {
    return Estimate.median(mbPerSecond.stream().mapToDouble(speed -> speed));
  }

  public String label() {
    return benchmark + " " + subject + " on " + language;
  }
}
