package dev.wordmill.job.input;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.jspecify.annotations.Nullable;

/**
 * How a file's text is stored.
 *
 * @param bom the bytes of its byte-order mark
 */
record Layout(Compression compression, Charset charset, int bom, Format format) {
  /** What the text is. */
  enum Format {
    PLAIN,
    JSON_LINES,
    TABLE
  }

  private static final Set<String> JSON = Set.of("jsonl", "ndjson", "json");
  private static final Set<String> TABLES = Set.of("csv", "tsv", "tab");
  private static final Set<String> CONTAINERS = Set.of("7z", "parquet", "rar", "tar", "tgz", "xz");

  /** How PDF, old Office files and zip start. New Office files and EPUB are zip. */
  private static final Pattern CONTAINER_START =
      Pattern.compile("%PDF-\\d|\\xD0\\xCF\\x11\\xE0|PK\\x03\\x04");

  /** Charsets that have no state, and in which a white-space byte is never part of a character. */
  private static final Pattern CUTTABLE =
      Pattern.compile("UTF-8|US-ASCII|(ISO-8859|windows|EUC|KOI8|Big5|GB|Shift_JIS|TIS).*");

  /** The layout as far as the name tells, which is all that planning has. */
  static Layout byName(InputFile file, InputOptions options) {
    Format format = Format.PLAIN;
    if (options.field() != null) {
      format = JSON.contains(file.extension()) ? Format.JSON_LINES : Format.TABLE;
    }
    return new Layout(Compression.byName(file), options.encoding(), 0, format);
  }

  /** Whether the name says that the file holds records. */
  static boolean hasFields(InputFile file) {
    return JSON.contains(file.extension()) || TABLES.contains(file.extension());
  }

  boolean canCut() {
    return (compression == Compression.NONE || compression == Compression.BZIP2)
        && (charset.equals(UTF_8) || CUTTABLE.matcher(charset.name()).matches())
        && format != Format.TABLE; // A line break may be inside quotes.
  }

  Layout with(Compression compression) {
    return new Layout(compression, charset, bom, format);
  }

  /** This layout, corrected by the first bytes of the file's unpacked text. */
  Layout withHead(byte[] head, InputFile file) throws IOException {
    if (CONTAINERS.contains(file.extension())
        || CONTAINER_START.matcher(new String(head, ISO_8859_1)).lookingAt()) {
      throw new InputException(
          file.name() + " is not plain text; unpack or convert it (gzip, bzip2 and zstd are read)");
    }
    ByteOrderMark mark = head.length > 0 && head[0] <= 0 ? mark(head) : null;
    if (mark == null) {
      refuseUnmarkedUtf16(head, file);
    }
    Charset actual = mark == null ? charset : Charset.forName(mark.getCharsetName());
    int skip = mark == null ? 0 : mark.length();
    boolean json =
        format == Format.TABLE
            && !TABLES.contains(file.extension())
            && new String(head, skip, head.length - skip, actual).matches("(?s)\\s*[{\\[].*");
    return new Layout(compression, actual, skip, json ? Format.JSON_LINES : format);
  }

  private static @Nullable ByteOrderMark mark(byte[] head) throws IOException {
    return BOMInputStream.builder()
        .setInputStream(new ByteArrayInputStream(head))
        .setByteOrderMarks(
            ByteOrderMark.UTF_8,
            ByteOrderMark.UTF_16LE,
            ByteOrderMark.UTF_16BE,
            ByteOrderMark.UTF_32LE,
            ByteOrderMark.UTF_32BE)
        .get()
        .getBOM();
  }

  /** Latin or Cyrillic UTF-16 is valid UTF-8 too, and would be counted as nonsense. */
  private void refuseUnmarkedUtf16(byte[] head, InputFile file) throws InputException {
    int[] small = new int[2];
    for (int i = 0; i < head.length; i++) {
      small[i % 2] += head[i] >= 0 && head[i] < '\t' ? 1 : 0;
    }
    boolean looksWide = head.length >= 4 && 3 * Math.max(small[0], small[1]) > head.length;
    if (charset.name().equals("UTF-16") || (looksWide && charset.equals(UTF_8))) {
      throw new InputException(
          file.name()
              + " has no BOM and is not UTF-8; if it is UTF-16, give --encoding UTF-16LE or UTF-16BE");
    }
  }
}
