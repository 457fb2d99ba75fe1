package dev.wordmill.results.page;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.regex.Pattern;
import java.util.zip.CRC32;

/**
 * The comment that ends a saved page, with a CRC-32 of the rest. It shows that Wordmill wrote the
 * page and that nobody has edited it since, so that nothing is lost when it is replaced.
 */
final class ChecksumFooter {
  /** The largest file that may be a page. */
  private static final long LARGEST = 256 << 20;

  private static final String START = "\n<!-- Written by Wordmill, which may replace it";

  /**
   * Matches the files of release 0.1.0. Its pages ended in a comment with no checksum, and its
   * benchmark reports had no comment, so they are known by their structure.
   */
  private static final Pattern UNCHECKED =
      Pattern.compile(
          "(?s).*"
              + START
              + "\\. -->\n|# Wordmill benchmark: .*\n## Environment\n\nOptions: [^\n]*\n\n(\\|[^\n]*\\|\n)++"
              + "|<!DOCTYPE html>\n.{0,400}<title>Wordmill benchmark: .*</script>\n</body>\n</html>\n");

  private ChecksumFooter() {}

  static byte[] add(String page) {
    return (page + START + " unless it is edited (" + checksum(page.getBytes(UTF_8)) + "). -->\n")
        .getBytes(UTF_8);
  }

  static String checksum(byte[] bytes) {
    CRC32 checksum = new CRC32();
    checksum.update(bytes);
    return "%08x".formatted(checksum.getValue());
  }

  /** Whether the file is a page just as Wordmill wrote it. */
  static boolean isIntact(Path file) throws IOException {
    byte[] bytes = Files.size(file) > LARGEST ? new byte[0] : Files.readAllBytes(file);
    String text = new String(bytes, UTF_8);
    int seal = text.lastIndexOf(START);
    return (seal >= 0 && Arrays.equals(bytes, add(text.substring(0, seal))))
        || UNCHECKED.matcher(text).matches();
  }
}
