package dev.wordmill.tokenizers.kit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.GZIPInputStream;

/** Real text for tests. It is not part of the project, so a test is skipped without it. */
public final class SharedData {
  public static final List<String> CORPORA = List.of("en", "ja", "ko", "mixed", "ru", "th", "zh");

  private SharedData() {}

  /** A file of the data folder. */
  public static Path path(String name) {
    String folder = System.getenv("WORDMILL_TEST_DATA");
    assumeTrue(folder != null && !folder.isEmpty(), "WORDMILL_TEST_DATA is not set");
    return Path.of(folder, name);
  }

  /** The gzipped corpus of a language. */
  public static Path corpus(String language) {
    return path("corpora/" + language + ".txt.gz");
  }

  /** The whole lines within the first bytes of a corpus. */
  public static String text(String language, int bytes) throws IOException {
    try (InputStream in = new GZIPInputStream(Files.newInputStream(corpus(language)))) {
      String text = new String(in.readNBytes(bytes), UTF_8);
      return text.substring(0, text.lastIndexOf('\n') + 1);
    }
  }
}
