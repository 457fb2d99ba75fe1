package dev.wordmill.results.report;

import dev.wordmill.results.Metric;
import dev.wordmill.results.Row;
import dev.wordmill.results.Trial;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/**
 * A row's median wall time in parts. Medians of parts do not add up, so these are the parts of the
 * median trial, or the mean of the middle two. Start-up is what the other parts leave.
 *
 * @param seconds by the part's label, in the order in which they come; empty if none was recorded
 */
record Breakdown(Map<String, Double> seconds) {
  /** All that results of formats 1 and 2 recorded. */
  private static final List<Metric> PHASES = List.of(Metric.MAP, Metric.SHUFFLE, Metric.REDUCE);

  private static final double ROUNDING = 1e-6;

  static Breakdown of(Row row) {
    List<Trial> sorted =
        row.trials().stream()
            .sorted(Comparator.comparingDouble(trial -> trial.value(Metric.WALL)))
            .toList();
    List<Trial> middle =
        List.of(sorted.get((sorted.size() - 1) / 2), sorted.get(sorted.size() / 2));
    List<Metric> fine =
        Metric.PARTS.stream()
            .filter(part -> part != Metric.PART_START_UP && !Double.isNaN(mean(middle, part)))
            .toList();
    List<Metric> parts = fine.isEmpty() ? PHASES : fine;
    double startUp =
        mean(middle, Metric.WALL) - parts.stream().mapToDouble(part -> mean(middle, part)).sum();
    Map<String, Double> seconds = new LinkedHashMap<>();
    // Phases that overlap are no parts of a whole, and missing ones give NaN.
    if (startUp > -ROUNDING) {
      seconds.put(Metric.PART_START_UP.label(), Math.max(0, startUp));
      parts.forEach(part -> seconds.put(part.label(), mean(middle, part)));
    }
    return new Breakdown(seconds);
  }

  private static double mean(List<Trial> two, Metric metric) {
    return (two.get(0).value(metric) + two.get(1).value(metric)) / 2;
  }

  boolean isKnown() {
    return !seconds.isEmpty();
  }

  /** The whole and then these parts, in hundredths, rounded so that they still add up. */
  List<String> cells(List<String> parts) {
    List<String> cells = new ArrayList<>();
    double sum = 0;
    for (String part : parts) {
      long before = Math.round(100 * sum);
      sum += seconds.getOrDefault(part, 0.0);
      cells.add(seconds.containsKey(part) ? hundredths(Math.round(100 * sum) - before) : "-");
    }
    cells.add(0, hundredths(Math.round(100 * sum)));
    return cells;
  }

  private static String hundredths(long count) {
    return BigDecimal.valueOf(count, 2).toPlainString();
  }

  /** The part that moved furthest in a clear ratio's direction, with the seconds that it moved. */
  static Optional<Map.Entry<String, Double>> cause(Ratio ratio) {
    Map<String, Double> now = of(ratio.row()).seconds;
    Map<String, Double> before = of(ratio.reference()).seconds;
    if (!now.keySet().equals(before.keySet()) || !(ratio.isFaster() || ratio.isSlower())) {
      return Optional.empty();
    }
    int direction = ratio.isFaster() ? -1 : 1;
    return now.entrySet().stream()
        .map(
            part ->
                Map.entry(part.getKey(), part.getValue() - before.getOrDefault(part.getKey(), 0.0)))
        .filter(change -> direction * change.getValue() > 0)
        .max(Comparator.comparingDouble(change -> direction * change.getValue()));
  }

  /** That cause for a table, as in {@code sort and spill -3.20 s}. */
  static String causeCell(Ratio ratio) {
    return cause(ratio)
        .map(part -> String.format(Locale.ROOT, "%s %+.2f s", part.getKey(), part.getValue()))
        .orElse("-");
  }
}
