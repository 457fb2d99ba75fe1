package dev.wordmill.tokenizers.internal.pointwise;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The models that come with Wordmill. The build compiles them, and each is loaded once, when its
 * script is first met.
 */
public enum BuiltInModel {
  CHINESE,
  JAPANESE,
  THAI;

  static final String EVIDENCE = "evidence.bin";
  static final String SENTENCES = "sentences.txt";

  @SuppressWarnings("ImmutableEnumChecker") // It is set once, and never changes.
  private @Nullable CompiledModel tables;

  synchronized CompiledModel tables() {
    if (tables == null) {
      try (InputStream in = open(fileName() + ".bin")) {
        tables = CompiledModel.read(in);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    return tables;
  }

  String fileName() {
    return name().toLowerCase(Locale.ROOT);
  }

  private static InputStream open(String name) {
    return requireNonNull(
        BuiltInModel.class.getResourceAsStream(name), "the build has not made " + name);
  }

  /**
   * For each common Han or kana, the log-likelihood ratio of Japanese to Chinese in fixed point;
   * never 0. Other characters have 0.
   */
  static byte[] evidence() {
    return Evidence.TABLE;
  }

  private static final class Evidence {
    static final byte[] TABLE = read(EVIDENCE);
  }

  /** The fingerprints of the sentences that any of them learned from. */
  static Set<Integer> sentences() {
    return new String(read(SENTENCES), UTF_8).lines().map(Integer::valueOf).collect(toSet());
  }

  private static byte[] read(String name) {
    try (InputStream in = open(name)) {
      return in.readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** For the build: compiles the models of one folder into another. */
  public static void main(String[] args) throws IOException {
    BuiltInCompiler.compile(Path.of(args[0]), Path.of(args[1]));
  }
}
