package dev.wordmill.results.page;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.github.mustachejava.DefaultMustacheFactory;
import dev.wordmill.results.Documents;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.io.StringWriter;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** A report: its findings in sentences, and then its sections. All text is escaped on output. */
public record Page(String title, List<String> findings, List<Section> sections) {
  private static final String CHART_LIBRARY =
      "/META-INF/resources/webjars/echarts/5.3.1/dist/echarts.min.js";

  /** Self-contained HTML, with the chart library inlined so that it needs no network. */
  String html() throws IOException {
    List<Chart> charts = sections.stream().map(Section::chart).filter(Objects::nonNull).toList();
    Map<String, String> assets =
        Map.of(
            "style", resource("page.css"),
            "library", resource(CHART_LIBRARY),
            "script", resource("charts.js"),
            "charts", Documents.toTree(charts).toString());
    StringWriter out = new StringWriter();
    new DefaultMustacheFactory()
        .compile(new StringReader(resource("page.mustache")), "page")
        .execute(out, new Object[] {assets, this});
    return out.toString();
  }

  /** Markdown, which leaves out the charts. */
  public String markdown() {
    StringBuilder out = new StringBuilder("# " + escape(title) + "\n\n");
    findings.forEach(finding -> out.append("- ").append(escape(finding)).append('\n'));
    for (Section section : sections) {
      Grid grid = section.grid();
      if (section.chart() == null) {
        out.append("\n## ").append(escape(section.title())).append('\n');
        section.text().forEach(text -> out.append('\n').append(escape(text)).append('\n'));
      }
      if (grid != null) {
        out.append(table(grid));
      }
      section.cuts().forEach(line -> out.append(table(Section.Cut.grid(line))));
    }
    return out.toString();
  }

  private static String table(Grid grid) {
    return "\n"
        + line(grid.header())
        + "|---".repeat(grid.header().size())
        + "|\n"
        + grid.rows().stream().map(Page::line).collect(joining());
  }

  private static String line(List<String> cells) {
    return cells.stream().map(Page::escape).collect(joining(" | ", "| ", " |\n"));
  }

  private static String escape(String text) {
    return text.replaceAll("[\\\\`*_\\[\\]|#~$]", "\\\\$0")
        .replace("&", "&amp;")
        .replace("<", "&lt;")
        .replaceAll("\\R", " ");
  }

  private static String resource(String name) throws IOException {
    try (InputStream in = requireNonNull(Page.class.getResourceAsStream(name), name)) {
      return new String(in.readAllBytes(), UTF_8);
    }
  }
}
