package dev.wordmill.results;

import dev.wordmill.results.stats.Estimate;
import java.util.List;
import java.util.Map;

/**
 * One JMH benchmark.
 *
 * @param benchmark {@code tokenizer} or {@code table}
 * @param subject the tokenizer, or the table's vocabulary
 * @param mbPerSecond a sample for each fork
 * @param bytesPerWord the heap allocated for each word
 * @param values the wall time of all its forks and the machine's noise meanwhile, by {@link
 *     Metric#id}
 */
public record MicroResult(
    String benchmark,
    String subject,
    String language,
    List<Double> mbPerSecond,
    double bytesPerWord,
    Map<String, Double> values) {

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
