package dev.wordmill.results.stats;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonIgnore;
import dev.wordmill.results.Dataset;
import dev.wordmill.results.Environment;
import dev.wordmill.results.Metric;
import dev.wordmill.results.MicroResult;
import dev.wordmill.results.Results;
import dev.wordmill.results.Row;
import dev.wordmill.results.Trial;
import dev.wordmill.results.Variant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.StatUtils;

/**
 * A candidate run against a baseline.
 *
 * @param unmatched the rows that only one of the runs has
 * @param problems other answers, and the candidate's failed or missing trials
 * @param warnings signs that either run's machine was disturbed, which can make a verdict wrong
 * @param environment how the machines, builds and options differ
 */
public record Comparison(
    boolean passed,
    double thresholdPercent,
    List<Change> rows,
    List<String> unmatched,
    List<String> problems,
    List<String> warnings,
    List<String> environment) {

  /** How many percent slower a row may be, unless the user says otherwise. */
  public static final double USUAL_THRESHOLD = 10;

  /**
   * Even with too few trials for an interval, a row counts as slower if its fastest trial exceeds
   * the baseline's slowest by the threshold and by this factor as well.
   */
  private static final double GROSS_SLOWDOWN = 1.5;

  /**
   * How often {@code --against} may look at its trials to decide whether to add more. The intervals
   * of paired runs are widened for all these looks, so that stopping early adds no false alarms.
   */
  public static final int MOST_LOOKS = 4;

  /** What a ratio of times means. */
  public enum Verdict {
    /** The whole interval lies within the threshold. */
    SAME,
    FASTER,
    SLOWER,
    /** The interval allows both a change and none, or there are too few trials for one. */
    INCONCLUSIVE;

    public String word() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** One row's time in the candidate, divided by its time in the baseline. */
  public record Change(String name, Estimate ratio, Verdict verdict) {
    @JsonIgnore
    public boolean isChange() {
      return verdict == Verdict.FASTER || verdict == Verdict.SLOWER;
    }
  }

  /**
   * Compares the rows that both runs have.
   *
   * @throws IllegalArgumentException if there are none
   */
  public static Comparison of(Results baseline, Results candidate, double thresholdPercent) {
    Map<Object, double[]> before = times(baseline);
    Map<Object, double[]> after = times(candidate);
    List<Object> shared = before.keySet().stream().filter(after::containsKey).toList();
    List<String> problems = new ArrayList<>(candidate.problems());
    if (shared.isEmpty() && problems.isEmpty()) {
      throw new IllegalArgumentException(
          "the two runs have no row in common; run the same suite on the same data");
    }
    problems.addAll(otherAnswers(baseline, candidate));
    TimeRatios ratios =
        new TimeRatios(
            Stream.concat(before.values().stream(), after.values().stream()).toList(),
            shared.size());
    List<Change> rows = new ArrayList<>();
    double limit = 1 + thresholdPercent / 100;
    for (Object row : shared) {
      double[] earlier = requireNonNull(before.get(row));
      double[] later = requireNonNull(after.get(row));
      Estimate ratio =
          row instanceof Variant variant && arePaired(baseline, candidate)
              ? TimeRatios.paired(
                  byRound(candidate, variant),
                  byRound(baseline, variant),
                  shared.size() * MOST_LOOKS)
              : ratios.of(later, earlier);
      boolean gross = StatUtils.min(later) / StatUtils.max(earlier) > GROSS_SLOWDOWN * limit;
      rows.add(new Change(row.toString(), ratio, gross ? Verdict.SLOWER : verdict(ratio, limit)));
    }
    return new Comparison(
        problems.isEmpty() && rows.stream().noneMatch(row -> row.verdict == Verdict.SLOWER),
        thresholdPercent,
        rows,
        Stream.concat(before.keySet().stream(), after.keySet().stream())
            .filter(row -> !shared.contains(row))
            .map(Object::toString)
            .toList(),
        problems,
        Stream.concat(
                Warnings.ofMachine(baseline).stream().map(line -> "Baseline: " + line),
                Warnings.ofMachine(candidate).stream().map(line -> "Candidate: " + line))
            .toList(),
        baseline.differences(candidate));
  }

  private static boolean arePaired(Results first, Results second) {
    return !first.pairing().isEmpty()
        && first.pairing().equals(second.pairing())
        && !first.trials().equals(second.trials());
  }

  private static Map<Integer, Double> byRound(Results run, Variant variant) {
    Map<Integer, Double> times = new HashMap<>();
    for (Trial trial : run.trials()) {
      if (trial.succeeded() && trial.variant().equals(variant)) {
        times.put(trial.round(), trial.value(Metric.WALL));
      }
    }
    return times;
  }

  /** The variants that more rounds might decide. There are none if the comparison has failed. */
  public static List<Variant> inconclusive(Results baseline, Results candidate) {
    if (!baseline.problems().isEmpty() || !candidate.problems().isEmpty()) {
      return List.of();
    }
    Comparison comparison = of(baseline, candidate, USUAL_THRESHOLD);
    List<String> open =
        comparison.rows.stream()
            .filter(row -> row.verdict == Verdict.INCONCLUSIVE)
            .map(Change::name)
            .toList();
    return candidate.rows().stream()
        .map(Row::variant)
        .filter(variant -> comparison.passed && open.contains(variant.toString()))
        .toList();
  }

  /** How many rows are inconclusive, or are in only one run. */
  public long unjudged() {
    return unmatched.size()
        + rows.stream().filter(row -> row.verdict == Verdict.INCONCLUSIVE).count();
  }

  /** The outcome in a sentence. It is "Passed." only if every row was judged. */
  public String conclusion() {
    if (!passed) {
      return "Failed.";
    } else if (unjudged() == 0) {
      return "Passed.";
    }
    return "Inconclusive: no regression was shown, but %s of %s rows could not be judged; %s."
        .formatted(
            unjudged(),
            rows.size() + unmatched.size(),
            unjudged() == unmatched.size()
                ? "run the same suite on both sides"
                : "run more --trials");
  }

  /** An interval with no ends fails every test, and so is inconclusive. */
  private static Verdict verdict(Estimate ratio, double limit) {
    if (ratio.low() > 1 && ratio.value() > limit) {
      return Verdict.SLOWER;
    } else if (ratio.high() < 1 && ratio.value() < 1 / limit) {
      return Verdict.FASTER;
    }
    return ratio.low() >= 1 / limit && ratio.high() <= limit ? Verdict.SAME : Verdict.INCONCLUSIVE;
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
    Map<String, String> digests = new HashMap<>();
    first.rows().forEach(row -> digests.putIfAbsent(first.question(row.variant()), row.digest()));
    for (Row row : second.rows()) {
      if (!digests.getOrDefault(first.question(row.variant()), row.digest()).equals(row.digest())) {
        String before = first.environment().versionOf(row.variant().tokenizer());
        String after = second.environment().versionOf(row.variant().tokenizer());
        boolean changed =
            !before.equals(after) && !List.of(before, after).contains(Environment.UNKNOWN);
        differences.add(
            row.variant()
                + " gives other counts in the two runs"
                + (changed
                    ? "; this tokenizer changed, from version %s to %s".formatted(before, after)
                    : ""));
      }
    }
    return differences;
  }

  /**
   * Each row's times. The key is its JMH label or its {@code Variant}, whose name would not do, as
   * that rounds the input's size.
   */
  static Map<Object, double[]> times(Results run) {
    Map<Object, double[]> times = new LinkedHashMap<>();
    run.rows().forEach(row -> times.put(row.variant(), row.samples(Metric.WALL)));
    for (MicroResult micro : run.micro()) {
      times.put(
          micro.label(), micro.mbPerSecond().stream().mapToDouble(speed -> 1 / speed).toArray());
    }
    return times;
  }
}
