package dev.wordmill.tokenizers.internal;

import java.util.HexFormat;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The spelling of a byte that a term cannot show, as in {@code <0x0A>}. */
public final class ByteNames {
  private static final Pattern NAME = Pattern.compile("<0x[0-9A-F]{2}>");

  private ByteNames() {}

  public static String of(int b) {
    return "<0x" + HexFormat.of().withUpperCase().toHexDigits((byte) b) + ">";
  }

  /** A quick test for whether a term may contain a byte name. It has false positives. */
  public static boolean mayBeIn(byte[] utf8, int start, int end) {
    for (int i = start; i < end - 1; i++) {
      if (utf8[i] == '<' && utf8[i + 1] == '0') {
        return true;
      }
    }
    return false;
  }

  /** Applies a change, such as lower-casing, to the term's text but not to its byte names. */
  public static String changeAround(String term, UnaryOperator<String> change) {
    StringBuilder changed = new StringBuilder();
    Matcher name = NAME.matcher(term);
    int from = 0;
    for (; name.find(); from = name.end()) {
      changed.append(change.apply(term.substring(from, name.start()))).append(name.group());
    }
    return changed.append(change.apply(term.substring(from))).toString();
  }
}
