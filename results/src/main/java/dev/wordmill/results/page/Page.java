package dev.wordmill.results.page;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A report: its findings in sentences, and then its sections. All text is escaped on output.
 *
 * @param question what the findings answer; it may be empty
 * @param alerts reasons to doubt the findings, which come before them
 * @param figure the chart that stands beside the findings
 * @param appendix sections that are folded until the reader opens them
 */
public record Page(
    String title,
    String question,
    List<String> alerts,
    List<String> findings,
    @Nullable Section figure,
    List<Section> sections,
    List<Section> appendix) {

  public Page(String title, List<String> findings, List<Section> sections) {
    this(title, "", List.of(), findings, null, sections, List.of());
  }

  /** Markdown that needs no other file, and so leaves out the charts. */
  public String markdown() {
    return Markdown.of(this, Map.of());
  }

  List<Chart> charts() {
    return Stream.of(Stream.ofNullable(figure), sections.stream(), appendix.stream())
        .flatMap(some -> some)
        .flatMap(section -> Stream.ofNullable(section.chart()))
        .toList();
  }
}
