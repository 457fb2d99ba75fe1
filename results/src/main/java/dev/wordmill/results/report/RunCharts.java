package dev.wordmill.results.report;

import dev.wordmill.results.Metric;
import dev.wordmill.results.Row;
import dev.wordmill.results.Variant;
import dev.wordmill.results.page.Chart;
import dev.wordmill.results.page.Chart.Kind;
import dev.wordmill.results.page.Chart.Point;
import dev.wordmill.results.page.Section;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The charts of a run. Each holds one input size, and one with nothing to compare is left out. */
final class RunCharts {
  private static final String BASELINE = "baseline";

  private final RunView view;
  private final String main;

  /** In the order of their modes, which is that of a chart's series. */
  private final List<Row> rows;

  RunCharts(RunView view) {
    this.view = view;
    main = view.mainInput();
    rows =
        view.rows().stream().sorted(Comparator.comparing(Row::variant, Variant.BY_MODE)).toList();
  }

  /** The throughput of each tokenizer in each mode, on the main input. */
  List<Section> throughput() {
    return bars(
            "Throughput on " + main,
            Metric.THROUGHPUT,
            v -> v.byWordmill() && v.input().equals(main) && v.tuning().isEmpty(),
            Variant::tokenizer)
        .toList();
  }

  List<Section> others() {
    List<Section> sections = new ArrayList<>(vocabulary().toList());
    List<String> sizes =
        rows.stream()
            .map(Row::variant)
            .sorted(Comparator.comparingLong(v -> -v.bytes()))
            .map(Variant::size)
            .distinct()
            .toList();
    Set<String> asked =
        rows.stream()
            .map(Row::variant)
            .filter(v -> !v.byWordmill())
            .map(view.run()::question)
            .collect(Collectors.toSet());
    for (String size : sizes) {
      bars(
              "Against the baselines at " + size,
              Metric.THROUGHPUT,
              v ->
                  v.size().equals(size)
                      && asked.contains(view.run().question(v))
                      && v.tuning().isEmpty(),
              v -> v.dataset() + ": " + v.setup())
          .forEach(sections::add);
    }
    Function<Variant, String> label = v -> v.dataset() + ": " + v.tokenizer() + v.tuning();
    for (String size : sizes) {
      bars(
              "Other jobs at " + size,
              Metric.THROUGHPUT,
              v ->
                  v.byWordmill()
                      && v.size().equals(size)
                      && !(v.input().equals(main) && v.tuning().isEmpty()),
              label)
          .forEach(sections::add);
    }
    bars(
            "Shuffle bytes on " + main,
            Metric.SHUFFLE_BYTES,
            v -> v.byWordmill() && v.input().equals(main),
            label)
        .forEach(sections::add);
    Stream.concat(phases(), micro()).forEach(sections::add);
    return sections;
  }

  private static Stream<Section> section(String title, String text, Chart chart) {
    return chart.points().size() < 2 ? Stream.empty() : Stream.of(Section.of(title, text, chart));
  }

  /** The series are the modes, so that each has its colour on every chart. */
  private Stream<Section> bars(
      String title, Metric metric, Predicate<Variant> wanted, Function<Variant, String> label) {
    List<Point> points =
        rows.stream()
            .filter(row -> wanted.test(row.variant()) && row.has(metric))
            .map(
                row ->
                    Point.bar(
                        row.variant().byWordmill() ? row.variant().mode() : BASELINE,
                        label.apply(row.variant()),
                        row.estimate(metric).map(metric::shown)))
            .toList();
    return section(
        title,
        "Medians of whole processes, with 95% intervals.",
        Chart.bars(metric.heading(), points));
  }

  private Stream<Section> phases() {
    List<Point> points = new ArrayList<>();
    for (Metric phase : List.of(Metric.MAP, Metric.SHUFFLE, Metric.REDUCE)) {
      view.rows().stream()
          .filter(row -> row.has(phase) && row.variant().input().equals(main))
          .forEach(
              row ->
                  points.add(Point.bar(phase.label(), row.variant().setup(), row.estimate(phase))));
    }
    return section(
        "Phase times on " + main,
        "Medians. Start-up is in none of them.",
        new Chart(Kind.STACKED, "", "seconds", false, points));
  }

  private Stream<Section> vocabulary() {
    CombinerFindings findings = new CombinerFindings(view.untuned());
    List<Gain> sweep =
        Stream.of(Variant.HADOOP, Variant.IN_MAPPER)
            .flatMap(combiner -> findings.sweep(combiner).stream())
            .toList();
    List<Point> points =
        sweep.stream()
            .filter(
                gain ->
                    gain.distinctWords() > 0
                        && gain.variant().bytes() == sweep.get(0).variant().bytes())
            .map(
                gain ->
                    new Point(
                        gain.variant().mode(),
                        gain.combinesNothing()
                                && gain.variant().combiner().equals(Variant.IN_MAPPER)
                            ? "nothing combined"
                            : "",
                        gain.distinctWords(),
                        gain.speedUp()))
            .toList();
    return section(
        "Combiners against vocabulary"
            + (sweep.isEmpty() ? "" : " at " + sweep.get(0).variant().size()),
        "At 1, a combiner buys nothing. Where nothing is combined, a difference is not the combiner's: an in-mapper table hands Hadoop's sort its words in order.",
        new Chart(Kind.LINES, "distinct words", "times as fast as none", true, points));
  }

  private Stream<Section> micro() {
    List<Point> points =
        view.run().micro().stream()
            .map(
                row ->
                    Point.bar(row.language(), row.benchmark() + " " + row.subject(), row.speed()))
            .toList();
    return section(
        "Tokenizers and the table alone", "One thread, after warm-up.", Chart.bars("MB/s", points));
  }
}
