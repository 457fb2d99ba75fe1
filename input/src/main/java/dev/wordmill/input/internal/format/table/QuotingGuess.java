package dev.wordmill.input.internal.format.table;

import dev.wordmill.input.InputException;
import dev.wordmill.input.Quoting;
import dev.wordmill.text.Message;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Guesses a table's quoting, if the user has not named it. Only a dump reads a row with no quote
 * differently, so the guess waits for the first row that has one. It is the quoting that fits most
 * rows from there on. A later row that contradicts it is refused.
 */
final class QuotingGuess {
  /**
   * After this many rows that only a writer with quoting would write, the table surely has quoting.
   */
  private static final int ENOUGH_PROOFS = 3;

  private final Table table;
  private final TableRows rows;
  private final Cells cells;
  private final byte separator;
  private final int width;
  private final DumpSigns dumpSigns;

  /** Tables with tabs or bars often have no quoting. Those with commas always have. */
  private final boolean mayHaveNone;

  private @Nullable Quoting chosen;
  private int proofs;

  QuotingGuess(Table table) {
    this.table = table;
    rows = table.rows;
    cells = rows.cells();
    separator = table.header.separator();
    width = table.width;
    mayHaveNone = separator == '\t' || separator == '|';
    dumpSigns = new DumpSigns(table);
  }

  /** Chooses the quoting if the current row has the first quote, and reads that row again. */
  void chooseAtFirstQuote() throws IOException {
    if (chosen == null && cells.hasQuote()) {
      chosen = choose();
      dumpSigns.ruleOut(TableRows.SAMPLE_ROWS);
      rows.use(separator, chosen);
      rows.parse();
    }
  }

  /**
   * The quick test: whether the current row, which is full, is no evidence for or against the
   * quoting.
   */
  boolean isOrdinaryRow() {
    return !dumpSigns.mayDiffer()
        && (!cells.hasQuote()
            || (chosen != null
                && !cells.hasBareQuote()
                && !cells.hasEscapedQuote()
                && (proofs >= ENOUGH_PROOFS || (rows.lines() == 1 && !cells.hasEscapes()))));
  }

  /**
   * What is wrong with the quotes of the current, well-formed row; or null.
   *
   * @throws InputException if the row can be read in two ways
   */
  @Nullable String problem() throws IOException {
    Quoting quoting = cells.quoting();
    refuseDump(dumpSigns.dumpThatDiffers(), chosen == null && mayHaveNone ? Quoting.NONE : quoting);
    if (!cells.hasQuote()) {
      return null;
    } else if (isInDoubt() || hasDoubtfulEscape()) {
      refuseIfDump();
      throw twoReadings("its quotes may enclose a cell, or be only text", quoting, Quoting.NONE);
    }
    return hasStrayQuote(cells, quoting)
        ? "has a quote inside a cell that is not quoted, in a table that seems to have quoting"
        : null;
  }

  /** Names the quoting to give, if the current row is bad only as the table is a dump. */
  void refuseIfDump() throws IOException {
    refuseDump(dumpSigns.dumpThatExplains(), Quoting.NONE);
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
            table.where(), ": ", doubt, "; give ", Message.option("quote", one), " or ", other),
        null);
  }

  private Quoting choose() throws IOException {
    Quoting best = Quoting.DOUBLE;
    int fewest = misfits(best);
    for (Quoting other : alternatives()) {
      int misfits = fewest == 0 ? 0 : misfits(other);
      if (misfits < fewest) {
        best = other;
        fewest = misfits;
      }
    }
    return best;
  }

  /** Of two that fit as well, the first wins. Outside quotes, {@code \"} is likelier to be text. */
  private List<Quoting> alternatives() {
    if (!mayHaveNone) {
      return List.of(Quoting.BACKSLASH);
    }
    return cells.hasEscapedQuote()
        ? List.of(Quoting.NONE, Quoting.BACKSLASH)
        : List.of(Quoting.BACKSLASH, Quoting.NONE);
  }

  /** How many of the rows ahead a writer with this quoting would not have written. */
  private int misfits(Quoting quoting) throws IOException {
    int misfits = 0;
    for (TableRows row = rows.lookAhead(separator, quoting); row.next(); ) {
      misfits += row.isWellFormed() && fits(row.cells(), quoting) ? 0 : 1;
    }
    return misfits;
  }

  private boolean fits(Cells row, Quoting quoting) {
    return row.size() == width
        && (quoting == Quoting.NONE
            ? IntStream.range(0, width).noneMatch(row::isInQuotes)
            : !row.hasBareQuote() && !hasStrayQuote(row, quoting));
  }

  /** Whether this well-formed row might be unquoted text, and the rows so far leave that open. */
  private boolean isInDoubt() {
    if (proofs >= ENOUGH_PROOFS) {
      return false;
    }
    boolean inDoubt = readsWellUnquoted();
    proofs += !inDoubt && (cells.hasEscapes() || rows.lines() > 1) ? 1 : 0;
    return inDoubt;
  }

  /**
   * Whether the row has a {@code \"} outside quotes. That is text, unless a cell of several lines
   * shows the table to have quoting.
   */
  private boolean hasDoubtfulEscape() throws IOException {
    if (!mayHaveNone || chosen != Quoting.BACKSLASH || !cells.hasEscapedQuote()) {
      return false;
    }
    TableRows sample = rows.lookAhead();
    if (proofs == 0 && sample.anyMatch(next -> next.lines() > 1)) {
      proofs++;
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
  private boolean readsWellUnquoted() {
    return mayHaveNone
        && (rows.lines() > 1 || cells.size() < width)
        && rows.written()
            .lines()
            .allMatch(
                line ->
                    line.isEmpty()
                        || line.chars().filter(c -> c == separator).count() == width - 1);
  }
}
