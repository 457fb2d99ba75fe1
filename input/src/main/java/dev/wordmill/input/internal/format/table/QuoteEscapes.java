package dev.wordmill.input.internal.format.table;

import dev.wordmill.text.Utf8;
import java.io.IOException;

/** The escapes of CSV: a quote or a backslash that stands before a quote, or before itself. */
final class QuoteEscapes {
  private QuoteEscapes() {}

  static boolean isEscape(byte[] text, int at, int end, int escape) {
    return text[at] == escape && at + 1 < end && (text[at + 1] == '"' || text[at + 1] == escape);
  }

  /** Passes on the parts of a cell's text between its escapes. */
  static void unescape(byte[] text, int start, int end, int escape, Cells.Parts parts)
      throws IOException {
    boolean isDoubled = escape == '"' || !hasLoneBackslash(text, start, end);
    int from = start;
    for (int at = Utf8.nextMark(text, from, end, escape, escape);
        at < end;
        at = Utf8.nextMark(text, at + 1, end, escape, escape)) {
      if (isEscape(text, at, end, escape) && (isDoubled || text[at + 1] == '"')) {
        parts.accept(text, from, at);
        from = ++at;
      }
    }
    parts.accept(text, from, end);
  }

  /** R never doubles a backslash, and Spark does so only inside quotes. A single one shows that. */
  private static boolean hasLoneBackslash(byte[] text, int start, int end) {
    int at = DumpSyntax.nextBackslash(text, start, end);
    while (at < end && isEscape(text, at, end, '\\')) {
      at = DumpSyntax.nextBackslash(text, at + 2, end);
    }
    return at < end;
  }
}
