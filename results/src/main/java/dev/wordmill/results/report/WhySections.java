package dev.wordmill.results.report;

import dev.wordmill.results.CpuProfile;
import dev.wordmill.results.Figures;
import dev.wordmill.results.Metric;
import dev.wordmill.results.Results;
import dev.wordmill.results.Row;
import dev.wordmill.results.Variant;
import dev.wordmill.results.page.Chart;
import dev.wordmill.results.page.Chart.Kind;
import dev.wordmill.results.page.Chart.Point;
import dev.wordmill.results.page.Grid;
import dev.wordmill.results.page.Section;
import dev.wordmill.results.stats.Estimate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Where each row's time goes: its parts, its memory and its profile. */
final class WhySections {
  private static final int TOP_FRAMES = 3;

  private WhySections() {}

  /** The parts of these rows as stacked bars, with a sentence on each of these ratios. */
  static Optional<Section> chart(
      String title, List<Row> rows, Function<Variant, String> label, List<Ratio> explained) {
    List<Point> points = new ArrayList<>();
    for (Row row : rows) {
      Breakdown.of(row)
          .seconds()
          .forEach(
              (part, seconds) ->
                  points.add(Point.bar(part, label.apply(row.variant()), Estimate.of(seconds))));
    }
    if (points.isEmpty()) {
      return Optional.empty();
    }
    List<String> text = new ArrayList<>();
    explained.forEach(ratio -> explanation(ratio).ifPresent(text::add));
    text.add(
        "The parts are those of each row's median trial."
            + (parts(rows).contains(Metric.MAP.label())
                ? " Start-up is all that is outside the three recorded phases."
                : ""));
    return Optional.of(
        new Section(
            title,
            List.of(String.join(" ", text)),
            new Chart(Kind.STACKED, "", "seconds", false, points),
            table(rows, label),
            List.of()));
  }

  private static Optional<String> explanation(Ratio gain) {
    double change = Math.abs(gain.row().median(Metric.WALL) - gain.reference().median(Metric.WALL));
    return Breakdown.cause(gain)
        .map(
            part ->
                "With %1$s the job takes %2$s %3$s, and \"%4$s\" alone takes %5$s %3$s."
                    .formatted(
                        Combiners.name(gain.variant().combiner()),
                        Figures.time(change),
                        gain.isFaster() ? "less" : "more",
                        part.getKey(),
                        Figures.time(Math.abs(part.getValue()))));
  }

  private static List<String> parts(List<Row> rows) {
    return rows.stream()
        .flatMap(row -> Breakdown.of(row).seconds().keySet().stream())
        .distinct()
        .toList();
  }

  private static Grid table(List<Row> rows, Function<Variant, String> label) {
    List<String> parts = parts(rows);
    Grid grid =
        Grid.of(
            "seconds",
            Stream.of(
                    List.of("wall"),
                    parts,
                    List.of("GC", "spilled records", Metric.PEAK_MEMORY.heading()))
                .flatMap(List::stream));
    for (Row row : rows) {
      Breakdown breakdown = Breakdown.of(row);
      if (breakdown.isKnown()) {
        grid.add(
            label.apply(row.variant()),
            Stream.concat(
                breakdown.cells(parts).stream(),
                Stream.of(
                        row.median(Metric.GC),
                        Combiners.counter(row, "SPILLED_RECORDS"),
                        Metric.PEAK_MEMORY.shown(row.median(Metric.PEAK_MEMORY)))
                    .map(Figures::of)));
      }
    }
    return grid;
  }

  /** The top frames of each profile, linked to its flame graph where that has an address. */
  static Optional<Section> profiles(Results run, Map<String, String> flameGraphs) {
    Grid grid =
        Grid.of(
            "flame graph",
            IntStream.rangeClosed(1, TOP_FRAMES).mapToObj(rank -> "top frame " + rank));
    Map<String, String> links = new HashMap<>();
    for (CpuProfile profile : run.profiles()) {
      Stream<String> frames =
          profile.topFrames().stream()
              .map(frame -> Figures.points(frame.share()) + "% " + frame.name());
      grid.add(
          profile.variant(), Stream.concat(frames, Stream.generate(() -> "-")).limit(TOP_FRAMES));
      Optional.ofNullable(flameGraphs.get(profile.flameGraph()))
          .ifPresent(address -> links.put(profile.variant().toString(), address));
    }
    String text =
        "Each row was run once more under a profiler, apart from its timed trials. A share is of all CPU samples."
            + (links.size() < grid.rows().size()
                ? " A row has no link if its flame graph is missing from the run's folder."
                : "");
    return run.profiles().isEmpty()
        ? Optional.empty()
        : Optional.of(
            new Section("Which code takes the time?", List.of(text), null, grid, List.of(), links));
  }
}
