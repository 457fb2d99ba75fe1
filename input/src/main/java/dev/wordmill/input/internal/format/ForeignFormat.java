package dev.wordmill.input.internal.format;

import dev.wordmill.input.InputException;
import dev.wordmill.input.files.InputFile;
import dev.wordmill.input.internal.codec.Compression;
import java.util.List;
import java.util.stream.Stream;

/** The formats that Wordmill knows and does not read, so that it can refuse them by name. */
public enum ForeignFormat {
  TAR("a tar archive; unpack it", 257, "ustar", "tar", "tgz", "tbz", "tbz2", "txz", "tzst"),
  ZIP("a zip archive, or an Office or EPUB file; unpack or export it", 0, "PK\3\4"),
  XZ("xz; unpack it, or use gzip, bzip2 or zstd", 0, "ý7zXZ", "xz", "lzma"),
  LZIP("lzip; unpack it, or use gzip, bzip2 or zstd", 0, "LZIP\1"),
  SEVEN_ZIP("a 7z archive; unpack it", 0, "7z¼¯", "7z"),
  RAR("a RAR archive; unpack it", 0, "Rar!\u001a", "rar"),
  PDF("a PDF; extract its text", 0, "%PDF-1."),
  PDF_2("a PDF; extract its text", 0, "%PDF-2."),
  OFFICE("an Office file; export it as text or CSV", 0, "ÐÏ\u0011à"),
  ARROW("an Arrow (Feather) file; convert it to Parquet", 0, "ARROW1\0"),
  ENCRYPTED_PARQUET("encrypted Parquet; write a decrypted copy", 0, "PARE"),
  RC_FILE("an RCFile; convert it to ORC", 0, "RCF\1"),
  SQLITE("an SQLite database; export a table as CSV", 0, "SQLite format 3\0"),
  DUCKDB("a DuckDB database; export a table as Parquet", 8, "DUCK"),
  HDF5("an HDF5 file; export its text", 0, "\u0089HDF"),
  PNG("a PNG image; leave it out", 0, "\u0089PNG"),
  JPEG("a JPEG image; leave it out", 0, "ÿØÿ");

  private final String advice;
  private final int offset;
  private final String signature;

  @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
  private final List<String> extensions;

  ForeignFormat(String advice, int offset, String signature, String... extensions) {
    this.advice = advice;
    this.offset = offset;
    this.signature = signature;
    this.extensions = List.of(extensions);
  }

  /** Refuses a file by its name, or by the first bytes of what it holds, a character for each. */
  public static void refuse(InputFile file, String head) throws InputException {
    String extension = Compression.innerExtension(file);
    for (ForeignFormat format : values()) {
      if (format.extensions.contains(extension) || format.hasSignatureIn(head)) {
        throw new InputException(file.name() + " is not plain text, but " + format.advice);
      }
    }
  }

  /** Whether these first bytes, a character for each, have the signature of any of them. */
  public static boolean isSigned(String head) {
    return Stream.of(values()).anyMatch(format -> format.hasSignatureIn(head));
  }

  /** Text may start with a signature that is only letters. */
  private boolean hasSignatureIn(String head) {
    return head.startsWith(signature, offset) && (!signature.matches("\\w+") || isBinary(head));
  }

  /** Whether these bytes have a control character that text has no use for. */
  public static boolean isBinary(String head) {
    return head.chars().anyMatch(c -> c < '\7' || (c > '\r' && c < '\u001a'));
  }
}
