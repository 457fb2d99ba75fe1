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

  /** This many short rows of one width show a narrower table. */
  private static final int ROWS_OF_A_TABLE = 3;

  private static final int USUAL_NAME_BYTES = 64;

  private final TableRows rows;
  private final Cells row;
  private final int width;
  private final List<String> names;
  private final Columns columns;
  private final ColumnShapes above;

  /** A Bloom filter of the names, with one hash, so that few cells of data become strings. */
  private final boolean[] nameHashes = new boolean[1 << 14];

  /** A row whose field has more bytes than this is not searched for names. */
  private final int longestName;

  /** The columns in which a name has turned out to be data. */
  private final BitSet withNamesAsData = new BitSet();

  /** A column that has had only numbers, under a name that starts with no digit; or -1. */
  private int numberColumn = -1;

  LaterHeaders(Table table) {
    rows = table.rows;
    row = rows.cells();
    width = table.width;
    names = normalized(table.header.names());
    columns = table.columns;
    above = table.shapesAbove;
    int longest = USUAL_NAME_BYTES;
    for (String name : table.header.names()) {
      for (String form : List.of(name, name.strip(), '"' + name + '"', ' ' + name)) {
        byte[] utf8 = form.getBytes(UTF_8);
        nameHashes[hash(utf8, 0, utf8.length)] |= !name.isBlank();
        longest = Math.max(longest, utf8.length);
      }
    }
    longestName = longest;
  }

  /** Adds the current row, which is data, to the shapes of the rows above. */
  void learn() {
    above.add(row);
    numberColumn = 0;
    while (numberColumn < names.size()
        && (above.get(numberColumn) != Shape.NUMBER
            || DIGIT.matcher(names.get(numberColumn)).lookingAt())) {
      numberColumn++;
    }
    numberColumn = numberColumn < names.size() ? numberColumn : -1;
  }

  /** Judges the current row, which is well formed. */
  Verdict judge() throws IOException {
    if (!mayBeHeader()) {
      return Verdict.DATA;
    }
    Verdict verdict = row.size() == 1 ? judgeLine() : judgeCells();
    if (verdict == Verdict.DATA && row.size() >= names.size()) {
      // Remember the false alarm, so that later rows like this one pass the quick test.
      learn();
      List<String> cells = normalized(row.strings());
      IntStream.range(0, cells.size())
          .filter(at -> isName(cells.get(at)))
          .forEach(withNamesAsData::set);
    }
    return verdict;
  }

  /** The quick test, which nearly every row of data fails. */
  boolean mayBeHeader() throws IOException {
    if (row.size() == 1) {
      return width > 1 || startsWithBom() || isList();
    } else if (numberColumn >= row.size()) {
      return startsWithBom() || (isShort(columns.fields()[0]) && isShort(0));
    } else if (numberColumn >= 0) {
      int first = row.start(numberColumn) + (row.isInQuotes(numberColumn) ? 1 : 0);
      if (first < row.end(numberColumn) && Shape.isDigit(row.text()[first])) {
        return false;
      } else if (Shape.of(row, numberColumn).compareTo(Shape.NUMBER) > 0) {
        return true;
      }
    }
    return startsWithBom() || (isShort(columns.fields()[0]) && hasName());
  }

  private boolean isShort(int cell) {
    return cell >= row.size() || row.end(cell) - row.start(cell) <= longestName;
  }

  /** Whether the row has a name where none has been data yet, or seems to have several. */
  private boolean hasName() throws IOException {
    int known = 0;
    for (int cell = 0; cell < row.size(); cell++) {
      if (nameHashes[hash(row.text(), row.start(cell), row.end(cell))]
          && (withNamesAsData.get(cell) ? ++known > 1 : isName(normalized(row.string(cell))))) {
        return true;
      }
    }
    return false;
  }

  /** Hashes the length, the middle byte and the last byte, in a way that ignores letter case. */
  private static int hash(byte[] text, int start, int end) {
    int length = end - start;
    return length == 0
        ? 0
        : (length & 0x3F) << 8 | (text[start + length / 2] & 0xF) << 4 | (text[end - 1] & 0xF);
  }

  private boolean startsWithBom() {
    int from = row.start(0);
    return from < row.end(0)
        && row.text()[from] == BOM_BYTES[0]
        && Arrays.equals(row.text(), from, from + BOM_BYTES.length, BOM_BYTES, 0, BOM_BYTES.length);
  }

  /** Whether a row's only cell is short, and has a comma, semicolon or tab but no space. */
  private boolean isList() {
    byte[] text = row.text();
    int end = row.end(0);
    // The search may run on to the line end, which is quicker than stopping short of it.
    return isShort(0)
        && Utf8.nextMark(text, row.start(0), text.length, ',', ';') < end
        && Shape.of(row, 0) == Shape.WORD;
  }

  /** A line with one cell may be the header of a table with one column, or another separator. */
  private Verdict judgeLine() throws IOException {
    List<String> cells = normalized(List.of(SEPARATOR.split(row.string(0))));
    if (width == 1 && cells.equals(names)) {
      return startsWithBom() ? Verdict.SAME_HEADER : Verdict.DATA;
    }
    boolean hasMovedField =
        IntStream.of(columns.fields())
            .anyMatch(at -> cells.contains(names.get(at)) && (at > 0 || cells.size() > 1));
    return hasMovedField && areNames(cells) && areShort(cells)
        ? Verdict.LIKELY_HEADER
        : Verdict.DATA;
  }

  private Verdict judgeCells() throws IOException {
    List<String> cells = normalized(row.strings());
    if (cells.equals(names)) {
      return Verdict.SAME_HEADER;
    } else if (!areNames(cells)) {
      return Verdict.DATA;
    }
    long knownNames = cells.stream().filter(this::isName).count();
    boolean isOutOfPlace = startsWithBom() || hasWordAmongNumbers(cells);
    if (knownNames > 1 && (isOutOfPlace || knownNames == names.size())) {
      return Verdict.OTHER_HEADER;
    }
    long newNames =
        IntStream.range(0, cells.size())
            .filter(at -> isName(cells.get(at)) && !withNamesAsData.get(at))
            .count();
    boolean mayHaveMoved =
        (newNames > 0 || hasWordAmongNumbers(cells)) && cells.size() >= names.size();
    boolean likely =
        (knownNames > 0 && isOutOfPlace)
            || (areShort(cells)
                && (newNames > 1 || (mayHaveMoved && fieldMoves()) || headsNumbers(cells)));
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
  private boolean headsNumbers(List<String> cells) throws IOException {
    if (cells.size() < 2
        || cells.stream()
            .anyMatch(cell -> Shape.of(cell) == Shape.BLANK || DIGIT.matcher(cell).find())) {
      return false;
    } else if (cells.size() >= width) {
      return IntStream.range(0, width).filter(at -> above.get(at) == Shape.NUMBER).count() > 1;
    }
    TableRows sample = rows.lookAhead();
    sample.next();
    ColumnShapes below = new ColumnShapes(cells.size());
    for (int i = 0; i < ROWS_OF_A_TABLE; i++) {
      if (!sample.next() || sample.cells().size() != cells.size()) {
        return false;
      }
      below.add(sample.cells());
    }
    return IntStream.range(0, cells.size()).anyMatch(at -> below.get(at) == Shape.NUMBER);
  }

  /** Whether, in the rows below, a field's column has lost its shape to another column. */
  private boolean fieldMoves() throws IOException {
    TableRows sample = rows.lookAhead();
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

  /**
   * A cell in the form in which names are compared: in lower case, with no BOM, quotes or spaces
   * around it.
   */
  private static String normalized(String cell) {
    return cell.replace(BOM, "").replace("\"", "").strip().toLowerCase(Locale.ROOT);
  }

  /** The normalized cells up to the last that is not blank. */
  private static List<String> normalized(List<String> cells) {
    List<String> normalized = new ArrayList<>(cells);
    normalized.replaceAll(LaterHeaders::normalized);
    while (!normalized.isEmpty() && normalized.get(normalized.size() - 1).isEmpty()) {
      normalized.remove(normalized.size() - 1);
    }
    return normalized;
  }
}
