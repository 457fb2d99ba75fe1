package dev.wordmill.results.stats;

import static java.util.Objects.requireNonNull;

import dev.wordmill.results.Dataset;
import dev.wordmill.results.Metric;
import dev.wordmill.results.MicroResult;
import dev.wordmill.results.Results;
import dev.wordmill.results.Row;
import dev.wordmill.results.Variant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A candidate run against a baseline.
 *
 * @param unmatched the rows that only one of the runs has
 * @param problems other answers, and the candidate's failed trials
 */
public record Comparison(
    boolean passed,
    double thresholdPercent,
    List<Change> rows,
    List<String> unmatched,
    List<String> problems,
    List<String> environment) {

  /** What a ratio of times means. */
  public enum Verdict {
    SAME,
    FASTER,
    SLOWER,
    /** There are too few trials for an interval. */
    UNKNOWN
  }

  /** One row's time in the candidate, divided by its time in the baseline. */
  public record Change(String name, Estimate ratio, Verdict verdict) {}

  /**
   * Compares the rows that both runs have.
   *
   * @throws IllegalArgumentException if there are none
   */
  public static Comparison of(Results baseline, Results candidate, double thresholdPercent) {
    Map<String, double[]> before = times(baseline);
    Map<String, double[]> after = times(candidate);
    List<String> shared = before.keySet().stream().filter(after::containsKey).toList();
    List<String> problems = new ArrayList<>(candidate.problems());
    if (shared.isEmpty() && problems.isEmpty()) {
      throw new IllegalArgumentException("the two runs have no row in common; run the same suite");
    }
    problems.addAll(otherAnswers(baseline, candidate));
    Ratios ratios =
        new Ratios(
            Stream.concat(before.values().stream(), after.values().stream()).toList(),
            shared.size());
    List<Change> rows = new ArrayList<>();
    for (String name : shared) {
      Estimate ratio = ratios.of(requireNonNull(after.get(name)), requireNonNull(before.get(name)));
      rows.add(new Change(name, ratio, verdict(ratio, 1 + thresholdPercent / 100)));
    }
    return new Comparison(
        problems.isEmpty() && rows.stream().noneMatch(row -> row.verdict == Verdict.SLOWER),
        thresholdPercent,
        rows,
        Stream.concat(before.keySet().stream(), after.keySet().stream())
            .filter(name -> !shared.contains(name))
            .toList(),
        problems,
        baseline.environment().differences(candidate.environment()));
  }

  private static Verdict verdict(Estimate ratio, double limit) {
    if (Double.isNaN(ratio.low())) {
      return Verdict.UNKNOWN;
    } else if (ratio.low() > 1 && ratio.value() > limit) {
      return Verdict.SLOWER;
    }
    return ratio.high() < 1 && ratio.value() < 1 / limit ? Verdict.FASTER : Verdict.SAME;
  }

  /** The inputs and the counts that differ between two runs, a line each. */
  public static List<String> otherAnswers(Results first, Results second) {
    List<String> differences = new ArrayList<>();
    for (Dataset a : first.datasets()) {
      for (Dataset b : second.datasets()) {
        if (a.name().equals(b.name()) && a.bytes() == b.bytes() && !a.sha256().equals(b.sha256())) {
          differences.add("the dataset " + a.name() + " is not the same in the two runs");
        }
      }
    }
    Map<Variant, String> digests = new HashMap<>();
    first.rows().forEach(row -> digests.put(row.variant(), row.digest()));
    for (Row row : second.rows()) {
      if (!digests.getOrDefault(row.variant(), row.digest()).equals(row.digest())) {
        differences.add(row.variant() + " gives other counts in the two runs");
      }
    }
    return differences;
  }

  /** Each row's samples of time, by name. */
  static Map<String, double[]> times(Results run) {
    Map<String, double[]> times = new LinkedHashMap<>();
    run.rows().forEach(row -> times.put(row.variant().toString(), row.samples(Metric.WALL)));
    for (MicroResult micro : run.micro()) {
      times.put(
          micro.label(), micro.mbPerSecond().stream().mapToDouble(speed -> 1 / speed).toArray());
    }
    return times;
  }
}
