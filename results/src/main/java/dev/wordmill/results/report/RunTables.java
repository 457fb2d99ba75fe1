package dev.wordmill.results.report;

import static java.util.stream.Collectors.joining;

import dev.wordmill.results.Figures;
import dev.wordmill.results.Metric;
import dev.wordmill.results.MicroResult;
import dev.wordmill.results.Results;
import dev.wordmill.results.Row;
import dev.wordmill.results.Variant;
import dev.wordmill.results.page.Grid;
import dev.wordmill.results.stats.SteadyState;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** The tables of a run. */
public final class RunTables {
  private static final List<Metric> DETAILS =
      List.of(
          Metric.THROUGHPUT_PER_CORE,
          Metric.CPU,
          Metric.PEAK_MEMORY,
          Metric.GC,
          Metric.SHUFFLE_BYTES,
          Metric.DISTINCT_WORDS,
          Metric.OTHER_CORES);

  private RunTables() {}

  /** The table for a terminal: every row with its ratio, or every JMH benchmark. */
  public static Grid summary(Results run) {
    RunView view = new RunView(run);
    return run.micro().isEmpty() ? ratios(view, view.rows(), Variant::toString, false) : micro(run);
  }

  /** Each row against its input's reference, and if asked the part that the ratio comes from. */
  static Grid ratios(
      RunView view, List<Row> rows, Function<Variant, String> label, boolean withCause) {
    Map<String, Function<Row, Object>> columns = new LinkedHashMap<>();
    columns.put(
        "times as fast",
        row -> row.equals(view.reference(row)) ? "1 (reference)" : view.ratio(row).speedUp());
    columns.put("wall (s)", row -> row.estimate(Metric.WALL));
    columns.put("MB/s", row -> Figures.of(row.median(Metric.THROUGHPUT)));
    if (withCause) {
      columns.put("mostly from", row -> Breakdown.causeCell(view.ratio(row)));
    }
    if (rows.stream().anyMatch(row -> row.variant().byOwnProgram())) {
      columns.put(
          "counts equal",
          row -> row.variant().byOwnProgram() ? OtherPrograms.countsEqual(view.run(), row) : "-");
    }
    Grid grid = Grid.of("row", columns.keySet().stream());
    for (Row row : rows) {
      grid.add(
          label.apply(row.variant()) + (SteadyState.isMostlyStartUp(row, view.rows()) ? "*" : ""),
          columns.values().stream().map(column -> column.apply(row)));
    }
    return grid;
  }

  /** The other metrics of each variant. */
  static Grid details(List<Row> all) {
    Grid grid = Grid.of("row", DETAILS.stream().map(Metric::heading));
    for (Row row : all) {
      grid.add(
          row.variant(),
          DETAILS.stream().map(metric -> Figures.of(metric.shown(row.median(metric)))));
    }
    return grid;
  }

  /** The values that each property had in Wordmill's jobs and in the baselines'. */
  static Grid settings(Results run) {
    Grid grid = Grid.of("property", "Wordmill", "tuned baselines");
    for (String key :
        run.trials().stream()
            .flatMap(trial -> trial.settings().keySet().stream())
            .distinct()
            .sorted()
            .toList()) {
      grid.add(key, values(run, key, true), values(run, key, false));
    }
    return grid;
  }

  /** Wordmill's own classes are shown by their simple names, as their packages vary by release. */
  private static String values(Results run, String key, boolean ours) {
    String values =
        run.trials().stream()
            .filter(trial -> trial.variant().byWordmill() == ours && !trial.settings().isEmpty())
            .map(
                trial ->
                    trial
                        .settings()
                        .getOrDefault(key, "default")
                        .replaceFirst("^dev\\.wordmill\\..*\\.", ""))
            .distinct()
            .sorted(Comparator.comparingInt(String::length).thenComparing(value -> value))
            .collect(joining(", "));
    return values.isEmpty() ? "-" : values;
  }

  /** A line for each JMH benchmark, against the first of its kind and language. */
  static Grid micro(Results run) {
    Grid grid = Grid.of("benchmark", "MB/s", "times as fast", "bytes allocated a word");
    Map<String, MicroResult> references = new HashMap<>();
    for (MicroResult row : run.micro()) {
      MicroResult reference = references.putIfAbsent(row.benchmark() + "/" + row.language(), row);
      grid.add(
          row.label(),
          row.speed(),
          reference == null
              ? "1 (reference)"
              : Figures.of(row.speed().value() / reference.speed().value()),
          Figures.of(row.bytesPerWord()));
    }
    return grid;
  }

  static Grid environment(Results run) {
    Grid grid = Grid.of("fact", "value");
    run.environment().all().forEach((name, value) -> grid.add(name, fact(value)));
    return grid;
  }

  /** For an Arm processor, release 0.1.0 stored a raw line of /proc/cpuinfo. */
  static String fact(String stored) {
    return stored.replaceFirst("^CPU part : .*", "an Arm processor");
  }
}
