package dev.wordmill.results.page;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.github.mustachejava.DefaultMustacheFactory;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A page as one HTML file, with no script and nothing to fetch. */
final class Html {
  private Html() {}

  static String of(Page page) throws IOException {
    Map<String, Object> scope =
        Map.of(
            "style", resource("page.css"),
            "lead", views(Stream.ofNullable(page.figure()).toList()),
            "open", views(page.sections()),
            "folded", views(page.appendix()));
    StringWriter out = new StringWriter();
    new DefaultMustacheFactory("dev/wordmill/results/page")
        .compile("page.mustache")
        .execute(out, new Object[] {page, scope});
    return out.toString();
  }

  /** Each section, with the cells of its table paired with their links. */
  private static List<Map<String, Object>> views(List<Section> sections) {
    return sections.stream()
        .map(section -> Map.<String, Object>of("section", section, "lines", lines(section)))
        .toList();
  }

  private static List<List<Map<String, String>>> lines(Section section) {
    return Stream.ofNullable(section.grid())
        .flatMap(grid -> grid.rows().stream())
        .map(
            row ->
                row.stream()
                    .map(
                        cell ->
                            Map.of("cell", cell, "href", section.links().getOrDefault(cell, "")))
                    .toList())
        .toList();
  }

  private static String resource(String name) throws IOException {
    try (InputStream in = requireNonNull(Html.class.getResourceAsStream(name), name)) {
      return new String(in.readAllBytes(), UTF_8);
    }
  }
}
