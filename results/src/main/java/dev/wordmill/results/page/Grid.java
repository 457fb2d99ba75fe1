package dev.wordmill.results.page;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A table of text, for a page or a terminal. */
public record Grid(List<String> header, List<List<String>> rows) {
  public static Grid of(String... header) {
    return new Grid(List.of(header), new ArrayList<>());
  }

  /** A grid whose first column has this heading, followed by {@code columns}. */
  public static Grid of(String names, Stream<?> columns) {
    return new Grid(line(names, columns), new ArrayList<>());
  }

  public void add(Object name, Stream<?> cells) {
    rows.add(line(name, cells));
  }

  public void add(Object... cells) {
    rows.add(Stream.of(cells).map(String::valueOf).toList());
  }

  private static List<String> line(Object first, Stream<?> others) {
    return Stream.concat(Stream.of(first), others).map(String::valueOf).toList();
  }

  /**
   * Guards against CSV formula injection. A spreadsheet runs a cell that starts like a formula,
   * even a quoted one, unless an apostrophe comes first.
   */
  public static String inert(String cell) {
    return !cell.isEmpty() && "=+-@\t\r".indexOf(cell.charAt(0)) >= 0 ? "'" + cell : cell;
  }
}
