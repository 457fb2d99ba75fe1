package dev.wordmill.results.report;

import dev.wordmill.results.Metric;
import dev.wordmill.results.Row;
import dev.wordmill.results.Variant;
import dev.wordmill.results.stats.Estimate;
import dev.wordmill.results.stats.TimeRatios;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** A controlled comparison: a row {@code with} some feature, against one that lacks only that. */
record Gain(Row with, Row without) {
  /** A combiner that leaves this share of the shuffle has combined next to nothing. */
  private static final double NOTHING_COMBINED = 0.95;

  /**
   * Compares a combiner with none, under the same shuffle and with no chunk cache. A row with the
   * cache is used only if the run has no such row without it.
   */
  static List<Gain> ofCombiner(List<Row> rows, String combiner) {
    Set<Variant> all = rows.stream().map(Row::variant).collect(Collectors.toSet());
    return find(
        rows,
        v ->
            v.combiner().equals(combiner)
                && !(v.chunkCache() && all.contains(v.with(combiner, v.shuffle(), false))),
        v -> v.with(Variant.NONE, v.shuffle(), false));
  }

  static List<Gain> ofChunkCache(List<Row> rows) {
    return find(rows, Variant::chunkCache, v -> v.with(v.combiner(), v.shuffle(), false));
  }

  static List<Gain> ofDirectShuffle(List<Row> rows) {
    return find(
        rows,
        v -> v.shuffle().equals(Variant.DIRECT),
        v -> v.with(v.combiner(), Variant.HADOOP, v.chunkCache()));
  }

  private static List<Gain> find(
      List<Row> rows, Predicate<Variant> wanted, UnaryOperator<Variant> control) {
    Map<Variant, Row> byVariant = rows.stream().collect(Collectors.toMap(Row::variant, row -> row));
    List<Gain> gains = new ArrayList<>();
    for (Row row : rows) {
      Row other = byVariant.get(control.apply(row.variant()));
      if (row.variant().byWordmill() && wanted.test(row.variant()) && other != null) {
        gains.add(new Gain(row, other));
      }
    }
    return gains;
  }

  Variant variant() {
    return with.variant();
  }

  Estimate speedUp() {
    return TimeRatios.timesAsFast(with, without);
  }

  double shuffledShare() {
    return with.median(Metric.SHUFFLE_BYTES) / without.median(Metric.SHUFFLE_BYTES);
  }

  /**
   * Whether the shuffle is barely smaller. Any difference in time then has another cause, such as
   * the order in which words are emitted.
   */
  boolean combinesNothing() {
    return shuffledShare() >= NOTHING_COMBINED;
  }

  /** Whether a combiner both combines and is clearly faster. */
  boolean pays() {
    return !combinesNothing() && speedUp().low() > 1;
  }

  double distinctWords() {
    return with.median(Metric.DISTINCT_WORDS);
  }

  /** The speed-up in words, with a caveat if it is not significant. */
  String verdict() {
    Estimate ratio = speedUp();
    String doubt =
        Double.isNaN(ratio.low())
            ? ", from too few trials to be sure"
            : ratio.low() <= 1 && ratio.high() >= 1 ? ", which is no clear difference" : "";
    return ratio + " times as fast" + doubt;
  }
}
