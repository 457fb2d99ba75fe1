package dev.wordmill.input;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How to read files.
 *
 * @param encoding the charset of files that have no BOM
 * @param fields the fields to read; with none, a file that has no fields is read whole
 * @param by the field, or the {@code NAME=value} folder, that names each record's group
 * @param byFile whether each file is a group
 * @param separator a table's separator: an ASCII character, {@code tab}, or an escape such as
 *     {@code \001}; null to take it from the header
 * @param quote a table's quoting, or null to take it from the first rows that have a quote
 * @param headerRow the line of a table's header, from 1, or 0 to find it
 * @param lenient whether to go on past damage and report it
 */
public record InputOptions(
    Charset encoding,
    List<String> fields,
    @Nullable String by,
    boolean byFile,
    @Nullable String separator,
    @Nullable Quoting quote,
    int headerRow,
    boolean lenient) {
  public static final InputOptions DEFAULT =
      new InputOptions(StandardCharsets.UTF_8, List.of(), null, false, null, null, 0, false);

  public InputOptions {
    fields = List.copyOf(new LinkedHashSet<>(fields));
    if (by != null && byFile) {
      throw new IllegalArgumentException("group by a field or by file, not by both");
    }
    if (separator != null) {
      separator =
          separator.equalsIgnoreCase("tab")
              ? "\t"
              : separator.matches("\\\\(t|[0-7]{1,3})") ? separator.translateEscapes() : separator;
      if (!separator.matches("[\\x01-\\x7F&&[^\"\\\\\\r\\n]]")) {
        throw new IllegalArgumentException(
            "a separator is 'tab' or one ASCII character, but no quote, backslash or line end");
      }
    }
  }

  /** Whether words are counted for each group. */
  public boolean isGrouped() {
    return by != null || byFile;
  }

  public InputOptions withEncoding(Charset encoding) {
    return new InputOptions(encoding, fields, by, byFile, separator, quote, headerRow, lenient);
  }

  /** With this field alone, or with none. */
  public InputOptions withField(@Nullable String field) {
    return withFields(field == null ? List.of() : List.of(field));
  }

  public InputOptions withFields(List<String> fields) {
    return new InputOptions(encoding, fields, by, byFile, separator, quote, headerRow, lenient);
  }

  public InputOptions withBy(@Nullable String by) {
    return new InputOptions(encoding, fields, by, byFile, separator, quote, headerRow, lenient);
  }

  public InputOptions withByFile(boolean byFile) {
    return new InputOptions(encoding, fields, by, byFile, separator, quote, headerRow, lenient);
  }

  public InputOptions withSeparator(@Nullable String separator) {
    return new InputOptions(encoding, fields, by, byFile, separator, quote, headerRow, lenient);
  }

  public InputOptions withQuote(@Nullable Quoting quote) {
    return new InputOptions(encoding, fields, by, byFile, separator, quote, headerRow, lenient);
  }

  public InputOptions withHeaderRow(int headerRow) {
    return new InputOptions(encoding, fields, by, byFile, separator, quote, headerRow, lenient);
  }

  public InputOptions withLenient(boolean lenient) {
    return new InputOptions(encoding, fields, by, byFile, separator, quote, headerRow, lenient);
  }

  /**
   * The charset of this name.
   *
   * @throws IllegalArgumentException with a message for users
   */
  public static Charset charset(String name) {
    try {
      return Charset.forName(name.strip());
    } catch (IllegalArgumentException e) {
      throw new IllegalArgumentException(
          "there is no charset '%s'; name one such as UTF-16LE, windows-1252, Shift_JIS or GB18030"
              .formatted(name),
          e);
    }
  }
}
