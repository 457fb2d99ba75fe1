package dev.wordmill.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import dev.wordmill.results.Documents;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Guards the files that options name for writing, before any work is done. A file is replaced only
 * if it is of the kind that is to be written.
 */
final class OwnFiles {
  private OwnFiles() {}

  static void checkDocument(Path file, Class<?> type) throws IOException {
    if (isTaken(file) && !Documents.holds(file, type)) {
      throw foreign(file);
    }
  }

  static void checkStart(Path file, String mark) throws IOException {
    if (isTaken(file) && !holds(file, 0, mark)) {
      throw foreign(file);
    }
  }

  static void checkEnd(Path file, String mark) throws IOException {
    if (isTaken(file) && !holds(file, Math.max(0, Files.size(file) - mark.length()), mark)) {
      throw foreign(file);
    }
  }

  /** Whether writing there would destroy something. It fails if nothing can be written there. */
  private static boolean isTaken(Path file) throws IOException {
    boolean exists = Files.exists(file);
    boolean needsFolder = !exists || Files.isRegularFile(file, NOFOLLOW_LINKS);
    if (Files.isDirectory(file)
        || (exists && !Files.isWritable(file))
        || (needsFolder && !Files.isWritable(file.toAbsolutePath().resolveSibling(".")))) {
      throw new IOException("cannot write " + file + "; name a file in a writable folder");
    }
    return Files.isRegularFile(file) && Files.size(file) > 0;
  }

  private static boolean holds(Path file, long offset, String mark) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      in.skipNBytes(offset);
      return new String(in.readNBytes(mark.length()), ISO_8859_1).equals(mark);
    }
  }

  private static IOException foreign(Path file) {
    return new IOException(
        file + " holds something else, so it is not replaced; move it, or write elsewhere");
  }
}
