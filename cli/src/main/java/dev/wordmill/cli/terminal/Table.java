package dev.wordmill.cli.terminal;

import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.lang.UProperty;
import dev.wordmill.results.page.Grid;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A table for the terminal. Wide characters take two columns, and numbers align on the right. */
public final class Table {
  private static final Pattern NUMBER = Pattern.compile("(?:[-+]?\\d.*|-)?");

  private static final int TERMINAL_WIDTH = 100;
  private static final int MIN_FIRST_COLUMN = 24;
  private static final String INDENT = "  ";

  private final List<List<String>> rows = new ArrayList<>();

  public Table(String... header) {
    row((Object[]) header);
  }

  public static Table of(Grid grid) {
    Table table = new Table(grid.header().toArray(String[]::new));
    grid.rows().forEach(row -> table.row(row.toArray()));
    return table;
  }

  public Table row(Object... cells) {
    rows.add(Arrays.stream(cells).map(cell -> printable(String.valueOf(cell))).toList());
    return this;
  }

  /** Escapes control characters, so that users' text cannot send escape sequences to a terminal. */
  public static String printable(String text) {
    StringBuilder out = new StringBuilder();
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      out.append(Character.isISOControl(c) ? "\\x%02x".formatted((int) c) : c);
    }
    return out.toString();
  }

  /** The columns that the text takes in a terminal. */
  static int width(String text) {
    return text.codePoints().map(Table::width).sum();
  }

  private static int width(int c) {
    if (c < 0x300) {
      return 1;
    }
    int type = Character.getType(c);
    if (type == Character.NON_SPACING_MARK || type == Character.FORMAT) {
      return 0;
    }
    int width = UCharacter.getIntPropertyValue(c, UProperty.EAST_ASIAN_WIDTH);
    return width == UCharacter.EastAsianWidth.WIDE || width == UCharacter.EastAsianWidth.FULLWIDTH
        ? 2
        : 1;
  }

  /** This table with its first column wrapped at spaces, if that makes it fit a terminal. */
  public Table fitted() {
    int others =
        IntStream.range(1, rows.get(0).size())
            .map(i -> 2 + column(i).stream().mapToInt(Table::width).max().orElse(0))
            .sum();
    int room = Math.max(MIN_FIRST_COLUMN, TERMINAL_WIDTH - others);
    Table fitted = new Table(rows.get(0).toArray(String[]::new));
    for (List<String> row : rows.subList(1, rows.size())) {
      List<String> lines = wrap(row.get(0), room);
      fitted.row(Stream.concat(Stream.of(lines.get(0)), row.stream().skip(1)).toArray());
      lines.stream().skip(1).forEach(fitted::row);
    }
    return fitted;
  }

  private static List<String> wrap(String text, int room) {
    List<String> lines = new ArrayList<>();
    String rest = text;
    while (width(rest) > room) {
      int end = rest.length();
      while (width(rest.substring(0, end)) > room) {
        end = rest.offsetByCodePoints(end, -1);
      }
      int space = rest.lastIndexOf(' ', end);
      end = space > INDENT.length() ? space : end;
      lines.add(rest.substring(0, end));
      rest = INDENT + rest.substring(end).stripLeading();
    }
    lines.add(rest);
    return lines;
  }

  /** The lines, each with its line feed. */
  @Override
  public String toString() {
    List<StringBuilder> lines = rows.stream().map(row -> new StringBuilder()).toList();
    for (int column = 0; column < rows.get(0).size(); column++) {
      List<String> cells = column(column);
      int width = cells.stream().mapToInt(Table::width).max().orElse(0);
      boolean numeric = cells.stream().skip(1).allMatch(NUMBER.asMatchPredicate());
      for (int i = 0; i < cells.size(); i++) {
        String gap = " ".repeat(width - width(cells.get(i)));
        lines.get(i).append(numeric ? gap + cells.get(i) : cells.get(i) + gap).append("  ");
      }
    }
    StringBuilder out = new StringBuilder();
    lines.forEach(line -> out.append(line.toString().stripTrailing()).append('\n'));
    return out.toString();
  }

  private List<String> column(int index) {
    return rows.stream().map(row -> index < row.size() ? row.get(index) : "").toList();
  }
}
