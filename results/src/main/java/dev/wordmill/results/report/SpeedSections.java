package dev.wordmill.results.report;

import dev.wordmill.results.Figures;
import dev.wordmill.results.Metric;
import dev.wordmill.results.Row;
import dev.wordmill.results.Variant;
import dev.wordmill.results.page.Chart;
import dev.wordmill.results.page.Chart.Point;
import dev.wordmill.results.page.Grid;
import dev.wordmill.results.page.Section;
import dev.wordmill.results.stats.Estimate;
import dev.wordmill.results.stats.SteadyState;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** How fast the rows are: side by side, with each shortcut, and apart from their start-up. */
final class SpeedSections {
  /** With more rows than this, the first chart leaves the baselines to their own. */
  private static final int MOST_BARS = 16;

  private SpeedSections() {}

  /** The chart of the first screen. */
  static Optional<Section> overview(RunView view) {
    List<Row> main = view.main();
    if (main.isEmpty()) {
      List<Point> bars =
          view.run().micro().stream()
              .map(
                  row ->
                      Point.bar(row.language(), row.benchmark() + " " + row.subject(), row.speed()))
              .toList();
      return bars.isEmpty()
          ? Optional.empty()
          : Optional.of(
              Section.of(
                  "Speed on one thread",
                  "Medians after warm-up; longer is faster.",
                  Chart.bars("MB/s", bars)));
    }
    List<Point> bars =
        main.stream()
            .filter(
                row ->
                    main.size() <= MOST_BARS
                        || row.variant().byWordmill()
                        || row.variant().byOwnProgram())
            .map(SpeedSections::bar)
            .toList();
    return Optional.of(
        Section.of(
            "Speed on " + main.get(0).variant().input(),
            "Whole processes, with 95% intervals; longer is faster.",
            Chart.bars("MB/s", bars)));
  }

  private static Point bar(Row row) {
    Variant v = row.variant();
    Estimate speed = row.estimate(Metric.THROUGHPUT);
    return v.byWordmill()
        ? Point.bar(v.mode(), v.tokenizer() + v.tuning(), speed)
        : Point.bar("other program", v.setup(), speed);
  }

  /** The chunk cache and the direct shuffle, each against the row that lacks only that. */
  static Optional<Section> shortcuts(RunView view) {
    Grid grid = Grid.of("row, and what is added", "times as fast", "mostly from");
    List<Point> bars = new ArrayList<>();
    List<Ratio> all = new ArrayList<>(view.against(v -> v.with(v.combiner(), v.shuffle(), false)));
    all.addAll(view.against(v -> v.with(v.combiner(), Variant.HADOOP, v.chunkCache())));
    for (Ratio ratio : all) {
      if (view.isLikeItsReference(ratio.row()) || ratio.isSlower()) {
        Variant without = ratio.reference().variant();
        String label =
            without
                + (without.chunkCache() == ratio.variant().chunkCache()
                    ? "; add direct"
                    : "; add cache");
        grid.add(label, ratio.speedUp(), Breakdown.causeCell(ratio));
        bars.add(ratio.bar(label));
      }
    }
    return bars.isEmpty()
        ? Optional.empty()
        : Optional.of(
            new Section(
                "What do the chunk cache and the direct shuffle add?",
                List.of("This shows one tokenizer for each input, and every clear loss."),
                bars.size() < 2 ? null : Chart.bars("times as fast with it", bars),
                grid,
                List.of()));
  }

  /**
   * A section for each pair of sizes, the largest first. Rates from different pairs cannot be
   * compared.
   */
  static List<Section> steadyRates(RunView view) {
    Map<String, Map<String, SteadyState>> bySizes = new LinkedHashMap<>();
    Map<String, Row> larger = new HashMap<>();
    for (Row row :
        view.rows().stream()
            .sorted(Comparator.comparingLong(each -> -each.variant().bytes()))
            .toList()) {
      Variant small = row.variant();
      Row large = larger.put(small.dataset() + "/" + small.setup(), row);
      if (large != null) {
        bySizes
            .computeIfAbsent(
                small.input() + " to " + large.variant().size(), sizes -> new LinkedHashMap<>())
            .put(small.setup(), SteadyState.between(row, large));
      }
    }
    return bySizes.entrySet().stream()
        .flatMap(group -> steadyRates(group.getKey(), group.getValue()).stream())
        .toList();
  }

  private static Optional<Section> steadyRates(String sizes, Map<String, SteadyState> rows) {
    Grid grid = Grid.of("row", "steady MB/s", "times the first rate", "fixed (s)");
    List<Point> bars = new ArrayList<>();
    rows.forEach(
        (setup, steady) -> {
          Estimate rate = steady.mbPerSecond();
          if (!Double.isNaN(rate.value())) {
            bars.add(Point.bar("", setup, rate));
          }
          double ratio = bars.isEmpty() ? Double.NaN : rate.value() / bars.get(0).y().value();
          grid.add(setup, rate, Figures.of(ratio), Figures.of(steady.fixedSeconds()));
        });
    return bars.isEmpty()
        ? Optional.empty()
        : Optional.of(
            new Section(
                "Steady rates from " + sizes,
                List.of("These leave out start-up, and hold only between these two sizes."),
                bars.size() < 2 ? null : Chart.bars("steady MB/s", bars),
                grid,
                List.of()));
  }
}
