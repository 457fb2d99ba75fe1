package dev.wordmill.results.report;

import dev.wordmill.results.Figures;
import dev.wordmill.results.Metric;
import dev.wordmill.results.MicroResult;
import dev.wordmill.results.Results;
import dev.wordmill.results.Row;
import dev.wordmill.results.page.Chart;
import dev.wordmill.results.page.Chart.Point;
import dev.wordmill.results.page.Grid;
import dev.wordmill.results.page.Page;
import dev.wordmill.results.page.Section;
import dev.wordmill.results.stats.Comparison;
import dev.wordmill.results.stats.Estimate;
import dev.wordmill.results.stats.Warnings;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Several runs of a suite by commit, with a mark wherever a row differs from the run before. */
public final class SeriesPage {
  private static final String COMMIT_TIME = "commit time";

  private final List<Results> runs;

  /** For each run, the changes since the one before, by their row. */
  private final List<Map<String, Comparison.Change>> changes = new ArrayList<>();

  private final List<String> findings = new ArrayList<>();
  private final List<String> doubts = new ArrayList<>();
  private final List<String> notes = new ArrayList<>();

  private SeriesPage(List<Results> runs, boolean dated) {
    this.runs = runs;
    if (!dated) {
      notes.add("The runs are in the order given, as one does not record its commit's time.");
    }
    for (int i = 0; i < runs.size(); i++) {
      for (String warning : Warnings.ofMachine(runs.get(i))) {
        doubts.add("Run " + name(i) + ": " + warning);
      }
    }
    changes.add(Map.of());
    for (int i = 1; i < runs.size(); i++) {
      compare(i);
    }
  }

  /** The runs go in the order of their commits' times, or as given if one does not say. */
  public static Page of(List<Results> given) {
    boolean dated = given.stream().allMatch(run -> commitTime(run).matches("\\d{4}-.*Z"));
    return new SeriesPage(
            dated
                ? given.stream().sorted(Comparator.comparing(SeriesPage::commitTime)).toList()
                : given,
            dated)
        .page();
  }

  private static String commitTime(Results run) {
    return run.environment().facts().getOrDefault(COMMIT_TIME, "");
  }

  private String name(int run) {
    return (run + 1) + ": " + runs.get(run).environment().commit();
  }

  private void compare(int run) {
    Comparison comparison;
    try {
      comparison = Comparison.of(runs.get(run - 1), runs.get(run), Comparison.USUAL_THRESHOLD);
    } catch (IllegalArgumentException unrelated) {
      changes.add(Map.of());
      doubts.add(
          "Run " + name(run) + " has no row in common with the run before, and was not judged.");
      return;
    }
    String at = "At run " + name(run) + ", ";
    changes.add(
        comparison.rows().stream()
            .filter(Comparison.Change::isChange)
            .collect(
                Collectors.toMap(Comparison.Change::name, row -> row, (a, b) -> a, TreeMap::new)));
    changes
        .get(run)
        .values()
        .forEach(
            row ->
                findings.add(
                    "%s%s became %s: %s times the time before."
                        .formatted(at, row.name(), row.verdict().word(), row.ratio())));
    comparison.problems().forEach(problem -> findings.add(at + problem));
    comparison.environment().stream()
        .filter(line -> !line.matches("(commit|build|wordmill)\\b.*"))
        .forEach(line -> notes.add(at + "this changed too: " + line));
    if (comparison.passed() && comparison.unjudged() > 0) {
      doubts.add("Run " + name(run) + ": " + comparison.conclusion());
    }
  }

  private Page page() {
    // By input and row, the time in each run that has it.
    Map<String, Map<String, Map<Integer, Estimate>>> times = new LinkedHashMap<>();
    for (int i = 0; i < runs.size(); i++) {
      for (Row row : runs.get(i).rows()) {
        cell(times, row.variant().input(), row.variant().toString())
            .put(i, row.estimate(Metric.WALL));
      }
      for (MicroResult row : runs.get(i).micro()) {
        cell(times, "JMH, for a GB of " + row.language(), row.label())
            .put(i, Estimate.median(row.mbPerSecond().stream().mapToDouble(speed -> 1e3 / speed)));
      }
    }
    List<Section> sections = new ArrayList<>();
    List<String> names = IntStream.range(0, runs.size()).mapToObj(this::name).toList();
    Grid grid = Grid.of("row", names.stream());
    times.forEach(
        (input, rows) -> {
          List<Point> points = new ArrayList<>();
          rows.forEach(
              (row, byRun) -> {
                byRun.forEach(
                    (run, time) ->
                        points.add(
                            new Point(row.replace(input + ": ", ""), mark(run, row), run, time)));
                grid.add(
                    row,
                    IntStream.range(0, runs.size())
                        .mapToObj(run -> shown(byRun.get(run), mark(run, row))));
              });
          sections.add(
              Section.of(
                  input,
                  "Median times, with 95% intervals.",
                  new Chart(Chart.Kind.LINES, "run and commit", "seconds", false, names, points)));
        });
    sections.add(
        Section.of(
            "Times",
            "Median seconds. A row is marked by the rules of 'wordmill compare', against the run before.",
            grid));
    if (!notes.isEmpty()) {
      sections.add(Section.of("Notes", notes));
    }
    return new Page(
        "Wordmill benchmark: " + runs.get(0).name() + " over " + runs.size() + " runs",
        Stream.concat(
                findings.isEmpty()
                    ? Stream.of("No row was found to differ from the run before it.")
                    : findings.stream(),
                doubts.stream())
            .toList(),
        sections);
  }

  private static Map<Integer, Estimate> cell(
      Map<String, Map<String, Map<Integer, Estimate>>> times, String input, String row) {
    return times
        .computeIfAbsent(input, key -> new LinkedHashMap<>())
        .computeIfAbsent(row, key -> new TreeMap<>());
  }

  private static String shown(@Nullable Estimate time, String mark) {
    return time == null ? "-" : (Figures.of(time.value()) + " " + mark).strip();
  }

  private String mark(int run, String row) {
    Comparison.Change change = changes.get(run).get(row);
    return change == null ? "" : change.verdict().word();
  }
}
