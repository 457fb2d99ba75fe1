package dev.wordmill.results.report;

import dev.wordmill.results.Results;
import dev.wordmill.results.Row;
import dev.wordmill.results.Variant;
import java.util.Comparator;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * A run's rows, grouped once for all the findings, tables and charts of its report.
 *
 * @param untuned the rows at the default slots, reducers and properties; findings compare only
 *     these
 * @param mainInput the input that the report leads with: the one with the most Wordmill rows, and
 *     of those the largest. It is empty if there is none
 */
record RunView(Results run, List<Row> rows, List<Row> untuned, String mainInput) {
  static RunView of(Results run) {
    List<Row> rows = run.rows();
    List<Row> untuned = rows.stream().filter(row -> row.variant().tuning().isEmpty()).toList();
    return new RunView(run, rows, untuned, mainInput(untuned));
  }

  private static String mainInput(List<Row> untuned) {
    return untuned.stream()
        .map(Row::variant)
        .filter(Variant::byWordmill)
        .collect(Collectors.groupingBy(Variant::input, TreeMap::new, Collectors.toList()))
        .values()
        .stream()
        .max(
            Comparator.<List<Variant>>comparingInt(List::size)
                .thenComparingLong(variants -> variants.get(0).bytes()))
        .map(variants -> variants.get(0).input())
        .orElse("");
  }
}
