package dev.wordmill.results.report;

import static java.util.stream.Collectors.joining;

import dev.wordmill.results.Figures;
import dev.wordmill.results.Metric;
import dev.wordmill.results.Results;
import dev.wordmill.results.Row;
import dev.wordmill.results.Variant;
import dev.wordmill.results.page.Grid;
import dev.wordmill.results.stats.SteadyState;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The tables of a run. */
public final class RunTables {
  private static final List<Metric> DETAILS =
      List.of(
          Metric.THROUGHPUT_PER_CORE,
          Metric.CPU,
          Metric.PEAK_MEMORY,
          Metric.GC,
          Metric.MAP,
          Metric.SHUFFLE,
          Metric.REDUCE,
          Metric.DISTINCT_WORDS,
          Metric.OTHER_CORES);

  private RunTables() {}

  /** A line for each tokenizer and a column for each mode, on the main input. */
  static Grid modes(RunView view) {
    List<Row> rows =
        view.untuned().stream()
            .filter(
                row -> row.variant().byWordmill() && row.variant().input().equals(view.mainInput()))
            .toList();
    List<String> modes =
        rows.stream()
            .map(Row::variant)
            .sorted(Variant.BY_MODE)
            .map(Variant::mode)
            .distinct()
            .toList();
    Grid grid = Grid.of("tokenizer", modes.stream());
    for (String tokenizer :
        rows.stream().map(row -> row.variant().tokenizer()).distinct().toList()) {
      Map<String, String> cells = new HashMap<>();
      rows.stream()
          .filter(row -> row.variant().tokenizer().equals(tokenizer))
          .forEach(
              row ->
                  cells.put(
                      row.variant().mode(),
                      Figures.of(row.median(Metric.THROUGHPUT)) + startUpMark(row, view.rows())));
      grid.add(tokenizer, modes.stream().map(mode -> cells.getOrDefault(mode, "-")));
    }
    return grid;
  }

  private static String startUpMark(Row row, List<Row> all) {
    return SteadyState.isMostlyStartUp(row, all) ? "*" : "";
  }

  /** A line for each variant. */
  public static Grid jobs(Results run) {
    Grid grid =
        Grid.of("input and program", "wall (s)", "MB/s", "steady MB/s", "fixed (s)", "shuffle MB");
    List<Row> all = run.rows();
    for (Row row : all) {
      SteadyState steady = SteadyState.of(row, all);
      grid.add(
          row.variant() + startUpMark(row, all),
          row.estimate(Metric.WALL),
          Figures.of(row.median(Metric.THROUGHPUT)),
          Figures.of(steady.mbPerSecond().value()),
          Figures.of(steady.fixedSeconds()),
          Figures.of(Metric.SHUFFLE_BYTES.shown(row.median(Metric.SHUFFLE_BYTES))));
    }
    return grid;
  }

  /** The other metrics of each variant. */
  static Grid details(List<Row> all) {
    Grid grid =
        Grid.of(
            "input and program",
            Stream.concat(Stream.of("steady MB/s"), DETAILS.stream().map(Metric::heading)));
    for (Row row : all) {
      grid.add(
          row.variant(),
          Stream.concat(
              Stream.of(SteadyState.of(row, all).mbPerSecond()),
              DETAILS.stream().map(metric -> Figures.of(metric.shown(row.median(metric))))));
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

  /** A line for each JMH benchmark. */
  public static Grid micro(Results run) {
    Grid grid = Grid.of("benchmark", "MB/s", "bytes allocated a word");
    run.micro().forEach(row -> grid.add(row.label(), row.speed(), Figures.of(row.bytesPerWord())));
    return grid;
  }

  static Grid environment(Results run) {
    Grid grid = Grid.of("fact", "value");
    // For an Arm processor, release 0.1.0 stored a raw line of /proc/cpuinfo.
    run.environment()
        .all()
        .forEach(
            (fact, value) ->
                grid.add(fact, value.replaceFirst("^CPU part : .*", "an Arm processor")));
    return grid;
  }
}
