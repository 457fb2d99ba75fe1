package dev.wordmill.input.internal.format.container;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.wordmill.input.InputException;
import dev.wordmill.input.internal.format.Format;
import dev.wordmill.input.internal.format.SeekableBytes;
import java.io.IOException;
import java.util.regex.Pattern;

/** Recognises files that were joined into one, as by {@code cat} or {@code getmerge}. */
final class JoinedFiles {
  static final String PROBLEM =
      "several files have been joined into this one, which its format does not allow;"
          + " count the files that it was made from";

  private static final int WINDOW = 1 << 20;
  private static final int LONGEST_SEAM = 16;

  private JoinedFiles() {}

  /**
   * Refuses a file whose footer is that of a later file inside it. The footer's offsets then count
   * from that file's start, and would be read as valid ones into the first file. So the bytes that
   * the footer does not account for are as many as lie before that start, or a few more.
   *
   * @param unaccounted the bytes between the last part that the footer names and the footer
   * @param seam matches the end of one file and the signature of the next
   */
  static void refuse(Format.Source source, long unaccounted, String signature, Pattern seam)
      throws IOException {
    if (source.start() > 0 || unaccounted <= 0) {
      return; // Only the first range checks.
    }
    boolean joined = startsAt(source, unaccounted, signature);
    for (long end = unaccounted; !joined && end > 0; end -= WINDOW) {
      long start = Math.max(0, end - WINDOW);
      joined = seam.matcher(read(source, start, (int) (end - start) + LONGEST_SEAM)).find();
    }
    if (joined) {
      throw new InputException(source.file().name() + ": " + PROBLEM);
    }
  }

  static boolean startsAt(Format.Source source, long offset, String signature) throws IOException {
    return offset < source.file().length()
        && read(source, offset, signature.length()).equals(signature);
  }

  private static String read(Format.Source source, long offset, int length) throws IOException {
    try (SeekableBytes file = source.stored()) {
      file.seek(offset);
      return new String(file.readNBytes(length), ISO_8859_1);
    }
  }
}
