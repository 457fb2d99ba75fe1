package dev.wordmill.results;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;
import java.util.Map;

/**
 * One timed run of a variant, in a process of its own.
 *
 * @param round which of the variant's trials it is, from 1
 * @param message how it ended if it failed; never its error output, which may name private files
 * @param values what was measured, by {@link Metric#id}
 * @param settings the speed properties that the job ran with, where they were not Hadoop's defaults
 * @param digest the SHA-256 of the counts in byte order, without the empty word
 */
public record Trial(
    Variant variant,
    int round,
    Status status,
    String message,
    Map<String, Double> values,
    Map<String, Long> counters,
    Map<String, String> settings,
    String digest) {

  public Trial {
    if (status == Status.OK && !(values.getOrDefault(Metric.WALL.id(), 0.0) > 0)) {
      throw new IllegalArgumentException("a good trial needs a wallSeconds above 0");
    }
  }

  public static Trial failed(Variant variant, int round, Status status, String message) {
    return new Trial(variant, round, status, message, Map.of(), Map.of(), Map.of(), "");
  }

  public boolean succeeded() {
    return status == Status.OK;
  }

  /** NaN if it was not measured. */
  public double value(Metric metric) {
    return values.getOrDefault(metric.id(), Double.NaN);
  }

  /** How a trial ended. */
  public enum Status {
    OK,
    FAILED,
    TIMED_OUT;

    @JsonValue
    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
  }
}
