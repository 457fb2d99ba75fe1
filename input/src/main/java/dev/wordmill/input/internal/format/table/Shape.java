package dev.wordmill.input.internal.format.table;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Set;

/** What a cell looks like. A column has the last of the shapes that its cells have. */
enum Shape {
  /** Nothing, or a placeholder for a missing value. */
  BLANK,
  /** A number, or a date or time in digits. */
  NUMBER,
  WORD,
  /** Text with a space inside. */
  PROSE;

  private static final Set<String> MISSING =
      Set.of("NA", "N/A", "n/a", "NaN", "nan", "NULL", "null", "None", "-", "?", DumpSyntax.NULL);
  private static final int LONGEST_MISSING = 4;

  static Shape of(String cell) {
    byte[] utf8 = cell.getBytes(UTF_8);
    return of(utf8, 0, utf8.length);
  }

  static Shape of(Cells row, int cell) {
    int quote = row.isInQuotes(cell) ? 1 : 0;
    return of(row.text(), row.start(cell) + quote, row.end(cell) - quote);
  }

  private static Shape of(byte[] text, int start, int end) {
    int from = start;
    int to = end;
    while (from < to && text[from] == ' ') {
      from++;
    }
    while (from < to && text[to - 1] == ' ') {
      to--;
    }
    if (from < to && isNumber(text, from, to)) {
      return NUMBER;
    } else if (from == to
        || (to - from <= LONGEST_MISSING
            && MISSING.contains(new String(text, from, to - from, ISO_8859_1)))) {
      return BLANK;
    }
    while (from < to && text[from] != ' ') {
      from++;
    }
    return from < to ? PROSE : WORD;
  }

  private static boolean isNumber(byte[] text, int from, int to) {
    int first = text[from] == '-' || text[from] == '+' ? from + 1 : from;
    int at = first;
    while (at < to && (isDigit(text[at]) || (at > first && "-+.,:/ TZeE".indexOf(text[at]) >= 0))) {
      at++;
    }
    return at == to && at > first;
  }

  static boolean isDigit(byte b) {
    return b >= '0' && b <= '9';
  }

  /** The shape of a column that has cells of this shape and of another. */
  Shape with(Shape other) {
    return compareTo(other) < 0 ? other : this;
  }
}
