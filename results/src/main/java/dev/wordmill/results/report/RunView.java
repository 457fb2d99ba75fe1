package dev.wordmill.results.report;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toMap;

import dev.wordmill.results.Metric;
import dev.wordmill.results.Results;
import dev.wordmill.results.Row;
import dev.wordmill.results.Variant;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** A run's rows, grouped once for the answer, the tables and the charts of its report. */
final class RunView {
  private final Results run;
  private final List<Row> rows;
  private final Map<Variant, Row> byVariant;
  private final Map<String, List<Row>> byInput;

  RunView(Results run) {
    this.run = run;
    rows = run.rows();
    byVariant = rows.stream().collect(toMap(Row::variant, row -> row));
    byInput =
        rows.stream().collect(groupingBy(row -> key(row.variant()), LinkedHashMap::new, toList()));
  }

  private static String key(Variant variant) {
    return variant.dataset() + "/" + variant.bytes();
  }

  Results run() {
    return run;
  }

  List<Row> rows() {
    return rows;
  }

  /** The rows that have the same input as this one. */
  List<Row> beside(Row row) {
    return byInput.getOrDefault(key(row.variant()), List.of());
  }

  /**
   * The rows of the input that the report leads with: the one with the most Wordmill rows, and of
   * those the largest.
   */
  List<Row> main() {
    return byInput.values().stream()
        .max(
            Comparator.<List<Row>>comparingInt(some -> ours(some).size())
                .thenComparingLong(some -> some.get(0).variant().bytes()))
        .orElse(List.of());
  }

  boolean isMain(Row row) {
    return key(row.variant()).equals(key(main().get(0).variant()));
  }

  static List<Row> ours(List<Row> some) {
    return some.stream().filter(row -> row.variant().byWordmill()).toList();
  }

  /**
   * The row that all on this row's input are measured against. It is the nearest to the textbook
   * job: Wordmill's plainest mode, with {@code string-tokenizer} if the run has it.
   */
  Row reference(Row row) {
    return Collections.min(
        beside(row),
        Comparator.comparing(
            Row::variant,
            Comparator.<Variant, Boolean>comparing(variant -> !variant.byWordmill())
                .thenComparing(Variant.BY_MODE)
                .thenComparing(variant -> !variant.tuning().isEmpty())
                .thenComparing(variant -> !variant.tokenizer().equals("string-tokenizer"))));
  }

  Ratio ratio(Row row) {
    return Ratio.of(row, reference(row));
  }

  /** Each Wordmill row against its control, if that is another row of the run. */
  List<Ratio> against(UnaryOperator<Variant> control) {
    return ours(rows).stream()
        .flatMap(
            row ->
                Stream.ofNullable(byVariant.get(control.apply(row.variant())))
                    .filter(other -> !other.variant().equals(row.variant()))
                    .map(other -> Ratio.of(row, other)))
        .toList();
  }

  /** Whether a row has the tokenizer and the tuning of its input's reference. */
  boolean isLikeItsReference(Row row) {
    return subject(row.variant()).equals(subject(reference(row).variant()));
  }

  /** A Wordmill row's input, tokenizer and tuning, which is its label without the mode. */
  static String subject(Variant variant) {
    return variant.input() + ": " + variant.tokenizer() + variant.tuning();
  }

  static Optional<Row> fastest(Stream<Row> some) {
    return some.min(Comparator.comparingDouble(row -> row.median(Metric.WALL)));
  }
}
