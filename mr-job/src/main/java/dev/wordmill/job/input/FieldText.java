package dev.wordmill.job.input;

import java.io.IOException;
import java.io.Reader;
import java.util.Collection;
import java.util.stream.Collectors;

/** One field's text from each record of a file, each on lines of its own. */
abstract class FieldText extends Reader {
  private static final int NAMES_SHOWN = 40;

  private final StringBuilder text = new StringBuilder();
  private int at;

  /** Appends the field of the next record, if there is one. */
  abstract boolean appendNext(StringBuilder text) throws IOException;

  static InputException noSuchField(String input, String field, Collection<String> names) {
    return new InputException(
        "there is no field '%s' in %s; give --field one of: %s"
            .formatted(
                field, input, names.stream().limit(NAMES_SHOWN).collect(Collectors.joining(", "))));
  }

  @Override
  public final int read(char[] buffer, int offset, int length) throws IOException {
    if (at == text.length()) {
      text.setLength(0);
      at = 0;
      while (text.length() < length && appendNext(text)) {
        text.append('\n');
      }
    }
    int count = Math.min(length, text.length() - at);
    text.getChars(at, at + count, buffer, offset);
    at += count;
    return count == 0 && length > 0 ? -1 : count;
  }

  @Override
  public final void close() {}
}
