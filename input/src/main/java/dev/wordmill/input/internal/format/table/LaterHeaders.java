package dev.wordmill.input.internal.format.table;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordmill.text.Utf8;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Finds the headers further down a file of tables that were joined end to end. One cell that equals
 * a column's name is only text; it takes a second sign to make its row a header.
 */
final class LaterHeaders {
  enum Verdict {
    DATA,
    SAME_HEADER,
    OTHER_HEADER,
    /** Another header, unless the user says that the table has only one. */
    LIKELY_HEADER
  }

  private static final String BOM = "\uFEFF";
  private static final byte[] BOM_BYTES = BOM.getBytes(UTF_8);
  private static final Pattern SEPARATOR = Pattern.compile("[" + TableHeader.SEPARATORS + "]");
  private static final Pattern NAME = Pattern.compile("\\S{0,64}+(?: \\S{1,64}+){0,3}+");
  private static final Pattern DIGIT = Pattern.compile("\\d");

  /** So many short rows of one width are no accident. */
  private static final int ROWS_OF_A_TABLE = 3;

  private static final int USUAL_NAME_BYTES = 64;

  private final int width;
  private final List<String> names;
  private final Columns columns;
  private final ColumnShapes above;

  /** The hashes of the names, so that hardly any cell of data is made a string. */
  private final boolean[] nameHashes = new boolean[1 << 14];

  /** A row whose field has more bytes than this is not searched for names. */
  private final int longestName;

  /** The columns in which a name has turned out to be data. */
  private final BitSet withNamesAsData = new BitSet();

  /** A column that has had only numbers, under a name that starts with no digit; or -1. */
  private int numbers = -1;

  LaterHeaders(TableHeader header, Columns columns, ColumnShapes above) {
    width = header.names().size();
    names = plain(header.names());
    this.columns = columns;
    this.above = above;
    int longest = USUAL_NAME_BYTES;
    for (String name : header.names()) {
      for (String form : List.of(name, name.strip(), '"' + name + '"', ' ' + name)) {
        byte[] utf8 = form.getBytes(UTF_8);
        nameHashes[hash(utf8, 0, utf8.length)] |= !name.isBlank();
        longest = Math.max(longest, utf8.length);
      }
    }
    longestName = longest;
  }

  /** Adds a row of data to the shapes of the rows above. */
  void learn(Cells row) {
    above.add(row);
    numbers = 0;
    while (numbers < names.size()
        && (above.get(numbers) != Shape.NUMBER || DIGIT.matcher(names.get(numbers)).lookingAt())) {
      numbers++;
    }
    numbers = numbers < names.size() ? numbers : -1;
  }

  /** Judges the current row, which is sound. */
  Verdict judge(TableRows table) throws IOException {
    Cells row = table.cells();
    if (!mayBeHeader(row)) {
      return Verdict.DATA;
    }
    Verdict verdict = row.size() == 1 ? judgeLine(row) : judgeCells(table);
    if (verdict == Verdict.DATA && row.size() >= names.size()) {
      // What was a false alarm once is not examined in every row.
      learn(row);
      List<String> cells = plain(row.strings());
      IntStream.range(0, cells.size())
          .filter(at -> isName(cells.get(at)))
          .forEach(withNamesAsData::set);
    }
    return verdict;
  }

  /** The quick test, which nearly every row of data fails. */
  boolean mayBeHeader(Cells row) throws IOException {
    if (row.size() == 1) {
      return width > 1 || startsWithBom(row) || isList(row);
    } else if (numbers >= row.size()) {
      return startsWithBom(row) || (isShort(row, columns.fields()[0]) && isShort(row, 0));
    } else if (numbers >= 0) {
      int first = row.start(numbers) + (row.isInQuotes(numbers) ? 1 : 0);
      if (first < row.end(numbers) && Shape.isDigit(row.text()[first])) {
        return false;
      } else if (Shape.of(row, numbers).compareTo(Shape.NUMBER) > 0) {
        return true;
      }
    }
    return startsWithBom(row) || (isShort(row, columns.fields()[0]) && hasName(row));
  }

  private boolean isShort(Cells row, int cell) {
    return cell >= row.size() || row.end(cell) - row.start(cell) <= longestName;
  }

  /** Whether the row has a name where none has been data yet, or seems to have several. */
  private boolean hasName(Cells row) throws IOException {
    int known = 0;
    for (int cell = 0; cell < row.size(); cell++) {
      if (nameHashes[hash(row.text(), row.start(cell), row.end(cell))]
          && (withNamesAsData.get(cell) ? ++known > 1 : isName(plain(row.string(cell))))) {
        return true;
      }
    }
    return false;
  }

  /** Of the length and two bytes, whatever their case. */
  private static int hash(byte[] text, int start, int end) {
    int length = end - start;
    return length == 0
        ? 0
        : (length & 0x3F) << 8 | (text[start + length / 2] & 0xF) << 4 | (text[end - 1] & 0xF);
  }

  private static boolean startsWithBom(Cells row) {
    int from = row.start(0);
    return from < row.end(0)
        && row.text()[from] == BOM_BYTES[0]
        && Arrays.equals(row.text(), from, from + BOM_BYTES.length, BOM_BYTES, 0, BOM_BYTES.length);
  }

  /** Whether a row's only cell is short, and has a comma, semicolon or tab but no space. */
  private boolean isList(Cells row) {
    byte[] text = row.text();
    int end = row.end(0);
    // The search may run on to the line end, which is quicker than stopping short of it.
    return isShort(row, 0)
        && Utf8.nextMark(text, row.start(0), text.length, ',', ';') < end
        && Shape.of(row, 0) == Shape.WORD;
  }

  /** A line with one cell may be the header of a table with one column, or another separator. */
  private Verdict judgeLine(Cells row) throws IOException {
    List<String> cells = plain(List.of(SEPARATOR.split(row.string(0))));
    if (width == 1 && cells.equals(names)) {
      return startsWithBom(row) ? Verdict.SAME_HEADER : Verdict.DATA;
    }
    boolean hasMovedField =
        IntStream.of(columns.fields())
            .anyMatch(at -> cells.contains(names.get(at)) && (at > 0 || cells.size() > 1));
    return hasMovedField && areNames(cells) && areShort(cells)
        ? Verdict.LIKELY_HEADER
        : Verdict.DATA;
  }

  private Verdict judgeCells(TableRows table) throws IOException {
    Cells row = table.cells();
    List<String> cells = plain(row.strings());
    if (cells.equals(names)) {
      return Verdict.SAME_HEADER;
    } else if (!areNames(cells)) {
      return Verdict.DATA;
    }
    long shared = cells.stream().filter(this::isName).count();
    boolean isOutOfPlace = startsWithBom(row) || hasWordAmongNumbers(cells);
    if (shared > 1 && (isOutOfPlace || shared == names.size())) {
      return Verdict.OTHER_HEADER;
    }
    long fresh =
        IntStream.range(0, cells.size())
            .filter(at -> isName(cells.get(at)) && !withNamesAsData.get(at))
            .count();
    boolean mayHaveMoved =
        (fresh > 0 || hasWordAmongNumbers(cells)) && cells.size() >= names.size();
    boolean likely =
        (shared > 0 && isOutOfPlace)
            || (areShort(cells)
                && (fresh > 1
                    || (mayHaveMoved && fieldMoves(table))
                    || headsNumbers(cells, table)));
    return likely ? Verdict.LIKELY_HEADER : Verdict.DATA;
  }

  /** Whether the cells are all different, and none is a number that the header does not have. */
  private boolean areNames(List<String> cells) {
    List<String> filled = cells.stream().filter(cell -> !cell.isEmpty()).toList();
    return Set.copyOf(filled).size() == filled.size()
        && IntStream.range(0, Math.min(width, cells.size()))
            .noneMatch(at -> above.get(at) == Shape.NUMBER && isNewNumber(cells.get(at)));
  }

  private boolean isName(String cell) {
    return !cell.isEmpty() && names.contains(cell);
  }

  private boolean isNewNumber(String cell) {
    return Shape.of(cell) == Shape.NUMBER && !names.contains(cell);
  }

  private boolean areShort(List<String> cells) {
    return cells.stream().allMatch(cell -> NAME.matcher(cell).matches() && !isNewNumber(cell));
  }

  private boolean hasWordAmongNumbers(List<String> cells) {
    return IntStream.range(0, Math.min(width, cells.size()))
        .anyMatch(
            at ->
                above.get(at) == Shape.NUMBER
                    && Shape.of(cells.get(at)) != Shape.BLANK
                    && cells.get(at).chars().noneMatch(Character::isDigit));
  }

  /**
   * Whether the row has only words, and these stand over numbers as a header's do: in two columns
   * of numbers, or in one, if the rows below are as narrow as it is.
   */
  private boolean headsNumbers(List<String> cells, TableRows table) throws IOException {
    if (cells.size() < 2
        || cells.stream()
            .anyMatch(cell -> Shape.of(cell) == Shape.BLANK || DIGIT.matcher(cell).find())) {
      return false;
    } else if (cells.size() >= width) {
      return IntStream.range(0, width).filter(at -> above.get(at) == Shape.NUMBER).count() > 1;
    }
    TableRows row = table.ahead();
    row.next();
    ColumnShapes below = new ColumnShapes(cells.size());
    for (int i = 0; i < ROWS_OF_A_TABLE; i++) {
      if (!row.next() || row.cells().size() != cells.size()) {
        return false;
      }
      below.add(row.cells());
    }
    return IntStream.range(0, cells.size()).anyMatch(at -> below.get(at) == Shape.NUMBER);
  }

  /** Whether, in the rows below, a field's column has lost its shape to another column. */
  private boolean fieldMoves(TableRows table) throws IOException {
    TableRows sample = table.ahead();
    sample.next();
    ColumnShapes below = ColumnShapes.of(sample, width);
    for (int field : columns.fields()) {
      Shape shape = above.get(field);
      if (below.get(field) != shape
          && shape != Shape.BLANK
          && IntStream.range(0, width)
              .anyMatch(at -> above.get(at) != shape && below.get(at) == shape)) {
        return true;
      }
    }
    return false;
  }

  /** A cell as names are compared. */
  private static String plain(String cell) {
    return cell.replace(BOM, "").replace("\"", "").strip().toLowerCase(Locale.ROOT);
  }

  /** The plain cells up to the last that is not blank. */
  private static List<String> plain(List<String> cells) {
    List<String> plain = new ArrayList<>();
    for (String cell : cells) {
      plain.add(plain(cell));
    }
    while (!plain.isEmpty() && plain.get(plain.size() - 1).isEmpty()) {
      plain.remove(plain.size() - 1);
    }
    return plain;
  }
}
