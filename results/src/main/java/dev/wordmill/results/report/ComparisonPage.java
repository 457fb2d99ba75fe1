package dev.wordmill.results.report;

import dev.wordmill.results.Figures;
import dev.wordmill.results.page.Grid;
import dev.wordmill.results.page.Page;
import dev.wordmill.results.page.Section;
import dev.wordmill.results.stats.Comparison;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A comparison as a page, short enough for a comment on a pull request. */
public final class ComparisonPage {
  private ComparisonPage() {}

  /** The conclusion comes first, then the rows that changed, and then all the rows. */
  public static Page of(Comparison comparison) {
    List<String> findings = new ArrayList<>(List.of(comparison.conclusion()));
    findings.addAll(comparison.problems());
    findings.addAll(comparison.warnings());

    for (Comparison.Change row : comparison.rows()) {
      if (row.isChange()) {
        findings.add(
            "%s is %s: it takes %s times the baseline's time."
                .formatted(row.name(), row.verdict().word(), row.ratio()));
      }
    }
    String method =
        "A row is slower or faster if its interval leaves out 1, and it is past the threshold of %s%%. It is the same if its whole interval lies within the threshold, and else inconclusive. The intervals hold together at 95%%."
            .formatted(Figures.of(comparison.thresholdPercent()));
    List<Section> sections = new ArrayList<>(List.of(Section.of("Rows", method, rows(comparison))));
    if (!notes(comparison).isEmpty()) {
      sections.add(Section.of("Differences", notes(comparison)));
    }
    return new Page("Wordmill benchmark comparison", findings, sections);
  }

  public static Grid rows(Comparison comparison) {
    Grid grid = Grid.of("row", "time, candidate / baseline", "verdict");
    comparison.rows().forEach(row -> grid.add(row.name(), row.ratio(), row.verdict().word()));
    return grid;
  }

  /** How the two runs differ, but for their times. */
  public static List<String> notes(Comparison comparison) {
    return Stream.concat(
            comparison.unmatched().stream().map(row -> "Only one run has " + row),
            comparison.environment().stream().map(line -> "The runs differ in " + line))
        .toList();
  }
}
