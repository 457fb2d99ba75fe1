package dev.wordmill.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** Guards the files that options name for writing, before any work is done. */
final class OwnFiles {
  private OwnFiles() {}

  /** A file is replaced only if its start shows that the same option wrote it. */
  static void checkWritable(Path file, String mark) throws IOException {
    Path existing = Files.exists(file) ? file : file.toAbsolutePath().resolveSibling(".");
    if (Files.isDirectory(file) || !Files.isWritable(existing)) {
      throw new IOException("cannot write " + file + "; name a file in a writable folder");
    }
    if (Files.isRegularFile(file) && Files.size(file) > 0) {
      try (InputStream in = Files.newInputStream(file)) {
        if (!new String(in.readNBytes(64), UTF_8).contains(mark)) {
          throw new IOException(
              file + " holds something else, so it is not replaced; name a new file");
        }
      }
    }
  }
}
