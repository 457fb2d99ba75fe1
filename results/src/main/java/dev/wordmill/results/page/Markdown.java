package dev.wordmill.results.page;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A page as Markdown. */
final class Markdown {
  private final StringBuilder out = new StringBuilder();
  private final Map<Chart, String> chartFiles;

  private Markdown(Map<Chart, String> chartFiles) {
    this.chartFiles = chartFiles;
  }

  /** Shows the charts that have a file, and leaves out the others. */
  static String of(Page page, Map<Chart, String> chartFiles) {
    return new Markdown(chartFiles).page(page);
  }

  private String page(Page page) {
    out.append("# ").append(escape(page.title())).append('\n');
    if (!page.question().isBlank()) {
      paragraph("**" + escape(page.question().strip()) + "**");
    }
    page.alerts().forEach(alert -> paragraph("> **Warning:** " + escape(alert)));
    out.append('\n');
    page.findings().forEach(finding -> out.append("- ").append(escape(finding)).append('\n'));
    Stream.concat(Stream.ofNullable(page.figure()), page.sections().stream())
        .filter(this::hasContent)
        .forEach(
            section -> {
              paragraph("## " + escape(section.title()));
              body(section);
            });
    for (Section section : page.appendix()) {
      paragraph("<details><summary>" + Svg.escape(section.title()) + "</summary>");
      body(section);
      paragraph("</details>");
    }
    return out.toString();
  }

  private boolean hasContent(Section section) {
    Chart chart = section.chart();
    return chart == null || chartFiles.containsKey(chart) || section.grid() != null;
  }

  private void body(Section section) {
    section.text().forEach(text -> paragraph(escape(text)));
    Chart chart = section.chart();
    if (chart != null && chartFiles.containsKey(chart)) {
      paragraph("![" + escape(section.title()) + "](" + chartFiles.get(chart) + ")");
    }
    Grid grid = section.grid();
    if (grid != null) {
      table(grid, section.links());
    }
    section.cuts().forEach(line -> table(Section.Cut.grid(line), Map.of()));
  }

  private void paragraph(String text) {
    out.append('\n').append(text).append('\n');
  }

  private void table(Grid grid, Map<String, String> links) {
    out.append('\n').append(line(grid.header(), Map.of()));
    out.append("|---".repeat(grid.header().size())).append("|\n");
    grid.rows().forEach(row -> out.append(line(row, links)));
  }

  private static String line(List<String> cells, Map<String, String> links) {
    return cells.stream()
        .map(
            cell ->
                links.containsKey(cell)
                    ? "[" + escape(cell) + "](<" + links.get(cell) + ">)"
                    : escape(cell))
        .collect(joining(" | ", "| ", " |\n"));
  }

  private static String escape(String text) {
    return text.replaceAll("[\\\\`*_\\[\\]|#~$]", "\\\\$0")
        .replace("&", "&amp;")
        .replace("<", "&lt;")
        .replaceAll("\\R", " ");
  }
}
