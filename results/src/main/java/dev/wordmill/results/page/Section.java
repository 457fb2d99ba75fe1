package dev.wordmill.results.page;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A part of a page: a heading, some sentences, and then a chart, a table or cut lines.
 *
 * @param links a relative, percent-encoded address for each cell of the table that is a link
 */
public record Section(
    String title,
    List<String> text,
    @Nullable Chart chart,
    @Nullable Grid grid,
    List<List<Cut>> cuts,
    Map<String, String> links) {

  public Section(
      String title,
      List<String> text,
      @Nullable Chart chart,
      @Nullable Grid grid,
      List<List<Cut>> cuts) {
    this(title, text, chart, grid, cuts, Map.of());
  }

  /** How one tokenizer splits a line into words. */
  public record Cut(String name, List<Word> words) {
    /** Several tokenizers' words for one line as a table, for output that has no colour. */
    public static Grid grid(List<Cut> line) {
      Grid grid = Grid.of("tokenizer", "cut");
      line.forEach(
          cut -> grid.add(cut.name, cut.words.stream().map(Word::text).collect(joining("|"))));
      return grid;
    }
  }

  /** A word, and whether the other tokenizers split that text differently. */
  public record Word(String text, boolean disputed) {}

  public static Section of(String title, List<String> text) {
    return new Section(title, text, null, null, List.of());
  }

  public static Section of(String title, String text, Chart chart) {
    return new Section(title, List.of(text), chart, null, List.of());
  }

  public static Section of(String title, String text, Chart chart, Grid grid) {
    return new Section(title, List.of(text), chart, grid, List.of());
  }

  public static Section of(String title, String text, Grid grid) {
    return new Section(title, List.of(text), null, grid, List.of());
  }
}
