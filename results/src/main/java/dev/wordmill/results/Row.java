package dev.wordmill.results;

import dev.wordmill.results.stats.Estimate;
import java.util.List;
import java.util.stream.DoubleStream;

/** A variant with its successful trials, in the order in which they ran. */
public record Row(Variant variant, List<Trial> trials) {
  public boolean has(Metric metric) {
    return samples(metric).length > 0;
  }

  public double[] samples(Metric metric) {
    return trials.stream()
        .filter(trial -> trial.values().containsKey(metric.id()))
        .mapToDouble(trial -> trial.value(metric))
        .toArray();
  }

  /** The median with its interval. */
  public Estimate estimate(Metric metric) {
    return Estimate.median(DoubleStream.of(samples(metric)));
  }

  public double median(Metric metric) {
    return estimate(metric).value();
  }

  /** Whether its output was read as counts. A user's own program may write anything. */
  public boolean isChecked() {
    return !digest().isEmpty();
  }

  public String digest() {
    return trials.get(0).digest();
  }
}
