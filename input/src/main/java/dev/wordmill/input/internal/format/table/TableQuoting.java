package dev.wordmill.input.internal.format.table;

import dev.wordmill.input.InputException;
import dev.wordmill.input.Quoting;
import dev.wordmill.text.Message;
import java.io.IOException;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Works out a table's quoting, if the user has not named it. Rows with no quote read the same in
 * any but a dump's, so it is chosen at the first row that has one: it is the quoting that the rows
 * from there on break least often. Later rows that speak against it are refused.
 */
final class TableQuoting {
  /** So many rows that only a writer with quoting would write settle that there is some. */
  private static final int ENOUGH_PROOFS = 3;

  private final byte separator;
  private final int width;
  private final DumpSigns dumpSigns;
  private final Supplier<String> place;

  /** Tables with tabs or bars often have no quoting. Those with commas always have. */
  private final boolean mayHaveNone;

  private @Nullable Quoting chosen;
  private int proofs;

  TableQuoting(TableHeader header, DumpSigns dumpSigns, Supplier<String> place) {
    separator = header.separator();
    width = header.names().size();
    mayHaveNone = separator == '\t' || separator == '|';
    this.dumpSigns = dumpSigns;
    this.place = place;
  }

  /** Chooses the quoting if the current row has the first quote, and reads that row again. */
  void chooseAtFirstQuote(TableRows table) throws IOException {
    if (chosen == null && table.cells().hasQuote()) {
      chosen = choose(table);
      dumpSigns.ruleOut(table, TableRows.SAMPLE_ROWS);
      table.use(separator, chosen);
      table.parse();
    }
  }

  /** Whether a whole row plainly neither shows the quoting nor speaks against it. */
  boolean isUntouchedBy(TableRows row) {
    Cells cells = row.cells();
    return !dumpSigns.mayShow(row)
        && (!cells.hasQuote()
            || (chosen != null
                && !cells.hasBareQuote()
                && !cells.hasEscapedQuote()
                && (proofs >= ENOUGH_PROOFS || (row.lines() == 1 && !cells.hasEscapes()))));
  }

  /**
   * What is wrong with the quotes of the current, sound row; or null.
   *
   * @throws InputException if the row can be read in two ways
   */
  @Nullable String problem(TableRows row) throws IOException {
    Cells cells = row.cells();
    Quoting quoting = cells.quoting();
    refuseDump(dumpSigns.rival(row), chosen == null && mayHaveNone ? Quoting.NONE : quoting);
    if (!cells.hasQuote()) {
      return null;
    } else if (isInDoubt(row) || hasDoubtfulEscape(row)) {
      refuseIfDump(row);
      throw twoReadings("its quotes may enclose a cell, or be only text", quoting, Quoting.NONE);
    }
    return hasStrayQuote(cells, quoting)
        ? "has a quote inside a cell that is not quoted, in a table that seems to have quoting"
        : null;
  }

  /** Names the quoting to give, if the current row is bad only as the table is a dump. */
  void refuseIfDump(TableRows row) throws IOException {
    refuseDump(dumpSigns.explanation(row), Quoting.NONE);
  }

  private void refuseDump(@Nullable Quoting dump, Quoting otherwise) throws InputException {
    if (dump != null) {
      throw twoReadings(
          "it may have the escapes or NULLs of a dump from MySQL or PostgreSQL, or only text",
          dump,
          otherwise);
    }
  }

  private InputException twoReadings(String doubt, Quoting one, Quoting other) {
    return new InputException(
        Message.of(
            place.get(), ": ", doubt, "; give ", Message.option("quote", one), " or ", other),
        null);
  }

  private Quoting choose(TableRows table) throws IOException {
    Quoting best = Quoting.DOUBLE;
    int fewest = breaks(table, best);
    for (Quoting other : alternatives(table.cells())) {
      int breaks = fewest == 0 ? 0 : breaks(table, other);
      if (breaks < fewest) {
        best = other;
        fewest = breaks;
      }
    }
    return best;
  }

  /** Of two that fit as well, the first wins. Outside quotes, {@code \"} is likelier to be text. */
  private List<Quoting> alternatives(Cells row) {
    if (!mayHaveNone) {
      return List.of(Quoting.BACKSLASH);
    }
    return row.hasEscapedQuote()
        ? List.of(Quoting.NONE, Quoting.BACKSLASH)
        : List.of(Quoting.BACKSLASH, Quoting.NONE);
  }

  private int breaks(TableRows table, Quoting quoting) throws IOException {
    TableRows row = table.ahead(separator, quoting);
    Cells cells = row.cells();
    int breaks = 0;
    while (row.next()) {
      boolean looksQuoted =
          quoting == Quoting.NONE && IntStream.range(0, cells.size()).anyMatch(cells::isInQuotes);
      breaks +=
          !row.isSound()
                  || cells.size() != width
                  || looksQuoted
                  || hasStrayQuote(cells, quoting)
                  || (quoting != Quoting.NONE && cells.hasBareQuote())
              ? 1
              : 0;
    }
    return breaks;
  }

  /** Whether this sound row might be unquoted text, and the rows so far leave that open. */
  private boolean isInDoubt(TableRows row) {
    if (proofs >= ENOUGH_PROOFS) {
      return false;
    }
    boolean inDoubt = readsWellUnquoted(row);
    proofs += !inDoubt && (row.cells().hasEscapes() || row.lines() > 1) ? 1 : 0;
    return inDoubt;
  }

  /**
   * Whether the row has a {@code \"} outside quotes. That is text, unless a cell of several lines
   * shows the table to have quoting.
   */
  private boolean hasDoubtfulEscape(TableRows row) throws IOException {
    if (!mayHaveNone || chosen != Quoting.BACKSLASH || !row.cells().hasEscapedQuote()) {
      return false;
    }
    for (TableRows sample = row.ahead(); proofs == 0 && sample.next(); ) {
      proofs += sample.lines() > 1 ? 1 : 0;
    }
    return proofs == 0;
  }

  /** Whether the row has a quote that a writer with this quoting would not have left as it is. */
  private boolean hasStrayQuote(Cells row, Quoting quoting) {
    return quoting != Quoting.NONE
        && ((mayHaveNone && row.hasBareQuote())
            || (quoting == Quoting.DOUBLE && row.hasEscapedQuote()));
  }

  /**
   * Whether the row is short or has several lines, and each would be a whole row with no quoting.
   */
  private boolean readsWellUnquoted(TableRows row) {
    return mayHaveNone
        && (row.lines() > 1 || row.cells().size() < width)
        && row.written()
            .lines()
            .allMatch(
                line ->
                    line.isEmpty()
                        || line.chars().filter(c -> c == separator).count() == width - 1);
  }
}
