package dev.wordmill.results.report;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.wordmill.results.Figures;
import dev.wordmill.results.Metric;
import dev.wordmill.results.Results;
import dev.wordmill.results.Row;
import dev.wordmill.results.page.Chart;
import dev.wordmill.results.page.Chart.Point;
import dev.wordmill.results.page.Grid;
import dev.wordmill.results.page.Section;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;

/** Wordmill's fastest row against each baseline and each of a user's own programs. */
final class OtherPrograms {
  private final RunView view;
  private final List<Ratio> ratios;

  OtherPrograms(RunView view) {
    this.view = view;
    ratios =
        view.rows().stream()
            .filter(other -> !other.variant().byWordmill())
            .flatMap(other -> rival(other).map(ours -> Ratio.of(ours, other)).stream())
            .toList();
  }

  /**
   * The fastest row with the same counts. An own program that has none meets the fastest of all.
   */
  private Optional<Row> rival(Row other) {
    List<Row> ours = RunView.ours(view.beside(other));
    return RunView.fastest(ours.stream().filter(row -> row.digest().equals(other.digest())))
        .or(
            () ->
                other.variant().byOwnProgram() ? RunView.fastest(ours.stream()) : Optional.empty());
  }

  /** Each program's ratios, from Wordmill's worst. The program with the worst of all is first. */
  List<List<Ratio>> byProgram(boolean own) {
    return List.copyOf(
        ratios.stream()
            .filter(ratio -> ratio.reference().variant().byOwnProgram() == own)
            .sorted(Comparator.comparingDouble(Ratio::value))
            .collect(
                groupingBy(
                    ratio -> ratio.reference().variant().program(), LinkedHashMap::new, toList()))
            .values());
  }

  /** The tokenizers whose counts a row's equal, or {@code none}, or {@code unchecked}. */
  static String countsEqual(Results run, Row row) {
    if (!row.isChecked()) {
      return "unchecked";
    }
    List<String> tokenizers = run.tokenizersMatching(row);
    return tokenizers.isEmpty() ? "none" : String.join(", ", tokenizers);
  }

  Optional<Section> section() {
    if (ratios.isEmpty()) {
      return Optional.empty();
    }
    Grid grid = Grid.of("program", "wall (s)", "Wordmill is times as fast", "Wordmill's row");
    List<Point> bars = new ArrayList<>();
    for (Ratio ratio : ratios) {
      Row other = ratio.reference();
      String label =
          other.variant()
              + (ratio.row().digest().equals(other.digest())
                  ? ""
                  : other.isChecked() ? " (other counts)" : " (unchecked)");
      grid.add(
          label, Figures.of(other.median(Metric.WALL)), ratio.speedUp(), ratio.variant().setup());
      bars.add(ratio.bar(label));
    }
    return Optional.of(
        new Section(
            "How does Wordmill compare with other programs?",
            List.of(
                "Each program meets Wordmill's fastest row with the same counts, or its fastest of all if none has them. Below 1, Wordmill loses."),
            bars.size() < 2 ? null : Chart.bars("Wordmill is this many times as fast", bars),
            grid,
            List.of()));
  }
}
