package dev.wordmill.input.internal.range;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordmill.input.InputException;
import dev.wordmill.input.InputOptions;
import dev.wordmill.input.files.InputFile;
import dev.wordmill.input.internal.codec.Compression;
import dev.wordmill.input.internal.format.ForeignFormat;
import dev.wordmill.input.internal.format.Format;
import dev.wordmill.input.internal.format.Formats;
import dev.wordmill.text.Message;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.regex.Pattern;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.jspecify.annotations.Nullable;

/**
 * How a file's text is stored.
 *
 * @param bom the bytes of its byte-order mark
 */
public record Layout(Compression compression, Charset charset, int bom, Format format) {

  /** How much of a file is looked at, which is what git looks at to tell text from other data. */
  static final int HEAD_BYTES = 8000;

  /** Charsets that have no state, and in which a white-space byte is never part of a character. */
  private static final Pattern SPLITTABLE =
      Pattern.compile("UTF-8|US-ASCII|(ISO-8859|windows|EUC|KOI8|Big5|GB|Shift_JIS|TIS).*");

  /** The layout as far as the name tells, which is all that planning has. */
  public static Layout byName(InputFile file, InputOptions options) {
    return new Layout(
        Compression.byName(file), options.encoding(), 0, Formats.of(file, options, ""));
  }

  public boolean isSplittable() {
    return format.splitting() == Format.Splitting.AT_PARTS
        || ((compression == Compression.NONE || compression == Compression.BZIP2)
            && (charset.equals(UTF_8) || SPLITTABLE.matcher(charset.name()).matches())
            && format.splitting() != Format.Splitting.NEVER);
  }

  /**
   * This layout, with the compression that the file's first stored bytes show. A signature wins
   * over the name.
   */
  Layout withStoredHead(byte[] head) {
    return new Layout(compressionOf(new String(head, ISO_8859_1)), charset, bom, format);
  }

  private Compression compressionOf(String start) {
    Compression signed = Compression.bySignature(start);
    if (signed != Compression.NONE) {
      // An LZ4 file may start as a zstd one does.
      return compression == Compression.LZ4 ? compression : signed;
    } else if (compression == Compression.NONE || Formats.bySignature(start) != null) {
      return Compression.NONE; // pandas calls Parquet "a.parquet.gzip".
    } else if (!compression.rulesOut(start)) {
      return compression;
    } else if (ForeignFormat.isSigned(start)) {
      return Compression.NONE;
    }
    boolean isUtf16 = start.startsWith("ÿþ") || start.startsWith("þÿ");
    return isUtf16 || !ForeignFormat.isBinary(start) ? Compression.MISNAMED : compression;
  }

  /** This layout, corrected by the first bytes of the file's unpacked text. */
  Layout withHead(byte[] head, InputFile file, InputOptions options) throws IOException {
    String start = new String(head, ISO_8859_1);
    Format signed = Formats.bySignature(start);
    if (signed != null) {
      if (signed.splitting() == Format.Splitting.AT_PARTS && compression != Compression.NONE) {
        throw new InputException(
            "%s is a compressed %s, which cannot be read as a stream; unpack it"
                .formatted(file.name(), signed));
      }
      return new Layout(compression, UTF_8, 0, signed);
    }
    ForeignFormat.refuse(file, start);
    ByteOrderMark mark = head.length > 0 && head[0] <= 0 ? mark(head) : null;
    Charset actual = mark == null ? charset : Charset.forName(mark.getCharsetName());
    int skip = mark == null ? 0 : mark.length();
    String text = new String(head, skip, head.length - skip, actual);
    Format unsigned = Formats.of(file, options, text);
    if (unsigned.splitting() != Format.Splitting.AT_PARTS
        && (text.indexOf(0) >= 0 || actual.name().equals("UTF-16"))) {
      throw new InputException(
          Message.of(
              file.name(),
              text.indexOf(0) < 0
                  ? " has no BOM"
                  : " has a NUL near its start, so it is not " + actual + " text",
              "; if it is UTF-16, give ",
              Message.option("encoding", "UTF-16LE"),
              " or UTF-16BE, and else convert it or leave it out"),
          null);
    }
    return new Layout(compression, actual, skip, unsigned);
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
}
